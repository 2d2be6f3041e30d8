import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

/** The `chicken-yard` command. It loads the package's `dependencies`, and has all else built in. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist-command',
    rolldownOptions: {
      input: { 'chicken-yard': 'src/hub/command/main.ts', hen: 'src/hub/tables/hen.worker.ts' },
      output: {
        entryFileNames: '[name].js',
        banner: ({ name }) => (name === 'chicken-yard' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});

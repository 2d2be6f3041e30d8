import { defineConfig } from 'vite';

/** The `chicken-yard` command, as one file with no dependencies. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/command/main.ts',
    target: 'node20',
    outDir: 'dist-command',
    rolldownOptions: { output: { entryFileNames: 'chicken-yard.js', banner: '#!/usr/bin/env node' } },
  },
});

import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const PAPER = '#f8f0df';

const words = (area: string): Record<string, string> =>
  JSON.parse(readFileSync(`src/assets/locales/en/${area}.json`, 'utf8')) as Record<string, string>;

/** The manifest, and a worker that stores every built file on the first visit. */
export function offlineApp(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: words('app').name,
      short_name: words('app').name,
      description: words('offline').description,
      display: 'standalone',
      background_color: PAPER,
      theme_color: PAPER,
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*'],
      globIgnores: ['**/*.woff', '*.webmanifest', 'hub.json'],
      maximumFileSizeToCacheInBytes: 16_000_000,
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}

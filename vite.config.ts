import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { homeScriptBudget } from './scripts/build/budget.ts';
import { offlineApp } from './scripts/build/offline.ts';
import { securityPolicy } from './scripts/build/policy.ts';

export default defineConfig({
  // Relative addresses let the built app run from any folder of a static host.
  base: './',
  plugins: [react(), securityPolicy(), !process.env.QUICK_BUILD && [offlineApp(), homeScriptBudget()]],
  // The one large chunk is the detector of a CSV's encoding, which runs only for an import.
  build: { target: ['es2022', 'safari15.4'], assetsInlineLimit: 0, chunkSizeWarningLimit: 1200 },
  worker: { format: 'es' },
});

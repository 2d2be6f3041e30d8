import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built app run from any folder of a static host.
  base: './',
  plugins: [react()],
  build: { target: ['es2022', 'safari15.4'], assetsInlineLimit: 0 },
  worker: { format: 'es' },
});

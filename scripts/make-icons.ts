import { chromium } from '@playwright/test';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { Chicken } from '../src/ui/art/Chicken';
import { findBrowser, QUIET_FLAGS } from './find-browser';

// The hen stays within the middle circle, which every launcher's mask leaves whole.
const hen = renderToStaticMarkup(createElement(Chicken, { style: { position: 'fixed', inset: '17%', width: '66%' } }));

const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
for (const size of [180, 192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="background: #1c5243">${hen}</body>`);
  await page.screenshot({ path: `public/icon-${size}.png` });
}
await browser.close();

import { phoneTour, tabletTour } from './support/axe';

const PLAY = ['#/activity/i-spy?level=4&seed=7', '#/play?rules=family&players=human,human&seed=1'];

phoneTour('scanning, dwell, huge print and Spanish', async ({ page, screen }) => {
  for (const settings of ['input=two-switch', 'input=dwell', 'input=touch&size=huge&lang=es'])
    for (const address of PLAY) {
      await page.goto('about:blank');
      await page.goto(`${address}&${settings}`);
      const choices = page.locator('[data-stage] [data-target]:enabled');
      await choices.first().waitFor();
      const scans = settings.includes('switch');
      if (scans) await page.keyboard.press('Space');
      await screen(`${address} with ${settings}`, scans ? page.locator('[aria-current="true"]') : choices);
    }
});

tabletTour('a black printout, and the notices of a fault', async ({ page, screen }) => {
  await page.goto('#/print/cards?ink=black&set=6');
  await screen('black ink', page.locator('[data-page]'));

  await page.route('**/FreePlayScreen-*.js', (route) => route.abort());
  await page.goto('#/activity/i-spy');
  await screen('a broken screen', page.locator('h1[role="alert"]'));

  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto('about:blank');
  await page.goto('#/therapist');
  await screen('a failed read', 'The records could not be read');
  await page.goto('#/play?rules=family&players=human,human&seed=1');
  await screen('the storage warning', 'This device is not saving');
});

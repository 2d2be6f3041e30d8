import { finishErrorless } from './support/activity';
import { phoneTour, tabletTour } from './support/axe';
import { button } from './support/records';
import { client, fillDevice, lastWeek, sample, startStep, step, strip } from './support/session';

phoneTour('a sample’s session', async ({ page, press, screen, dialog, peek }) => {
  await fillDevice(page, [
    sample('Ana', { settings: { errorless: 'on' } }),
    lastWeek('ana', [
      step('colors', 1, { level: 1 }),
      step('sorting', 1, { level: 1, medium: 'tiles' }),
      step('stacking', 1, { medium: 'tiles' }),
    ]),
  ]);
  await page.goto('#/therapist/client/ana/start?seed=7');
  await startStep(page);
  await page.locator('[data-cue="answer"]').waitFor();
  await peek('Pause', 'Paused');
  await peek('Level 1', 'Levels and dials');
  await peek('Note', 'Quick note');
  await strip(page, 'menu').click();
  await dialog('Paused');
  await peek('Leave the session');
  await press('Hide the strip');
  await screen('the folded strip', button(page, 'Show the therapist’s strip'));
  await strip(page, 'fold').click();
  await finishErrorless(page);
  await screen('the end of a step', button(page, 'Next'));
  await press('Next');

  await startStep(page);
  await screen('setting up real tiles', page.locator('[data-set-up]'));
  await press('Ready');
  await press('Answer');
  await screen('a call', page.locator('[data-key]'));
  await strip(page, 'menu').click();
  await press('End this activity');
  await screen('a schedule, part done', page.locator('[data-schedule]'));

  await page.goto('#/therapist');
  await screen('the guard', 'A session is under way');
  await peek('Leave the session');
  await press('Back to the session');

  await page
    .locator('[data-schedule]')
    .getByRole('button', { name: /Stacking/ })
    .click();
  await press('Ready');
  await press('Left');
  await screen('a trial', button(page, 'Start the clock'));
  for (const name of ['Start the clock', 'Stop the clock', 'Save this trial']) await press(name);
  await screen('the end of real tiles', button(page, 'Next'));
});

tabletTour('a group', async ({ page, press, screen, peek }) => {
  await fillDevice(page, [client('Odalys'), client('Kwame')]);
  await page.goto('#/therapist/group?seed=4');
  await press('Odalys');
  await press('Kwame');
  await screen('a group’s set-up', page.getByRole('group', { name: 'Kwame' }));
  await peek('Supports in the game', 'Odalys');
  await press('Start');
  await startStep(page);
  await screen('I Spy in a group', page.locator('[data-choice]:enabled [data-tile]'));
  await peek('Note', 'Quick note');
  await strip(page, 'menu').click();
  await press('End this activity');
  await startStep(page);
  await screen('the game in a group', page.locator('[data-hand]'));
});

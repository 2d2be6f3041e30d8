import { readFileSync } from 'node:fs';
import { planLink } from '../../src/therapy/home-practice/links/links';
import { installDump, type Dump } from '../storage/version1Database';
import { finishErrorless } from './support/activity';
import { phoneTour, tabletTour } from './support/axe';
import { holdWorker } from './support/holdWorker';
import { enterPin, goOn, keepCode, lockForm, PIN, typePassphrase } from './support/lock';
import { BACKUP, button, chooseFile, CLIENT_PAGE, download, restore } from './support/records';
import { noteBox, step } from './support/session';

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');

phoneTour('a client’s records', async ({ page, press, screen, dialog, peek }) => {
  // A report covers the days up to today, which must take in the backup's session.
  await page.clock.setFixedTime('2026-03-10T10:00:00-08:00');
  await restore(page);
  await page.goto('#/therapist');
  await screen('the caseload, with a reminder', button(page, 'Back up now'));
  await press('Add client');
  await press('Save');
  await page.getByText('Type a name or an alias.').waitFor();
  await dialog('Add client');
  await press('Cancel');
  await press('Progress reports');
  await screen('the caseload’s reports', page.getByRole('article').getByLabel('Comment'));

  await page.goto(`${CLIENT_PAGE}/settings`);
  await screen('a client’s settings', button(page, 'Archive'));
  await peek('Export this client');
  await peek('Delete client');
  await page.goto(`${CLIENT_PAGE}/skills`);
  await screen('a client’s skills', 'Visual closure');
  await page.goto(`${CLIENT_PAGE}/goal/goal-1`);
  await page.getByLabel('At least (%)').fill('');
  await screen('a goal, with a mistake', 'Type a number.');
  await peek('Delete goal');

  await page.goto('#/therapist/summary/session-1');
  await noteBox(page).fill('In my own words.');
  await press('Review items');
  await screen('a summary, with its items', button(page, 'Draft again'));
  await peek('Correct item 2');
  await peek('Draft again');
  await peek('Delete session');

  await page.goto('#/therapist/plan/plan-1');
  await screen('the plan editor', button(page, 'Remove I Spy'));
  await peek(/^I Spy Level/, 'I Spy');
  await press('Chicken Foot');
  await peek(/^Chicken Foot Family/, 'Chicken Foot');
  await peek('Delete plan');
  await page.goto('#/therapist/nothing');
  await screen('a missing record', 'Not found');
});

tabletTour('backups and the lock', async ({ page, press, screen, dialog, peek }) => {
  await page.goto('#/therapist');
  await screen('an empty caseload', button(page, 'Load sample clients'));
  await page.goto('#/therapist/data');
  await press('Other ways to export');
  await dialog('Export all records');
  await peek('Export a readable file', 'Export without encryption?');
  await press('Close');
  await press('Save a backup');
  await chooseFile(page, 'name,age\n');
  await screen('backups, with mistakes', 'Nothing was changed.');
  await chooseFile(page, fixture('backup-v1.json.gz.age'));
  await dialog('This backup has a passphrase');
  await press('Cancel');

  // The check of a file lasts for as long as its worker is kept from loading.
  const release = await holdWorker(page);
  await chooseFile(page, BACKUP);
  await dialog('Checking the file…');
  release();
  await dialog(/^Backup of/);
  await press('Restore');

  await goOn(page);
  await page.getByText('Make it at least').waitFor();
  await dialog('Lock your caseload');
  await typePassphrase(page);
  await page.locator('[data-recovery]').waitFor();
  await dialog('Lock your caseload');
  await keepCode(page);
  await page.getByText('Choose four digits').waitFor();
  await dialog('Lock your caseload');
  await enterPin(page, PIN + PIN);
  await page.getByText('Restored.').waitFor();
  await peek('Erase all records');

  const locked = await download(page, 'Save a backup');
  await screen('backups, under a lock', 'Is this file in your downloads?');
  await press('Change the passphrase');
  await dialog('Change the passphrase');
  await typePassphrase(page);
  await button(page, 'Save the passphrase').waitFor();
  await dialog('Change the passphrase');
  await press('Cancel');
  await press('Privacy sheet');
  await screen('the privacy sheet', 'What must be trusted');

  await page.goto(`${CLIENT_PAGE}/start`);
  await press('Leave the session');
  await dialog('Enter the PIN');
  await press('Forgot the PIN?');
  await dialog('Open your caseload');
  await page.goto('#/therapist');
  await button(page, 'Forgot the PIN?').waitFor();
  await enterPin(page, '1357');
  await screen('the PIN', 'That is not the PIN.');
  await press('Forgot the PIN?');
  await goOn(page);
  await screen('the passphrase', 'Type your passphrase.');
  await press('Use the recovery code');
  await goOn(page);
  await screen('the recovery code', 'That is not a recovery code.');
  await press('I have neither');
  await dialog('Start afresh?');
  await press('Start afresh');
  // The session was never left, so its guard stands in for the lock.
  for (const name of ['Leave the session', 'Leave it open for later today']) await press(name);
  await screen('a caseload set aside', button(page, 'Open that caseload'));
  await peek('Open that caseload', 'Open the caseload that was set aside');
  await press('I have a backup');
  await button(page, 'Choose a backup').waitFor();
  await chooseFile(page, locked.text);
  await dialog('This backup is locked');
});

tabletTour('the upgrade', async ({ page, press, screen, peek }) => {
  await page.goto('#/');
  await (
    await page.evaluateHandle(installDump, JSON.parse(fixture('database-v1.json')) as Dump)
  ).evaluate((database) => database.close());
  await page.goto('#/therapist');
  await screen('the first lock of earlier records', lockForm(page));

  const pin = JSON.parse(fixture('local-records-v1.json'))['chicken-yard/pin'];
  await page.evaluate((text) => localStorage.setItem('chicken-yard/pin', text), pin);
  await page.reload();
  await screen('the old PIN', button(page, 'Forgot the PIN?'));
  await press('Forgot the PIN?');
  await screen('the old PIN’s code', 'twelve digits');
  await peek('I have neither', 'Start afresh?');
});

phoneTour('home practice', async ({ page, press, screen, dialog, peek }) => {
  await restore(page);
  await page.goto(`${CLIENT_PAGE}/home`);
  await screen('a client’s home plans', 'No results have come back yet.');
  await peek('Results from home');
  await press('Assign practice');
  const saved = page.getByRole('button', { name: 'Scanning' });
  await saved.waitFor();
  await dialog('Assign practice');
  await saved.click();
  await screen('the handout', page.getByRole('img', { name: 'QR code of the link' }));
  await page.goto(new URL(fixture('results-link-v1.txt')).hash);
  await screen('results from home', 'Filed under');

  const plan = { id: 'abcdefabcdefabcdefab', assignedAt: '2026-03-03T10:00:00-08:00' };
  const game = step('chicken-foot', 1, { length: { unit: 'rounds', amount: 1 } });
  const steps = [step('colors', 1, { level: 1 }), step('sorting', 3, { level: 1 }), game];
  const link = planLink('', { ...plan, steps, settings: { errorless: 'on' } });
  await page.goto(link.slice(0, -20));
  await screen('a link cut short', 'This link is cut short.');
  await page.goto(link);
  await press(/Colors/);
  await screen('a step at home', page.locator('[data-cue="answer"]'));
  await peek('Pause', 'Paused');
  await finishErrorless(page);
  await screen('the end of a step at home', button(page, 'Back to the plan'));
  await press('Back to the plan');
  await screen('today’s practice', 'Done today');
  await peek('Send results');
  await press(/Chicken Foot/);
  await page.locator('[data-hand]').waitFor();
  await press('Pause');
  await dialog('Round 1 of 1');
  await press('Back to the plan');
  await press('All plans');
  await press('Add the plan');
  await screen('a family’s plans', 'Paste a link first.');
  await peek('Remove', 'Remove this plan?');
});

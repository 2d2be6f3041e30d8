import { counting } from '../../src/activities/counting/rules';
import { followRun } from './support/activity';
import { auditStrictly } from './support/axe';
import { enterPin, lockForm, typePassphrase } from './support/lock';
import { button, restoreAndLock } from './support/records';
import {
  backupOf,
  client,
  csvOf,
  endEarly,
  fillDevice,
  goal,
  lastWeek,
  noteBox,
  sample,
  startStep,
  step,
  storedRows,
  strip,
} from './support/session';
import { expect, test } from './support/test';

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles', permissions: ['clipboard-read', 'clipboard-write'] });

  test('a scripted session gives the summary, note, goal status and CSV that were worked out beforehand', async ({
    page,
  }) => {
    await page.clock.setFixedTime('2026-03-03T23:30:00-08:00');
    await page.addInitScript(() => (performance.now = () => Number(sessionStorage.getItem('stopwatch'))));
    const counts = { activity: 'counting', lowestLevel: 3, criterion: 50 };
    await fillDevice(page, [
      client('Ana', { levels: { counting: 3 } }),
      lastWeek('ana', [step('counting', 10)]),
      goal('ana', 'alone', counts),
      goal('ana', 'with-cues', { ...counts, cueLimit: { kind: 'verbal', most: 2 } }),
    ]);
    await page.goto('#/therapist/client/ana/start?seed=7');
    await startStep(page);
    const run = await followRun(page, { activity: counting, level: 3, seed: 7, items: 10, changes: { items: 10 } });

    async function think(seconds: number) {
      await expect(page.locator(`[data-board="${run.twin().board.number}"]`)).toBeVisible();
      await page.evaluate((ms) => sessionStorage.setItem('stopwatch', String(performance.now() + ms)), seconds * 1000);
    }
    const script: [seconds: number, before?: () => Promise<unknown>][] = [
      [2],
      [3],
      [4, () => run.choose(run.wrongChoice()!)],
      [5, () => run.hint()],
      [6, () => page.keyboard.type('vv')],
      [7, () => strip(page, 'physical').click()],
      [9],
    ];
    for (const [seconds, before] of script) {
      await think(seconds);
      await before?.();
      await run.right();
    }
    await think(0);
    await strip(page, 'dontCount').click();
    await think(15);
    await strip(page, 'skip').click();
    await run.tell({ kind: 'skip' });
    await strip(page, 'note').click();
    await page.keyboard.type('Leaned on the left arm.\n');
    for (const seconds of [1, 8]) {
      await think(seconds);
      await run.right();
    }
    await expect(strip(page, 'verbal')).toHaveText('2 Verbal');
    await button(page, 'Next').click();

    await button(page, 'Finish and see the summary').click();
    await button(page, 'Copy').click();
    await expect(page.getByText('Copied.')).toBeVisible();
    // Independent: 2, 3, 1 and 8 s. Cued: 4, 5, 6 and 7 s. The median of those eight is 4.5 s.
    expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
      'Goal (Counting, accuracy, level 3 or above, with 50% accuracy): 4 of 9 (44%), criterion not met. Goal not yet met (0 of 1 session at criterion; 1 needed).',
      'Goal (Counting, accuracy, level 3 or above, with 50% accuracy and at most 2 verbal cues): 5 of 9 (56%), counting 1 after a permitted cue, criterion met. Goal met on March 3.',
      'March 3, 2026. Individual session, total time not yet confirmed (1 min by the clock).',
      'Skill worked on: counting to nine.',
      'Counting, level 3 (choose the numeral, without color), 1 min, by touch. 4 of 9 independent (44%), 4 cued, 1 missed. 2 verbal cues, 1 physical cue, 2 cues from the app. Median response 4.5 s. 1 item not counted.',
      'Observed: Leaned on the left arm.',
    ]);
    const figures = page.getByRole('table').getByRole('row');
    await expect(figures).toContainText([
      /Independent\s*4 of 9 \(44%\)/,
      /Cued\s*4/,
      /Missed\s*1/,
      /4\.5 s/,
      /Verbal cues\s*2/,
      /Physical cues\s*1/,
      /Not counted\s*1/,
    ]);

    const rows = await csvOf(page, 'ana');
    const columns = ['outcome', 'response_ms', 'app_cues', 'verbal_cues', 'visual_cues', 'physical_cues'];
    expect(rows.map((row) => columns.map((column) => row[column]).join())).toEqual([
      'independent,2000,0,0,0,0',
      'independent,3000,0,0,0,0',
      'cued,4000,1,0,0,0',
      'cued,5000,1,0,0,0',
      'cued,6000,0,2,0,0',
      'cued,7000,0,0,0,1',
      'not counted,9000,0,0,0,0',
      'missed,,0,0,0,0',
      'independent,1000,0,0,0,0',
      'independent,8000,0,0,0,0',
    ]);
    const filing = rows.map(({ client: name, activity, level, input, medium }) =>
      [name, activity, level, input, medium].join(),
    );
    expect(new Set(filing)).toEqual(new Set(['Ana,counting,3,touch,screen']));
    const ends = ['30:02', '30:05', '30:09', '30:14', '30:20', '30:27', '30:36', '30:51', '30:52', '31:00'];
    expect(rows.map(({ time }) => time)).toEqual(ends.map((end) => `2026-03-03T23:${end}.000-08:00`));
  });
});

test('two taps start last week’s plan in the client’s settings, and cues outlast Easier and a folded strip', async ({
  page,
}) => {
  await fillDevice(page, [
    client('Ana', { settings: { theme: 'contrast', errorless: 'on' }, levels: { counting: 4 } }),
    lastWeek('ana', [step('counting', 5)], {
      endedAt: undefined,
      quickNotes: [{ time: '2026-02-24T10:05:00.000-08:00', text: 'Fire drill' }],
    }),
  ]);
  await page.goto('#/therapist');
  await button(page, 'Start').click();
  await expect(page.locator('[data-schedule]')).toBeVisible();
  await auditStrictly(page);
  await startStep(page);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'contrast');
  await expect(strip(page, 'dials')).toHaveText('Level 4');
  await expect(page.locator('[data-board="0"]')).toBeVisible();
  await auditStrictly(page);

  await strip(page, 'fold').click();
  await page.keyboard.type('vv-f');
  await expect(strip(page, 'dials')).toHaveText('Level 3');
  await expect(strip(page, 'verbal')).toHaveText('2 Verbal');
  await page.locator('[data-board="1"] [data-cue="answer"]').click();

  await strip(page, 'menu').click();
  await button(page, 'Leave the session').click();
  await button(page, 'Leave it open for later today').click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'warm');
  await button(page, 'Resume').click();
  await startStep(page);
  await expect(strip(page, 'dials')).toHaveText('Level 3');
  await expect(page.getByRole('img', { name: '0 of 4 done' })).toBeVisible();
  await endEarly(page);
  await expect(noteBox(page)).toHaveValue(/Counting, level 3.*0 of 1 independent.*2 verbal cues/);
  // Last week's was left open. It is ended, and takes none of today's items.
  const sessions = await storedRows<{ id: string; endedAt?: string; itemCount: number }>(page, 'sessions');
  expect(sessions.find(({ id }) => id === 'ana-last-week')).toMatchObject({
    endedAt: expect.any(String),
    itemCount: 0,
  });
});

test('a session shows no other client, and only the PIN leads out of it', async ({ page }) => {
  await restoreAndLock(page, backupOf([client('Ana'), client('Bartholomew'), lastWeek('ana', [step('colors', 5)])]));
  await page.goto('#/therapist');
  await expect(page.getByText('Bartholomew')).toBeVisible();
  await page.getByRole('listitem').filter({ hasText: 'Ana' }).getByRole('button', { name: 'Start' }).click();
  const expectNoOther = async () => expect(await page.content()).not.toMatch(/bartholomew/i);
  await expect(page.locator('[data-schedule]')).toBeVisible();
  await expectNoOther();
  await startStep(page);
  await strip(page, 'skip').click();
  await page.goBack();
  await expect(page.locator('[data-board="1"]')).toBeVisible();
  await expectNoOther();

  await strip(page, 'menu').click();
  await button(page, 'Leave the session').click();
  await enterPin(page, '1111');
  await expect(page.getByRole('alert')).not.toBeEmpty();
  await enterPin(page);
  await button(page, 'Stay').click();
  await expectNoOther();

  const keypad = button(page, '5');
  await page.goto('#/therapist');
  await expect(keypad).toBeVisible();
  await expectNoOther();
  await page.goto('#/session');
  await page.reload();
  await expect(lockForm(page)).toBeVisible();
  expect(await page.content()).not.toMatch(/\bAna\b/);

  await typePassphrase(page);
  await button(page, 'Leave the session').click();
  await enterPin(page);
  await button(page, 'End it and see the summary').click();
  await expect(noteBox(page)).toHaveValue(/0 of 1 independent/);
});

test('the scan passes the strip by, and a step in minutes ends by itself without the time spent on a note', async ({
  page,
}) => {
  await page.clock.install();
  const length = { unit: 'minutes', amount: 3 } as const;
  await fillDevice(page, [
    client('Ana', { settings: { input: 'two-switch', stepKey: 's', errorless: 'on' } }),
    lastWeek('ana', [step('colors', 1, { length })]),
  ]);
  await page.goto('#/therapist/client/ana/start');
  await startStep(page);
  await page.locator('[data-cue="answer"]').click();
  await expect(page.locator('[data-board="1"]')).toBeVisible();
  for (let presses = 0; presses < 12; presses++) {
    await page.keyboard.press('s');
    await expect(page.locator('[data-target][aria-current]:not([data-command])')).toHaveCount(1);
  }
  await expect(page.locator('[data-board="1"]')).toBeVisible();

  await strip(page, 'note').click();
  await page.clock.fastForward('10:00');
  await button(page, 'Cancel').click();
  await page.clock.fastForward('02:00');
  await expect(page.locator('[data-board="1"]')).toBeVisible();
  await page.clock.fastForward('01:00');
  await button(page, 'Next').click();
  await button(page, 'Finish and see the summary').click();
  await expect(noteBox(page)).toHaveValue(/Colors, level 1.*, 3 min.*0 of 1 independent/);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('with only samples, a tap does not leave the session, and a hold asks first, at any address', async ({
    page,
  }) => {
    await fillDevice(page, [sample('Ana'), sample('Bartholomew')]);
    await page.goto('#/therapist/client/ana/start?activity=colors');
    await expect(page.locator('[data-schedule]')).toBeVisible();
    await page.goto('#/therapist');
    await button(page, 'Leave the session').tap();
    await expect(page.getByRole('heading', { name: 'A session is under way' })).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await page.content()).not.toMatch(/bartholomew/i);
    await button(page, 'Back to the session').tap();
    await expect(page.locator('[data-schedule]')).toBeVisible();

    const leave = button(page, 'Leave the session');
    const question = page.getByRole('dialog', { name: 'Leave the session?' });
    await leave.tap();
    await expect(page.getByText(/hold/i).first()).toBeVisible();
    await expect(question).toBeHidden();

    const { x, y } = (await leave.boundingBox())!;
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
    await expect(question).toBeVisible();
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await button(page, 'End it and see the summary').click();
    await expect(noteBox(page)).toHaveValue(/No items were counted/);
    await page.goto('#/therapist');
    await expect(page.getByRole('button', { name: /^Ana .*No sessions yet$/ })).toBeVisible();
  });
});

test('a plan is made, reordered, graded, copied and started', async ({ page }) => {
  await fillDevice(page, [client('Ana')]);
  await page.goto('#/therapist');
  await button(page, 'Start').click();
  await button(page, 'New plan').click();
  await page.getByLabel('Name of the plan').fill('<b>Tuesdays</b>');
  for (const name of ['Colors', 'Sorting', 'Chicken Foot']) await button(page, name).click();
  await button(page, 'Move Sorting earlier').click();
  await button(page, 'Remove Colors').click();
  await page.getByRole('button', { name: /^Sorting Own level/ }).click();
  await button(page, 'Minutes').click();
  await page.getByLabel('How many').fill('soon');
  await expect(button(page, 'Save')).toBeDisabled();
  await page.getByLabel('How many').fill(' 1,5 ');
  await page.getByRole('button', { name: /Two groups, by color/ }).click();
  await auditStrictly(page);
  await button(page, 'Save').click();
  await button(page, 'Back').click();

  await page.getByRole('article', { name: '<b>Tuesdays</b>' }).getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Tuesdays</b> (copy)');
  await page.reload();
  await expect(page.getByRole('listitem')).toHaveText(['SortingLevel 4 · 1.5 minutes', 'Chicken FootFamily · 1 round']);
  await button(page, 'Start').click();
  await startStep(page);
  await expect(strip(page, 'dials')).toHaveText('Level 4');
});

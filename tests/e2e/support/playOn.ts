/** Something to bring about on an activity's screen. */
export type Moment = 'hint' | 'miss' | 'answer shown' | 'Next' | 'finish';

/**
 * Runs in the page, which must have `advance=tap`: plays until the moment comes, and says whether it did. Some
 * boards cannot be missed, and some take more than `most` presses.
 */
export async function playOn({ moment, most }: { moment: Moment; most: number }): Promise<boolean> {
  const find = (selector: string) => document.querySelector<HTMLButtonElement>(selector);
  const hint = () => find('[data-target]:enabled:is([aria-label="Hint"], [aria-label="Pista"])');
  const next = () => find('[data-stage] [data-target]:is([aria-label="Next"], [aria-label="Seguir"])');
  const answer = () => find('[data-cue="answer"]:enabled');
  const lesson = () => find('[data-feedback="teach"]');
  const before = lesson()?.textContent;

  const anyChoice = (press: number) => {
    const choices = document.querySelectorAll<HTMLButtonElement>('[data-choice]:enabled');
    return choices[(press * 7 + 1) % choices.length];
  };
  const onward = () => next() ?? answer() ?? hint();
  const ways: Record<Moment, [come: () => unknown, toPress: (press: number) => HTMLElement | null | undefined]> = {
    hint: [lesson, () => next() ?? hint()],
    miss: [() => lesson() && lesson()?.textContent !== before, (press) => next() ?? anyChoice(press)],
    'answer shown': [answer, onward],
    Next: [next, onward],
    finish: [() => find('[data-finished]'), onward],
  };

  const [come, toPress] = ways[moment];
  // Waits are counted and not timed, so that a slow machine gets as far as a quick one.
  for (let press = 0, waits = 0; !come() && press < most && waits < 5 * most && !find('[data-finished]');) {
    const target = toPress(press);
    target?.click();
    if (target) press++;
    else waits++;
    await new Promise((resolve) => setTimeout(resolve, target ? 0 : 30));
    await afterRenders();
  }
  return Boolean(come());
}

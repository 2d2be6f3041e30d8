const POLL_MS = 16;

/** Reports each gamepad button as it goes down and up. Browsers give no events for that. */
export function watchGamepads(onButton: (button: number, down: boolean) => void, signal: AbortSignal): void {
  const read = (): Set<number> =>
    new Set(
      [...(navigator.getGamepads?.() ?? [])].flatMap(
        (pad) => pad?.buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])) ?? [],
      ),
    );
  // A button that is down already belongs to whatever came before.
  let down = read();
  const timer = setInterval(() => {
    const before = down;
    down = read();
    for (const button of before) if (!down.has(button)) onButton(button, false);
    for (const button of down) if (!before.has(button)) onButton(button, true);
  }, POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

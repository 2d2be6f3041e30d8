/** Runs a script so that bad input ends in one line and its usage, never in a stack trace. */
export async function runScript(usage: string, main: () => Promise<void>): Promise<void> {
  // A reader such as `head` may stop listening early.
  process.stdout.on('error', () => process.exit());
  if (process.argv.includes('--help')) return console.log(usage);
  try {
    await main();
  } catch (error) {
    console.error(`${(error as Error).message}\n${usage}`);
    process.exitCode = 2;
  }
}

/** Waits for the line to be taken, so that a long run does not pile up in memory. */
export function printLine(value: unknown): Promise<void> {
  return new Promise((resolve) => process.stdout.write(`${JSON.stringify(value)}\n`, () => resolve()));
}

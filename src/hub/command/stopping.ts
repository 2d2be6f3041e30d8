const PARENT_CHECK_MS = 250;

/** npm passes SIGTERM only to its shell, and some shells then end without passing it on. */
function whenNpmEnds(stop: () => void): void {
  const { npm_lifecycle_event: event = '', npm_lifecycle_script: script = '' } = process.env;
  if (!['start', 'npx'].includes(event) || !script.includes('chicken-yard')) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_MS).unref();
}

export function toldToStop(): Promise<void> {
  return new Promise((resolve) => {
    // The listeners stay, because npm passes on a Ctrl+C that the terminal has sent already.
    process.on('SIGTERM', () => resolve()).on('SIGINT', () => resolve());
    whenNpmEnds(resolve);
  });
}

import { say } from './words';

const QUIET_MS = 60_000;

/** An error's class and code. Never its message, which can quote a name, a token or a password. */
export function kindOf(error: unknown): string {
  if (!(error instanceof Error)) return 'Error';
  const { code } = error as NodeJS.ErrnoException;
  return typeof code === 'string' && /^[A-Z\d_]{2,40}$/.test(code) ? code : error.constructor.name;
}

/** The lines of code that an error came through. */
export function traceOf(error: unknown): string {
  if (!(error instanceof Error) || !error.stack?.includes(error.message)) return '';
  const frames = error.stack.slice(error.stack.indexOf(error.message) + error.message.length);
  return frames.match(/\n +at .*/g)?.join('') ?? '';
}

/** Writes each kind of trouble at once, and then at most once a minute, with how often it came. */
export function troubleLog(write: (line: string) => void): (error: unknown) => void {
  const unwritten = new Map<string, number>();

  function report(kind: string, times: number): void {
    if (times === 0) return void unwritten.delete(kind);
    write(say('trouble', { time: new Date().toISOString(), kind, times }));
    unwritten.set(kind, 0);
    setTimeout(() => report(kind, unwritten.get(kind) ?? 0), QUIET_MS).unref();
  }

  return (error) => {
    const kind = kindOf(error);
    const times = unwritten.get(kind);
    if (times === undefined) report(kind, 1);
    else unwritten.set(kind, times + 1);
  };
}

import { spawnSync } from 'node:child_process';

/** Runs a program and returns what it writes. If it is missing, says which Debian packages bring it. */
export function runTool(program: string, packages: string, args: readonly string[], input?: Uint8Array): Buffer {
  const { error, status, stdout, stderr } = spawnSync(program, args, { input });
  if (status === 0) return stdout;
  console.error(`${program} failed: ${error?.message ?? stderr.toString().trim()}`);
  console.error(`On Debian it needs: apt-get install ${packages}`);
  process.exit(1);
}

/** `-R` makes the same input give the same bytes. */
export function sox(args: readonly string[], input?: Uint8Array): Buffer {
  return runTool('sox', 'sox libsox-fmt-mp3', ['-R', '-V1', ...args], input);
}

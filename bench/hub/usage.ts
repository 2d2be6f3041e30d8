import { readFileSync } from 'node:fs';

/** Linux counts a process's time in hundredths of a second. */
const TICKS_A_SECOND = 100;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** The processor time that these processes have used, on all their threads. */
export function cpuSeconds(pids: readonly number[]): number {
  const ticks = pids.flatMap((pid) =>
    readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11, 13),
  );
  return sum(ticks.map(Number)) / TICKS_A_SECOND;
}

/** The sum of the most resident memory that each has ever had. */
export function peakMegabytes(pids: readonly number[]): number {
  const peaks = pids.map((pid) => /^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  return (sum(peaks.map(Number)) * 1024) / 1e6;
}

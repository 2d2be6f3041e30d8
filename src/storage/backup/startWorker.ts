import { proxy, wrap } from 'comlink';
import { heldRecords } from '../held';
import { recordsPlace, type ClientsPlace } from '../place';
import type { BackupJobs, WorkerJobs } from './backup.worker';
import type { BackupOptions } from './writing';

/** With no `place`, each job works on the caseload that is open when it begins. */
export function startBackupWorker(place?: ClientsPlace): { worker: Worker; jobs: BackupJobs } {
  const worker = new Worker(new URL('./backup.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<WorkerJobs>(worker);
  const enter = (): Promise<void> => remote.setPlace(place ?? recordsPlace());
  const jobs: BackupJobs = {
    write: (...given) => enter().then(async () => remote.write(...given)),
    open: (...given) => enter().then(async () => remote.open(...given)),
    restore: (...given) => enter().then(async () => remote.restore(...given)),
  };
  return { worker, jobs };
}

/** Writes a backup in a worker of its own, which no screen can stop by closing. It rejects if none could be made. */
export async function writeInWorker(options: BackupOptions = {}, place?: ClientsPlace): Promise<Blob> {
  const { worker, jobs } = startBackupWorker(place);
  try {
    const failure = new Promise<never>((_, reject) => (worker.onerror = reject));
    const unwatched = proxy(() => {});
    const outcome = await Promise.race([jobs.write({ ...options, held: heldRecords(place) }, unwatched), failure]);
    if ('problem' in outcome) throw new Error(outcome.problem);
    return outcome.value;
  } finally {
    worker.terminate();
  }
}

import { parentPort } from 'node:worker_threads';
import { runSync } from '../../base/task.ts';
import { runJob, type WorkerJob } from '../../games/gridmatch/batch/worker-job.ts';

// A worker never pauses: the main thread ends it when it is no longer wanted.
parentPort?.once('message', (shift: WorkerJob) => {
  runSync(runJob(shift, (report) => parentPort?.postMessage(report), Date.now));
});

import { type MessagePort, parentPort, receiveMessageOnPort } from 'node:worker_threads';
import { runSync } from '../../base/task.ts';
import { type BoardResult, type Channel, runJob, type WorkerJob } from './worker-job.ts';

// A worker never pauses: the main thread ends it when it is no longer wanted.
parentPort?.once('message', (job: WorkerJob) => {
  runSync(runJob(job, openChannel(parentPort as MessagePort), () => performance.now()));
});

/** After the job, the main thread sends each new best line of any thread. */
function openChannel(port: MessagePort): Channel {
  const best = new Map<number, BoardResult>();
  function receiveAll(): void {
    for (let got = receiveMessageOnPort(port); got; got = receiveMessageOnPort(port))
      best.set(got.message.index, got.message);
  }
  return {
    report(result) {
      port.postMessage(result);
      receiveAll();
      for (const index of best.keys()) if (index < result.index) best.delete(index);
    },
    bestOf(index) {
      receiveAll();
      return best.get(index)?.plan;
    },
  };
}

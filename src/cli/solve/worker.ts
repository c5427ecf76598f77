import { parentPort } from 'node:worker_threads';
import { finish } from '../../base/search.ts';
import { type Shift, work } from './shift.ts';

// A worker never pauses: the main thread ends it when it is no longer wanted.
parentPort?.once('message', (shift: Shift) => {
  finish(work(shift, (report) => parentPort?.postMessage(report), Date.now));
});

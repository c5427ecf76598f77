import { availableParallelism } from 'node:os';
import { deriveSeed } from '../../base/random.ts';
import { type Clock, formatTimestamp, type StopReason, type World } from '../world.ts';
import { describeError, nodeFileSystem } from './files.ts';
import { createJobControl, type JobControl, uptime } from './job-control.ts';
import { nodeMachine } from './machine.ts';
import { streamOutput } from './output.ts';
import { pipedInput } from './piped-input.ts';
import { nodeTerminal } from './terminal.ts';
import { createTtyInput } from './tty-input.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The real process as a world. `workerEntry` is the file that a solver thread runs. */
export function nodeWorld(workerEntry: URL): World {
  const stopper = new AbortController();
  const stop = stopper.signal;
  const halt = (reason: StopReason): void => stopper.abort(reason);
  for (const signal of SIGNALS) process.on(signal, () => halt(signal));

  const errors = streamOutput(process.stderr, stop, () => undefined);
  const output = streamOutput(process.stdout, stop, (error) => {
    // Windows reports a closed pipe as EOF, and a terminal that has gone gives EIO.
    const closed = /^(EPIPE|EOF|ECONNRESET|EIO)$/.test(error.code ?? '');
    if (!closed) errors.write(`matchbox: Cannot write the output: ${describeError(error)}.\n`);
    halt(closed ? 'output closed' : 'output failed');
  });

  const { stdin, stdout } = process;
  const typing = stdin.isTTY === true;
  const capable = typing && output.isTerminal && process.env.TERM !== 'dumb';
  const job = createJobControl();
  const screen = capable
    ? nodeTerminal({ stdin, stdout, output, errors, stopper, job })
    : undefined;
  return {
    input: capable
      ? createTtyInput(stdin, stdout, stopper, job)
      : pipedInput(stdin, typing, output, stop, job),
    output,
    errors: screen?.errors ?? errors,
    files: nodeFileSystem(),
    machine: nodeMachine(),
    clock: realClock(job),
    env: process.env,
    randomSeed: () => deriveSeed(`${Math.random()} ${Date.now()} ${process.pid}`),
    randomSecret: () => crypto.randomUUID(),
    stop,
    threads: {
      get cores() {
        return availableParallelism();
      },
      start: async () => new (await import('node:worker_threads')).Worker(workerEntry),
    },
    terminal: screen?.terminal,
  };
}

function realClock(job: JobControl): Clock {
  const started = Date.now() - uptime();
  return {
    now: () => started + uptime() - job.timeSuspended(),
    stamp() {
      const now = new Date();
      return formatTimestamp(now.getTime() - now.getTimezoneOffset() * 60_000);
    },
    tick: () => undefined,
  };
}

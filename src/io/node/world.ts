import { fstatSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isAbsolute } from 'node:path';
import { deriveSeed } from '../../base/random.ts';
import { type Clock, formatTimestamp, type Output, type StopReason, type World } from '../world.ts';
import { nodeFileSystem } from './files.ts';
import { createJobControl, type JobControl, uptime } from './job-control.ts';
import { pipedInput, streamOutput } from './streams.ts';
import { describeError } from './system-calls.ts';
import { nodeTerminal } from './terminal.ts';
import { createTtyInput } from './tty-input.ts';

/** The real process as a world. `workerEntry` is the file that a solver thread runs. */
export function nodeWorld(workerEntry: URL): World {
  const stopper = new AbortController();
  const stop = stopper.signal;
  const halt = (reason: StopReason): void => stopper.abort(reason);
  stopAtSignals(stopper);

  // Two streams into one full pipe would each queue their text, and lose its order.
  const isShared = !process.stdout.isTTY && isSameFile(1, 2);
  const stderr = streamOutput(isShared ? process.stdout : process.stderr, stop, () => undefined);
  const errors: Output = {
    ...stderr,
    write(text) {
      output.flush();
      stderr.write(text);
    },
  };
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
    dataFolder,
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

/** Whether two descriptors lead to one place, as after `2>&1`. Windows may number every pipe 0. */
function isSameFile(first: number, second: number): boolean {
  const [a, b] = [fstatSync(first), fstatSync(second)];
  return a.ino !== 0 && a.ino === b.ino && a.dev === b.dev;
}

/** Turns signals into a clean stop. After Ctrl-C the process then exits by SIGINT. */
function stopAtSignals(stopper: AbortController): void {
  let received = false;
  function onSignal(signal: NodeJS.Signals): void {
    received = true;
    // SIGBREAK is Windows's Ctrl-Break.
    stopper.abort(signal === 'SIGBREAK' ? 'SIGINT' : signal);
  }
  for (const signal of ['SIGINT', 'SIGBREAK', 'SIGTERM', 'SIGHUP']) process.on(signal, onSignal);

  // A shell leaves a loop only if its child exits by the signal. Windows has no such exit.
  function raiseInterrupt(): void {
    if (stopper.signal.reason !== 'SIGINT' || process.platform === 'win32') return;
    process.off('SIGINT', onSignal);
    // In raw mode Ctrl-C came as a byte to this process only, so signal the rest of the job too.
    process.kill(received ? process.pid : 0, 'SIGINT');
  }
  // Add the exit listener late, so that it runs after the one that restores the terminal.
  stopper.signal.addEventListener('abort', () => process.on('exit', raiseInterrupt));
}

function dataFolder(): Promise<string | undefined> {
  // The XDG specification says to ignore a relative path, which env-paths does not.
  if (!isAbsolute(process.env.XDG_DATA_HOME ?? '')) delete process.env.XDG_DATA_HOME;
  // The import fails for a user who has no home folder.
  return import('env-paths').then(
    ({ default: envPaths }) => envPaths('matchbox', { suffix: '' }).data,
    () => undefined,
  );
}

function realClock(job: JobControl): Clock {
  const started = Date.now() - uptime();
  let [second, stamp] = [Number.NaN, ''];
  return {
    now: () => started + uptime() - job.timeSuspended(),
    stamp() {
      const now = Math.floor(Date.now() / 1000);
      if (now !== second)
        stamp = formatTimestamp(now * 1000 - new Date(now * 1000).getTimezoneOffset() * 60_000);
      second = now;
      return stamp;
    },
    tick: () => undefined,
  };
}

import type { ReadStream, WriteStream } from 'node:tty';
import type { Output, RawModeHandle, RawModeHandlers, Terminal } from '../world.ts';
import { CAN_SUSPEND, type JobControl } from './job-control.ts';

/** Asks for the device attributes. Every terminal with a mouse answers, after all its earlier input. */
const QUERY = '\x1b[c';
const ANSWER = /\[\?[\d;]*c/;
const ANSWER_TIMEOUT_MS = 2000;

interface Parts {
  readonly stdin: ReadStream;
  readonly stdout: WriteStream;
  readonly output: Output;
  readonly errors: Output;
  readonly stopper: AbortController;
  readonly job: JobControl;
}

/** The real terminal, and a standard error that is buffered while the terminal is in raw mode. */
export function nodeTerminal(parts: Parts): { terminal: Terminal; errors: Output } {
  const { stdout, errors } = parts;
  let divert: ((text: string) => void) | undefined;
  /** Warnings from before any output. A run that opens in the full screen would cover them at once. */
  const early: string[] = [];

  function warn(text: string): void {
    if (stdout.bytesWritten === 0) early.push(text);
    errors.write(text);
  }

  return {
    errors: { ...errors, write: (text) => (divert ?? warn)(text) },
    terminal: {
      size: () => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 }),
      colourDepth: () => colourDepth(stdout),
      hold(holder) {
        if (stdout.bytesWritten === 0) for (const text of early) holder.onWarning(text);
        const waiting: string[] = [];
        divert = (text) => {
          waiting.push(text);
          holder.onWarning(text);
        };
        return enterRawMode(parts, holder, () => {
          divert = undefined;
          for (const text of waiting.splice(0)) errors.write(text);
        });
      },
    },
  };
}

/** The terminal's colour depth, ignoring the variables that turn colour off: cli/ reads those. */
function colourDepth(stdout: WriteStream): number {
  const { NO_COLOR, NODE_DISABLE_COLORS, FORCE_COLOR = '', ...env } = process.env;
  return stdout.getColorDepth(/^[123]$/.test(FORCE_COLOR) ? { FORCE_COLOR } : env);
}

function enterRawMode(
  { stdin, stdout, output, stopper, job }: Parts,
  holder: RawModeHandlers,
  after: () => void,
): RawModeHandle {
  let leaveCodes = holder.leave;

  function enter(): void {
    stdin.setRawMode(true);
    output.write(holder.enter);
  }

  function leave(): void {
    output.write(leaveCodes);
    stdin.setRawMode(false);
  }

  function suspend(): void {
    if (CAN_SUSPEND) job.suspend();
    else holder.ended();
    // Where no shell can resume the job, it is not stopped, and no SIGCONT comes.
    holder.onRedrawNeeded();
  }

  function discardInput(): Promise<void> {
    stdin.off('data', holder.read);
    output.write(leaveCodes + QUERY);
    // Writing the leave codes twice would move the cursor back.
    leaveCodes = '';
    return new Promise((resolve) => {
      let received = '';
      const timer = setTimeout(finish, ANSWER_TIMEOUT_MS);
      function read(bytes: Buffer): void {
        received += bytes;
        if (ANSWER.test(received)) finish();
      }
      function finish(): void {
        clearTimeout(timer);
        stdin.off('data', read);
        resolve();
      }
      stdin.on('data', read);
    });
  }

  function release(): void {
    process.off('exit', release).off('SIGCONT', holder.onRedrawNeeded);
    stdout.off('resize', holder.onRedrawNeeded);
    job.setUser(undefined);
    leave();
    stdin.off('data', holder.read).off('end', holder.ended).pause();
    after();
  }

  // The error listener is never removed: leaving raw mode also fails on a closed terminal.
  stdin.on('error', holder.ended).on('end', holder.ended).on('data', holder.read).resume();
  stdout.on('resize', holder.onRedrawNeeded);
  // Release the terminal on exit, since an uncaught error runs no `finally`.
  process.on('exit', release).on('SIGCONT', holder.onRedrawNeeded);
  enter();
  job.setUser({ enter, leave });
  return { suspend, discardInput, release, interrupt: () => stopper.abort('SIGINT') };
}

// Standard input that is a pipe or a file, and standard output and error.
import type { Readable } from 'node:stream';
import { LIMITS } from '../../base/limits.ts';
import type { Result } from '../../base/result.ts';
import { createLineReader, isEofLine } from '../line-reader.ts';
import type { Input, Output } from '../world.ts';
import type { JobControl } from './job-control.ts';

/** Lines read between turns of the event loop, which is when signals are handled. */
const LINES_PER_TASK = 64;
/** Gathered output is written once it is this long. */
const MAX_GATHERED = 16 * 1024;

/** An output that can gather the replies to many lines into one write. */
export interface StreamOutput extends Required<Output> {
  /** Until the event loop's next turn, which any wait or pause gives, only `flush` writes at once. */
  gather(): void;
}

/** Input from a pipe or a file, taken a piece at a time so that memory stays flat. */
export function pipedInput(
  stream: Readable,
  isTerminal: boolean,
  output: StreamOutput,
  stop: AbortSignal,
  job: JobControl,
): Input {
  const reader = createLineReader(LIMITS.lineBytes);
  let pieces: AsyncIterator<Buffer> | undefined;
  let ready: Result<string>[] = [];
  let taken = 0;
  let ended = false;

  async function refill(): Promise<void> {
    output.flush();
    // Register with job control only so that the clock leaves out time spent suspended.
    if (isTerminal) job.setUser({ leave: () => undefined, enter: () => undefined });
    pieces ??= stream[Symbol.asyncIterator]();
    // Input that breaks off, or is destroyed by a stop, has ended.
    const piece = await pieces.next().catch(() => undefined);
    ended = piece?.done !== false;
    ready = ended ? reader.end() : reader.push(piece?.value);
    taken = 0;
  }

  const release = (): void => void stream.destroy();
  stop.addEventListener('abort', release);

  return {
    isTerminal,
    async readLine(prompt) {
      if (prompt !== '') output.write(prompt);
      await output.drained();
      while (taken === ready.length && !ended && !stop.aborted) await refill();
      if (taken % LINES_PER_TASK === LINES_PER_TASK - 1) await new Promise(setImmediate);
      const line = stop.aborted || taken === ready.length ? undefined : ready[taken++];
      if (line) output.gather();
      return line?.ok && isEofLine(line.value) ? undefined : line;
    },
    release,
  };
}

/** Standard output or error. `broken` is called when a write fails. */
export function streamOutput(
  stream: NodeJS.WriteStream,
  stop: AbortSignal,
  broken: (error: NodeJS.ErrnoException) => void,
): StreamOutput {
  let open = true;
  let gathered = '';
  let isGathering = false;
  stream.on('error', (error) => {
    if (open) broken(error);
    open = false;
  });

  function flush(): void {
    if (open && gathered !== '') stream.write(gathered);
    gathered = '';
  }

  return {
    isTerminal: stream.isTTY === true,
    write(text) {
      gathered += text;
      if (!isGathering || gathered.length >= MAX_GATHERED) flush();
    },
    gather() {
      if (isGathering) return;
      isGathering = true;
      setImmediate(() => {
        isGathering = false;
        flush();
      });
    },
    flush,
    async drained() {
      if (!stream.writableNeedDrain || !open || stop.aborted) return;
      await new Promise<void>((resolve) => {
        const done = (): void => {
          stream.off('drain', done).off('error', done);
          stop.removeEventListener('abort', done);
          resolve();
        };
        stream.on('drain', done).on('error', done);
        stop.addEventListener('abort', done);
      });
    },
  };
}

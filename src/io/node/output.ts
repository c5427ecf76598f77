import type { Output } from '../world.ts';

/** Standard output or error. `broken` is told when the stream can take no more. */
export function streamOutput(
  stream: NodeJS.WriteStream,
  stop: AbortSignal,
  broken: (error: NodeJS.ErrnoException) => void,
): Output {
  let open = true;
  stream.on('error', (error) => {
    if (open) broken(error);
    open = false;
  });
  return {
    isTerminal: stream.isTTY === true,
    write(text) {
      if (open) stream.write(text);
    },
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

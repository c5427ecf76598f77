import type { ReadStream, WriteStream } from 'node:tty';
import type { Output, RawModeHandle, RawModeHandlers, Terminal } from '../world.ts';

interface Parts {
  readonly stdin: ReadStream;
  readonly stdout: WriteStream;
  readonly output: Output;
  readonly errors: Output;
  readonly stopper: AbortController;
}

/** The real terminal, and a standard error that waits its turn while the screen is held. */
export function nodeTerminal(parts: Parts): { terminal: Terminal; errors: Output } {
  const { stdout, errors } = parts;
  let divert: ((text: string) => void) | undefined;

  return {
    errors: { ...errors, write: (text) => (divert ?? errors.write)(text) },
    terminal: {
      size: () => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 }),
      colourDepth: () => stdout.getColorDepth(),
      hold(holder) {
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

function enterRawMode(
  { stdin, stdout, output, stopper }: Parts,
  holder: RawModeHandlers,
  after: () => void,
): RawModeHandle {
  function enter(): void {
    // First, because a job that was resumed in the background is stopped again here.
    stdin.setRawMode(true);
    output.write(holder.enter);
    process.on('SIGTSTP', suspend);
  }

  function leave(): void {
    process.off('SIGTSTP', suspend);
    output.write(holder.leave);
    stdin.setRawMode(false);
  }

  function suspend(): void {
    // Windows has no suspension: there Ctrl-Z means the end of input.
    if (process.platform === 'win32') {
      holder.ended();
      return;
    }
    leave();
    // To the whole job, or a parent such as npm would run on and keep the shell waiting.
    process.kill(0, 'SIGTSTP');
    enter();
    holder.onRedrawNeeded();
  }

  function release(): void {
    process.off('exit', release).off('SIGCONT', holder.onRedrawNeeded);
    stdout.off('resize', holder.onRedrawNeeded);
    leave();
    stdin.off('data', holder.read).off('end', holder.ended).pause();
    after();
  }

  // The error listener stays for good, since a terminal that has gone fails to leave raw mode too.
  stdin.on('error', holder.ended).on('end', holder.ended).on('data', holder.read).resume();
  stdout.on('resize', holder.onRedrawNeeded);
  // An uncaught error ends the process without unwinding, so no `finally` would release it.
  process.on('exit', release).on('SIGCONT', holder.onRedrawNeeded);
  enter();
  return { suspend, release, interrupt: () => stopper.abort('SIGINT') };
}

import type { Interface, Key } from 'node:readline';
import { Writable } from 'node:stream';
import type { ReadStream, WriteStream } from 'node:tty';
import { LIMITS } from '../../base/limits.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import { validateLine } from '../line-reader.ts';
import type { Input } from '../world.ts';
import { CAN_SUSPEND, type JobControl } from './job-control.ts';

const REMEMBERED_LINES = 500;

/** Input from a person at a terminal, with line editing and history. */
export function createTtyInput(
  stdin: ReadStream,
  stdout: WriteStream,
  stopper: AbortController,
  job: JobControl,
): Input {
  const typed: string[] = [];
  let editor: Interface | undefined;
  let wake: (() => void) | undefined;
  let ended = false;
  let offered: (() => readonly string[]) | undefined;

  // What is typed ahead or pasted stays hidden until its prompt is up, so replies never mix in.
  const echo = new Writable({
    write(bytes, _encoding, done) {
      if (wake) stdout.write(bytes);
      done();
    },
  });
  Object.defineProperty(echo, 'columns', { get: () => stdout.columns });

  function notify(): void {
    wake?.();
    wake = undefined;
  }

  function end(): void {
    ended = true;
    notify();
  }

  // On Windows readline ignores Ctrl-Z.
  function endAtCtrlZ(_text: string, key: Key): void {
    if (!CAN_SUSPEND && key.ctrl && key.name === 'z') end();
  }

  function open(): Interface {
    // Load readline only here, so that a run with no prompt starts sooner.
    const opened = process.getBuiltinModule('node:readline').createInterface({
      input: stdin,
      output: echo,
      terminal: true,
      historySize: REMEMBERED_LINES,
      completer: (line: string) => [completionsOf(line, offered?.() ?? []), line],
    });
    stdin.on('keypress', endAtCtrlZ);
    job.setUser({
      leave: () => stdin.setRawMode(false),
      enter() {
        stdin.setRawMode(true);
        // A prompt that wrapped would otherwise be redrawn over the shell's last lines.
        if (wake) stdout.write('\n'.repeat(opened.getCursorPos().rows));
        opened.prompt(true);
      },
    });
    return opened
      .on('line', (line) => {
        typed.push(line);
        notify();
      })
      .on('SIGINT', () => stopper.abort('SIGINT'))
      .on('SIGTSTP', job.suspend)
      .on('error', end)
      .on('close', end);
  }

  stopper.signal.addEventListener('abort', end);

  return {
    isTerminal: true,
    async readLine(prompt, completions) {
      offered = completions;
      if (typed.length > 0 || ended) {
        stdout.write(
          typed[0] === undefined ? prompt : `${prompt}${escapeControlCodes(typed[0])}\n`,
        );
      } else {
        editor ??= open();
        editor.setPrompt(prompt);
        await new Promise<void>((resolve) => {
          wake = resolve;
          editor?.prompt(true);
        });
      }
      const line = stopper.signal.aborted ? undefined : typed.shift();
      return line === undefined ? undefined : validateLine(line, LIMITS.lineBytes);
    },
    rewriteAbove(rows, text) {
      if (!wake || !editor) return;
      const up = rows + editor.getCursorPos().rows;
      // The cursor is saved and put back, so whatever is being typed is left alone.
      if (up < stdout.rows) stdout.write(`\x1b7\x1b[${up}A\r\x1b[2K${text}\x1b8`);
    },
    release() {
      if (editor) job.setUser(undefined);
      stdin.off('keypress', endAtCtrlZ);
      editor?.off('close', end).close();
      editor = undefined;
    },
  };
}

/**
 * The completions that start with the line, ignoring case. Any with a control code is left out,
 * since readline would print it raw.
 */
function completionsOf(line: string, offered: readonly string[]): string[] {
  const start = line.toLowerCase();
  return offered.filter(
    (one) => one.toLowerCase().startsWith(start) && escapeControlCodes(one) === one,
  );
}

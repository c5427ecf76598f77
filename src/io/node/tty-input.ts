import { createInterface, type Interface, type Key } from 'node:readline';
import { Writable } from 'node:stream';
import type { ReadStream, WriteStream } from 'node:tty';
import { LIMITS } from '../../base/limits.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import { validateLine } from '../line-reader.ts';
import type { Input } from '../world.ts';

const REMEMBERED_LINES = 500;

/** Input from a person at a terminal, with line editing and history. */
export function createTtyInput(
  stdin: ReadStream,
  stdout: WriteStream,
  stopper: AbortController,
): Input {
  const typed: string[] = [];
  let editor: Interface | undefined;
  let wake: (() => void) | undefined;
  let ended = false;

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

  // Windows has no suspension: there Ctrl-Z means the end of input, and readline ignores it.
  function endAtCtrlZ(_text: string, key: Key): void {
    if (process.platform === 'win32' && key.ctrl && key.name === 'z') end();
  }

  function open(): Interface {
    const opened = createInterface({
      input: stdin,
      output: echo,
      terminal: true,
      historySize: REMEMBERED_LINES,
    });
    stdin.on('keypress', endAtCtrlZ);
    return opened
      .on('line', (line) => {
        typed.push(line);
        notify();
      })
      .on('SIGINT', () => stopper.abort('SIGINT'))
      .on('SIGCONT', () => opened.resume())
      .on('error', end)
      .on('close', end);
  }

  stopper.signal.addEventListener('abort', end);

  return {
    isTerminal: true,
    async readLine(prompt) {
      if (typed.length > 0 || ended) {
        stdout.write(
          typed[0] === undefined ? prompt : `${prompt} ${escapeControlCodes(typed[0])}\n`,
        );
      } else {
        editor ??= open();
        editor.setPrompt(prompt === '' ? '' : `${prompt} `);
        await new Promise<void>((resolve) => {
          wake = resolve;
          editor?.prompt(true);
        });
      }
      const line = stopper.signal.aborted ? undefined : typed.shift();
      return line === undefined ? undefined : validateLine(line, LIMITS.lineBytes);
    },
    release() {
      stdin.off('keypress', endAtCtrlZ);
      editor?.off('close', end).close();
      editor = undefined;
    },
  };
}

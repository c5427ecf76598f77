import xterm from '@xterm/headless';
import { onTestFinished, vi } from 'vitest';
import { ok } from '../../src/base/result.ts';
import { runInMemory } from './in-memory.ts';

/** Only a failing test ever waits this long. */
const WAIT = { timeout: 30_000, interval: 2 };

/** The program in this process, at an emulated terminal, in either display. */
export function openInMemory(args, { columns = 80, rows = 24, colour = false, env = {} } = {}) {
  const emulator = new xterm.Terminal({
    cols: columns,
    rows,
    convertEol: true,
    allowProposedApi: true,
  });
  let unread = 0;
  let answer: ((line?) => void) | undefined;
  let holder: { read(bytes): void; ended(): void } | undefined;
  function write(text) {
    unread++;
    emulator.write(text, () => unread--);
  }
  const finished = runInMemory(`${args} --name Ann`, [], {
    world: {
      env,
      isVirtual: !colour,
      output: { isTerminal: true, write, drained: async () => undefined },
      input: {
        isTerminal: true,
        readLine(prompt) {
          write(prompt);
          return new Promise((resolve) => {
            answer = resolve;
          });
        },
        release: () => undefined,
      },
      terminal: {
        size: () => ({ columns, rows }),
        colourDepth: () => 24,
        hold(handlers) {
          holder = handlers;
          write(handlers.enter);
          return { release: () => write(handlers.leave) };
        },
      },
    },
  });

  function lines() {
    const { active } = emulator.buffer;
    return Array.from({ length: rows }, (_, y) =>
      active.getLine(active.baseY + y).translateToString(true),
    );
  }
  const text = () => lines().join('\n');

  /** Waits until all output is on the screen, input is wanted, and some text or a pattern shows. */
  function until(wanted: string | RegExp = '') {
    return vi.waitFor(() => {
      const shows = typeof wanted === 'string' ? text().includes(wanted) : wanted.test(text());
      if (unread > 0 || !(answer || holder) || !shows)
        throw new Error(`Waited in vain for ${wanted}. On screen:\n${text()}`);
    }, WAIT);
  }

  /** Ends the input, and gives the run's result. */
  function close() {
    answer?.();
    holder?.ended();
    return finished;
  }
  onTestFinished(async () => void (await close()));

  return {
    lines,
    text,
    until,
    close,
    /** Keys and mouse reports, for the full screen. */
    type: (keys) => holder.read(Buffer.from(keys)),
    /** A line, for the line mode. It waits for the next prompt. */
    async enter(line) {
      await until();
      write(`${line}\n`);
      const give = answer;
      answer = undefined;
      give(ok(line));
      await until();
    },
  };
}

import { readSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import xterm from '@xterm/headless';
import { spawn } from 'node-pty';

export const BIN = fileURLToPath(new URL('../../../dist/matchbox.js', import.meta.url));

/** Only a failing test ever waits this long, in milliseconds. */
const PATIENCE = 30_000;

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
};

export const hoverAt = ({ x, y }) => `\x1b[<35;${x + 1};${y + 1}M`;

/** The mouse comes from the corner, so that two of these are never a double click. */
export function clickAt({ x, y }, button = 0) {
  return `${hoverAt({ x: 0, y: 0 })}\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`;
}

/**
 * When a program ends, node-pty closes after one more read of 4 KB. If this process has fallen
 * behind, the rest is lost, and with it the codes that restore the terminal.
 */
function drainOnClose({ fd, _socket: socket }, receive) {
  const destroy = socket.destroy.bind(socket);
  socket.destroy = (error) => {
    const buffer = Buffer.alloc(4096);
    try {
      for (let length = 1; length > 0 && !socket.destroyed; ) {
        length = readSync(fd, buffer);
        receive(buffer.toString('utf8', 0, length));
      }
    } catch {
      // An empty pseudo-terminal gives EIO or EAGAIN.
    }
    return destroy(error);
  };
}

/** A program in a pseudo-terminal, seen through a terminal emulator. */
export function openTerminal(command, { cwd, columns = 80, rows = 24, env = {}, latency = 0 }) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const child = spawn(command[0], command.slice(1), {
    cwd,
    cols: columns,
    rows,
    env: {
      PATH: process.env.PATH,
      TERM: 'xterm-256color',
      COLORTERM: 'truecolor',
      MATCHBOX_HOME: join(cwd, '.matchbox'),
      ...env,
    },
  });
  let output = '';
  let unread = 0;
  let status: number | undefined;
  let check = () => undefined;
  function receive(data) {
    output += data;
    unread++;
    emulator.write(data, () => {
      unread--;
      check();
    });
  }
  child.onData(receive);
  emulator.onData((answer) => {
    // A report of a mode answers a test's own question, and is not for the program.
    if (!answer.endsWith('$y'))
      setTimeout(() => status === undefined && child.write(answer), latency);
  });
  drainOnClose(child, receive);
  child.onExit(({ exitCode, signal }) => {
    // As a shell reports it.
    status = signal ? 128 + signal : exitCode;
    check();
  });

  const lines = () => {
    const { active } = emulator.buffer;
    return Array.from({ length: emulator.rows }, (_, y) =>
      active
        .getLine(active.baseY + y)
        .translateToString(false, 0, emulator.cols)
        .trimEnd(),
    );
  };
  const text = () => lines().join('\n');
  const cell = ({ x, y }) => emulator.buffer.active.getLine(y).getCell(x);

  /** Waits for some text, a pattern or a condition. Half a frame is never looked at. */
  function until(wanted) {
    const holds = () => {
      if (typeof wanted === 'function') return wanted();
      return typeof wanted === 'string' ? text().includes(wanted) : wanted.test(text());
    };
    return new Promise<void>((resolve, reject) => {
      const fail = () => reject(new Error(`Waited in vain for ${wanted}. On screen:\n${text()}`));
      const timer = setTimeout(fail, PATIENCE);
      check = () => {
        if (unread > 0 || emulator.modes.synchronizedOutputMode || !holds()) return;
        clearTimeout(timer);
        check = () => undefined;
        resolve();
      };
      check();
    });
  }

  /** The first cell of the lowest place where this text stands. */
  function find(wanted) {
    const y = lines().findLastIndex((line) => line.includes(wanted));
    const row = emulator.buffer.active.getLine(y);
    let x = emulator.cols - 1;
    while (!row.translateToString(false, x).startsWith(wanted)) x--;
    return { x, y };
  }

  return {
    emulator,
    lines,
    text,
    cell,
    until,
    find,
    pid: child.pid,
    output: () => output,
    type: (keys) => child.write(keys),
    async click(wanted, button = 0) {
      await until(wanted);
      child.write(clickAt(find(wanted), button));
    },
    resize(width, height) {
      emulator.resize(width, height);
      child.resize(width, height);
    },
    async exit() {
      await until(() => status !== undefined);
      return status;
    },
    close() {
      if (status === undefined) child.kill('SIGKILL');
    },
  };
}

export function openMatchbox(args, options) {
  return openTerminal([process.execPath, BIN, ...args.split(' ')], options);
}

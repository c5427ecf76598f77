// One computer in memory: its folders, its data folder, its clock, and windows that run Matchbox.
import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ok } from '../../src/base/result.ts';
import { main } from '../../src/cli/main.ts';
import { createVirtualWorld } from '../../src/transcript/virtual-world.ts';
import { bytesOf, filesWith, lastReply, unwrap } from './in-memory.ts';
import { movedClock } from './player.ts';

/** A Monday, whose dailies are the smallest. */
export const MONDAY = '2026-01-05';
export const DATA = '/data';
export const HOME = '/home';

const COLUMNS = 'when name game options seed result moves measure seconds assisted'.split(' ');

const TERMINAL = { size: () => ({ columns: 80, rows: 24 }), colourDepth: () => 1 };

/** The files as a program sees them when it is started in `folder`. */
function seenFrom(folder, files) {
  const resolve = (path) => posix.resolve(folder, path.replaceAll('\\', '/'));
  const methods = Object.keys(files).map((name) => [
    name,
    (path, ...rest) => files[name](resolve(path), ...rest),
  ]);
  return {
    ...Object.fromEntries(methods),
    rename: (from, to) => files.rename(resolve(from), resolve(to)),
  };
}

/**
 * Starts the program, and waits for its first prompt or its end. Each method gives what was
 * printed since the last one.
 */
async function openWindow(args, parts, isTerminal) {
  let [unread, errors] = ['', ''];
  let answer: (line?) => void;
  let onIdle: () => void;
  const sink = (write) => ({ isTerminal, write, drained: async () => undefined });
  const output = sink((text) => {
    unread += text;
  });
  const input = {
    isTerminal,
    readLine: (prompt) =>
      new Promise((resolve) => {
        output.write(prompt);
        answer = resolve;
        onIdle();
      }),
    release: () => undefined,
  };
  const world = {
    ...createVirtualWorld({ ...parts, stop: new AbortController().signal }),
    ...parts,
    isVirtual: false,
    input,
    output,
    errors: sink((text) => {
      errors += text;
    }),
    terminal: isTerminal ? TERMINAL : undefined,
  };

  async function untilIdle(act) {
    await new Promise<void>((resolve) => {
      onIdle = resolve;
      act();
    });
    window.raw = unread;
    window.text = stripVTControlCharacters(unread);
    unread = '';
    return window.text;
  }

  function send(line) {
    if (window.status !== undefined) throw new Error(`It has ended:\n${window.text}${errors}`);
    return untilIdle(() => answer(line));
  }

  const window = {
    /** What was printed last, without and with its escape codes. */
    text: '',
    raw: '',
    status: undefined,
    errors: () => errors,
    /** The number of the next move, from the prompt or the JSON reply. */
    move: () =>
      args.includes('--json')
        ? lastReply(window.text).move
        : Number([...window.text.matchAll(/^(\d+)\. /gm)].at(-1)?.[1]),
    async type(...lines) {
      let text = '';
      for (const line of lines) text += await send(ok(line));
      return text;
    },
    endInput: () => send(undefined),
  };
  await untilIdle(async () => {
    window.status = await main(args, world);
    onIdle();
  });
  return window;
}

/** A record line's fields, by name. */
export function fieldsOf(line) {
  const cells = line.split('\t');
  return Object.fromEntries([
    ...COLUMNS.map((name, at) => [name, cells[at]]),
    ...cells.slice(COLUMNS.length).map((fact) => fact.split('=')),
  ]);
}

/** To kill a window, type nothing more into it: the program then never runs again. */
export function createComputer(contents = {}) {
  const files = filesWith(contents);
  const clock = movedClock(`${MONDAY}T12:00`);
  let draws = 0;
  const draw = () => `r${++draws}`;
  const read = (path) => (files.kindOf(path) === 'file' ? String(bytesOf(files, path)) : '');

  function open(args, { folder = HOME, piped = false, env = {} } = {}) {
    const parts = {
      files: seenFrom(folder, files),
      clock,
      env,
      dataFolder: async () => DATA,
      randomSeed: draw,
      randomSecret: draw,
    };
    return openWindow(Array.isArray(args) ? args : args.split(' ').filter(Boolean), parts, !piped);
  }

  /** A whole run, which ends with its input. It gives all that was printed. */
  async function run(args, lines = [], options = {}) {
    const window = await open(args, options);
    const text = window.text + (await window.type(...lines));
    return window.status === undefined ? text + (await window.endInput()) : text;
  }

  const json = async (args, folder = HOME) =>
    lastReply(await run(`${args} --json`, [], { folder, piped: true }));

  function savePaths() {
    const folder = `${DATA}/games`;
    const names = unwrap(files.list(folder));
    return names.filter((name) => name.endsWith('.save')).map((name) => `${folder}/${name}`);
  }

  return {
    files,
    clock,
    open,
    run,
    json,
    read,
    savePaths,
    write: (path, text) => files.put(path, Buffer.from(text)),
    /** The lines of a folder's records. */
    lines: (folder = HOME) =>
      read(`${folder}/records.txt`)
        .split('\n')
        .filter((line) => /^\d/.test(line))
        .map(fieldsOf),
    /** A player's totals in a folder's records. */
    totals: async (name, folder = HOME) =>
      (await json('records', folder)).players.find((player) => player.name === name),
    /** The unfinished games in the data folder. */
    unfinished: () =>
      savePaths()
        .map(read)
        .map((text) => ({
          player: /^# player: (.*)/m.exec(text)?.[1],
          seed: /^seed: (.*)/m.exec(text)?.[1],
          moves: /^moves: (.+)/m.exec(text)?.[1].split(' ').length ?? 0,
        })),
  };
}

/** The last stars that some replies show, or undefined if they show none. */
export function starsIn(text) {
  const shown = [...text.matchAll(/\[([*★][*★☆.]{2})\]|"stars":(\d)/g)].at(-1);
  return shown ? Number(shown[2] ?? shown[1].match(/[*★]/g).length) : undefined;
}

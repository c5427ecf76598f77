import { LIMITS } from '../../src/base/limits.ts';
import { main } from '../../src/cli/main.ts';
import { validateLine } from '../../src/io/line-reader.ts';
import { createOverlay } from '../../src/transcript/overlay-files.ts';
import { createFixedClock, createVirtualWorld } from '../../src/transcript/virtual-world.ts';

/** Files in memory, from an object of names and contents. */
export function filesWith(contents = {}) {
  const files = createOverlay();
  for (const [path, content] of Object.entries(contents)) files.put(path, Buffer.from(content));
  return files;
}

export function bytesOf(files, path) {
  return Buffer.concat([...files.read(path, Infinity)].map(unwrap));
}

export function unwrap(result) {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

/**
 * Runs the whole program in this process. `input` is lines, or a function that is given the
 * output so far and returns the next line. `world` changes parts of the pretend world.
 */
export async function runInMemory(
  args,
  input = [],
  { files = filesWith(), world = {}, stop = new AbortController().signal } = {},
) {
  const text = { out: '', err: '' };
  const sink = (name) => ({
    isTerminal: false,
    write(more) {
      text[name] += more;
    },
    drained: async () => undefined,
  });
  const lines = Array.isArray(input) ? input.values() : undefined;
  const nextLine = async () => {
    const line = lines ? lines.next().value : input(text.out);
    return line === undefined ? undefined : validateLine(line, LIMITS.lineBytes);
  };
  const stage = {
    files,
    clock: createFixedClock(),
    stop,
    output: sink('out'),
    errors: sink('err'),
    nextLine,
  };
  const status = await main(typeof args === 'string' ? args.split(' ').filter(Boolean) : args, {
    ...createVirtualWorld(stage),
    ...world,
  });
  return { ...text, status, files };
}

/** The objects that a game prints with --json. */
export async function jsonReplies(args, input = [], options = {}) {
  const { out, err } = await runInMemory(
    [...(typeof args === 'string' ? args.split(' ') : args), '--json'],
    input,
    options,
  );
  if (out === '') throw new Error(err);
  return out
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function lastReply(out) {
  return JSON.parse(out.slice(out.lastIndexOf('\n', out.length - 2) + 1));
}

/** The fields of each game's line in a records file. */
export function rowsIn(text) {
  return String(text)
    .split('\n')
    .filter((line) => /^\d/.test(line))
    .map((line) => line.split('\t'));
}

export function recordRows(files) {
  return files.kindOf('records.txt') === 'missing' ? [] : rowsIn(bytesOf(files, 'records.txt'));
}

/** A small GridMatch deal, and moves that clear it. */
export const SMALL = 'gridmatch --size 4x5 --symbols 3 --seed 1';
export const CLEARING = ['b1', 'a0', 'c4', 'd1', 'd0'];

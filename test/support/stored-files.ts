// The files that a release stored. fixtures/formats/README.md tells how they came about.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { FIXTURES, preloading, tempWorkspace } from './process.ts';

const clockAt = (time) => `const Real = Date;
const shift = new Real('${time}').getTime() - Real.now();
globalThis.Date = class extends Real {
  constructor(...given) { super(...(given.length > 0 ? given : [Real.now() + shift])); }
  static now() { return Real.now() + shift; }
};`;

/** A transcript's commands, inputs and files, GridMatch's rows, and those of Colour Code's target. */
const INPUTS_AND_BOARDS = /^([$>@|] .*| +[A-E] \|.*\| [A-E]| {2}\|\S{11}\|)/gm;

/** A copy of a release's files, on the evening of `lastDay`. */
export function copyOfRelease(folder, lastDay) {
  const place = tempWorkspace();
  const { cwd, path, read, write } = place;
  cpSync(join(FIXTURES, 'formats', folder), cwd, { recursive: true });
  const games = readdirSync(path('data/games')).map((name) => `data/games/${name}`);
  const records = path('records.txt').replaceAll('\\', '\\\\');
  for (const name of ['data/settings.txt', ...games])
    write(name, read(name).replaceAll('/home/ann/puzzles/records.txt', records));

  const env = { ...preloading(clockAt(`${lastDay}T20:00`)), MATCHBOX_HOME: path('data') };
  async function run(args, input = '', options = {}) {
    const { stdout, stderr, exitCode } = await place.matchbox(args, input, { env, ...options });
    expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 });
    return stdout;
  }
  const json = async (args, input = '') =>
    (await run(`${args} --json`, input))
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  const players = async () => (await json('records --records records.txt'))[0].players;
  const player = async (wanted) => (await players()).find(({ name }) => name === wanted);

  /** The rows of `records --csv`, each by its columns' names. */
  async function csvRows() {
    const [header, ...rows] = (await run('records --csv')).trim().split(/\r?\n/);
    return rows.map((row) =>
      Object.fromEntries(row.split(',').map((cell, at) => [header.split(',')[at], cell])),
    );
  }

  /** The recording passes after one --update, which keeps its `count` lines of input and board. */
  async function expectRecordingToUpdate(count) {
    const inputsAndBoards = () => read('recording.txt').match(INPUTS_AND_BOARDS);
    const before = inputsAndBoards();
    await run('--script recording.txt --update');
    expect(before).toHaveLength(count);
    expect(inputsAndBoards()).toEqual(before);
    await run('--script recording.txt');
  }
  return { ...place, run, json, players, player, csvRows, expectRecordingToUpdate };
}

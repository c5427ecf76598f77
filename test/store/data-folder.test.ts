// A data folder that is damaged or cannot be written.
import { describe, expect, test } from 'vitest';
import { err } from '../../src/base/result.ts';
import { createComputer, DATA } from '../support/computer.ts';
import { FREE } from '../support/deals.ts';

const FIRST_WIN = { games: 1, won: 1, quit: 0, streak: 1 };
const warningsOf = (window) => window.errors().match(/^matchbox: /gm) ?? [];

describe('a damaged file in the data folder', () => {
  test.each([
    ['help that does not exist', (text) => text.replace('game:', '# help: banana\ngame:')],
    ['no seconds', (text) => text.replace(/# seconds.*\n/, '')],
    ['seconds that are no number', (text) => text.replace(/# seconds.*/, '# seconds: many')],
    ['a note at its end', (text) => `${text}Finish this on Sunday\n`],
    ['a move that is not legal', (text) => text.replace('moves: b1', 'moves: a1')],
    ['its end cut off', (text) => text.slice(0, -12)],
    ['zero bytes', () => '\0\0\0'],
  ])('a game with %s is named once, and set aside whole', async (_, edit) => {
    const pc = createComputer();
    await pc.run(FREE.args, [FREE.first]);
    const [path] = pc.savePaths();
    const damaged = edit(pc.read(path));
    pc.write(path, damaged);

    const window = await pc.open('--name Ann');
    expect(await window.type('resume', 'menu', 'resume', 'x')).not.toContain('NaN');
    expect([warningsOf(window).length, window.status]).toEqual([1, 0]);
    expect(window.errors()).toContain(path);
    expect(pc.read(`${path}.damaged`)).toBe(damaged);
    expect((await pc.open('--name Ann')).errors()).toBe('');
  });

  test('a second damaged game of the same deal does not replace the first', async () => {
    const pc = createComputer();
    for (const note of ['first note', 'second note']) {
      await pc.run(FREE.args, [FREE.first]);
      const [path] = pc.savePaths();
      pc.write(path, `${pc.read(path)}${note}\n`);
      await pc.run('resume');
    }
    const kept = pc.files.list(`${DATA}/games`).value.map((name) => `${DATA}/games/${name}`);
    expect(kept.map(pc.read).join()).toMatch(/^(?=.*first note)(?=.*second note)/s);
  });

  test('a game is set aside before its deal is played again', async () => {
    const pc = createComputer();
    await pc.run(FREE.args, [FREE.first]);
    const [path] = pc.savePaths();
    pc.write(path, `${pc.read(path)}a note\n`);
    await pc.run(FREE.args, [FREE.first, FREE.rest]);
    expect(pc.read(`${path}.damaged`)).toContain('a note');
  });

  test('the settings are named once and set aside, and the player is remembered anew', async () => {
    const path = `${DATA}/settings.txt`;
    const pc = createComputer({ [path]: 'my own notes\n' });
    const window = await pc.open(FREE.args);
    await window.type(FREE.first, 'x');
    expect([warningsOf(window).length, window.status]).toEqual([1, 0]);
    expect(window.errors()).toContain(path);
    expect(pc.read(`${path}.damaged`)).toBe('my own notes\n');
    expect((await pc.open('resume')).move()).toBe(2);
  });
});

describe('a data folder that cannot be written', () => {
  function lockedComputer() {
    const pc = createComputer();
    const { replace } = pc.files;
    pc.files.replace = (path, bytes) =>
      path.startsWith(DATA) ? err('permission is denied') : replace(path, bytes);
    return pc;
  }

  test('costs one warning, and resume still undoes r', async () => {
    const pc = lockedComputer();
    const window = await pc.open(FREE.args);
    await window.type(FREE.first, 'r', 'resume', FREE.rest, 'x');
    expect([warningsOf(window).length, window.status]).toEqual([1, 0]);
    expect(await pc.totals('Ann')).toMatchObject(FIRST_WIN);
  });

  test("costs one warning, and never a piped run's output or status", async () => {
    async function play(pc) {
      const window = await pc.open(FREE.args, { piped: true });
      const text = window.text + (await window.type(FREE.first, 'seed 3', 'a1', 'x'));
      return { text, status: window.status, warnings: warningsOf(window).length };
    }
    expect(await play(lockedComputer())).toEqual({
      ...(await play(createComputer())),
      warnings: 1,
    });
  });
});

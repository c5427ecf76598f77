// What Enter does at the home screen, after each kind of game.
import { expect, test } from 'vitest';
import { addDays } from '../../src/base/dates.ts';
import { GAMES } from '../../src/games/registry.ts';
import { createComputer, MONDAY } from '../support/computer.ts';
import { winningMoves } from '../support/player.ts';

async function win(pc, args) {
  await pc.run(`${args} --name Ann`, await winningMoves(args, { clock: pc.clock }));
}

/** The record of the game that Enter leads to, so many days after Monday. */
async function afterEnter(pc, days = 0) {
  pc.clock.set(`${addDays(MONDAY, days)}T18:00`);
  await pc.run('--name Ann', ['', 'solve']);
  return pc.lines().findLast(({ name }) => name === 'Ann');
}

test.each([
  ['gridmatch --puzzle 1', { game: 'gridmatch', puzzle: '2' }],
  ['colourcode --puzzle 5', { game: 'colourcode', puzzle: '6' }],
  ['memory --seed 1', { game: 'memory', options: 'level 1' }],
  ['gridmatch --size 4x5 --symbols 3 --seed 1', { options: '4x5 3-symbol' }],
  ['ladder colourcode --seed 1', { game: 'colourcode', rated: expect.any(String) }],
])('after %s it is more of the same, even on a Sunday', async (args, expected) => {
  const pc = createComputer();
  await win(pc, args);
  const next = await afterEnter(pc, 6);
  expect(next).toMatchObject(expected);
  expect([next.day, next.replay]).toEqual([undefined, undefined]);
});

test('after a game for two it is another, with the same friend', async () => {
  const pc = createComputer();
  await pc.run(['memory', '--name', 'Ann', '--versus', 'Mary "O"'], ['solve']);
  await afterEnter(pc);
  expect(pc.lines().map(({ name }) => name)).toEqual(['Ann', 'Mary "O"', 'Ann', 'Mary "O"']);
});

test('the daily leads for a player who last played one, with that game', async () => {
  const pc = createComputer();
  await pc.run('daily memory --name Ann', ['solve']);
  expect(await afterEnter(pc, 3)).toMatchObject({ game: 'memory', day: addDays(MONDAY, 3) });
});

test.each([
  [0, undefined],
  [1, addDays(MONDAY, 1)],
  [2, undefined],
])('after other play it leads only to keep a streak: %i days on', async (days, day) => {
  const pc = createComputer();
  await win(pc, 'daily gridmatch');
  await win(pc, 'memory --seed 1');
  expect((await afterEnter(pc, days)).day).toBe(day);
});

test('an unfinished game comes before all of them', async () => {
  const pc = createComputer();
  await pc.run('colourcode --seed left --name Ann', ['1']);
  await win(pc, 'daily gridmatch');
  expect(await afterEnter(pc, 1)).toMatchObject({ game: 'colourcode', seed: 'left' });
});

test.each(GAMES)(
  "$info.id reads each of its levels and modes back from the records' name",
  ({ info, rules }) => {
    const levels = info.levels.map((_, at) => ({ level: `${at + 1}` }));
    const nameOf = (settings) => rules.variant(rules.parseOptions(settings).value);
    const names = [{}, ...levels, ...(info.presets ?? []).map(({ settings }) => settings)].map(
      nameOf,
    );
    expect(names.map((name) => nameOf(rules.settingsOf(name)))).toEqual(names);
  },
);

// A daily is the same puzzle however it is reached, and whenever.
import { describe, expect, test } from 'vitest';
import { addDays } from '../../../src/base/dates.ts';
import { createComputer, MONDAY } from '../../support/computer.ts';
import { DAILY, solutionOf, TUESDAY } from '../../support/deals.ts';

const FIRST_WIN = { games: 1, won: 1, quit: 0, streak: 1 };

describe('a daily is one daily', () => {
  test('when it was begun with --daily', async () => {
    const pc = createComputer();
    pc.clock.set(`${TUESDAY}T12:00`);
    const [first, ...rest] = await solutionOf('daily gridmatch', TUESDAY);
    await pc.run('gridmatch --level 3 --daily --name Ann', [first, 'x']);
    await pc.run(DAILY.args, rest);
    expect(pc.lines()).toMatchObject([{ day: TUESDAY }, { day: TUESDAY, result: 'won' }]);
    expect(await pc.totals('Ann')).toMatchObject({ ...FIRST_WIN, dailyStreak: 1 });
  });

  test('when it is reached by its level and seed', async () => {
    const pc = createComputer();
    await pc.run(`gridmatch --level 2 --seed ${MONDAY} --name Ann`, [DAILY.win]);
    expect(await pc.totals('Ann')).toMatchObject({ ...FIRST_WIN, dailyStreak: 1 });
  });

  test("days later, Enter leads to today's, and the old one is named with its date", async () => {
    const pc = createComputer();
    await pc.run(DAILY.args, [DAILY.first, 'x']);
    const later = addDays(MONDAY, 7);
    pc.clock.set(`${later}T12:00`);
    const window = await pc.open('--name Ann');
    expect([await window.type(''), window.move()]).toEqual([expect.stringContaining(later), 1]);
    expect(await window.type('resume list')).toContain(MONDAY);
    const { seed } = await pc.json('daily --name Ann');
    expect(seed).toBe(later);
  });

  test("after a daily that was finished overnight, Enter leads to today's", async () => {
    const pc = createComputer();
    const window = await pc.open(DAILY.args);
    await window.type(DAILY.first);
    pc.clock.set(`${TUESDAY}T00:01`);
    expect(await window.type(DAILY.rest)).toContain('3 puzzles to go');
    expect(await window.type('')).toContain(TUESDAY);
  });

  test('after an earlier day that was chosen, Enter stays with that day', async () => {
    const pc = createComputer();
    pc.clock.set(`${TUESDAY}T12:00`);
    const window = await pc.open(`${DAILY.args} --date ${MONDAY}`);
    expect(await window.type(DAILY.win)).toContain('2 puzzles to go');
    expect(await window.type('')).toContain(MONDAY);
  });

  test.each([
    ['one left unfinished', [DAILY.first]],
    ['all three played', ['solve', 'daily colourcode', 'solve', 'daily memory', 'solve']],
  ])("a home screen left open over midnight leads to today's: %s", async (_, lines) => {
    const pc = createComputer();
    await pc.run(DAILY.args, lines);
    const window = await pc.open('--name Ann');
    pc.clock.set(`${TUESDAY}T00:01`);
    expect([await window.type(''), window.move()]).toEqual([expect.stringContaining(TUESDAY), 1]);
  });
});

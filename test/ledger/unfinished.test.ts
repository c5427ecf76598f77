// Unfinished games: what keeps them, what removes them, and how they are chosen.
import { describe, expect, test } from 'vitest';
import { createComputer } from '../support/computer.ts';
import { DAILY, FREE, leaveGames, MEMORY, PUZZLE, solutionOf } from '../support/deals.ts';

const FIRST_WIN = { games: 1, won: 1, quit: 0, streak: 1 };
test('the time spent thinking before leaving stays on the clock', async () => {
  const pc = createComputer();
  const window = await pc.open(FREE.args);
  await window.type('b1');
  pc.clock.time += 600_000;
  await window.type('x');
  await pc.run('resume', ['a0 c4 d1 d0']);
  expect(pc.lines().map(({ result, seconds }) => [result, seconds])).toEqual([
    ['quit', '602'],
    ['won', '606'],
  ]);
});

describe('in two windows', () => {
  test('an idle window does not take back the moves of the other', async () => {
    const pc = createComputer();
    const idle = await pc.open(FREE.args);
    await idle.type('b1');
    await pc.run('resume', ['a0 c4 d1', 'x']);
    await idle.type('x');
    expect((await pc.open('resume')).move()).toBe(5);
    expect(await pc.totals('Ann')).toMatchObject({ games: 1 });
  });

  test('closing a forgotten window keeps the moves and time that the other recorded', async () => {
    const pc = createComputer();
    const forgotten = await pc.open(FREE.args);
    await forgotten.type('b1');
    await pc.run('resume', ['a0 c4 d1', 'x']);
    const afterLeaving = await pc.totals('Ann');
    expect(afterLeaving.recent).toMatchObject([{ result: 'quit', moves: 4 }]);

    pc.clock.time += 3_600_000;
    await forgotten.type('x');
    expect(await pc.totals('Ann')).toEqual(afterLeaving);
    expect(pc.lines()).toHaveLength(1);
  });

  test('a look at the game from the other window does not make it a replay', async () => {
    const pc = createComputer();
    const window = await pc.open(FREE.args);
    await window.type(FREE.first);
    await pc.run('resume', ['x']);
    expect(await window.type(FREE.rest)).not.toMatch(/replay/i);
    expect(await pc.totals('Ann')).toMatchObject({ ...FIRST_WIN, levels: [{ best: 0 }] });
  });

  test.each([0, 1])('a game that is won in both counts once', async (winner) => {
    const pc = createComputer();
    const windows = [await pc.open(FREE.args)];
    await windows[0].type(FREE.first);
    windows.push(await pc.open('resume', { folder: '/school' }));
    await windows[winner].type(FREE.rest, 'x');
    expect(await windows[1 - winner].type(FREE.rest, 'x')).toContain('first end');
    expect(await pc.totals('Ann')).toMatchObject(FIRST_WIN);
    expect([pc.lines('/school'), pc.unfinished()]).toEqual([[], []]);
  });

  test('a killed try still counts when a move in the other window replaces it', async () => {
    const pc = createComputer();
    const [first, killed] = [await pc.open(FREE.args), await pc.open(FREE.args)];
    await first.type(FREE.first);
    await killed.type(FREE.first);
    await first.type(FREE.rest);
    expect(await pc.totals('Ann')).toMatchObject({ games: 2, won: 1, quit: 1 });
  });

  test('a pipe that finishes its try leaves a newer one at that deal alone', async () => {
    const pc = createComputer();
    await pc.run(FREE.args, [FREE.first]);
    const pipe = await pc.open('resume', { piped: true });
    await pipe.type('a0');
    await pc.run(FREE.args, [FREE.first]);
    await pipe.type('c4 d1 d0', 'x');
    expect(pc.unfinished()).toMatchObject([{ moves: 1 }]);
  });
});

describe('no game is dropped', () => {
  test('when the player moves on to the next puzzle', async () => {
    const pc = createComputer();
    const [[first], [next]] = [PUZZLE.moves, await solutionOf('gridmatch --puzzle 3')];
    await pc.run(PUZZLE.args, [first, 'puzzle 3', next]);
    expect(pc.unfinished()).toMatchObject([{ moves: 1 }, { moves: 1 }]);
  });

  test('when many others are left after it', async () => {
    const pc = createComputer();
    await pc.run(DAILY.args, [DAILY.first]);
    await leaveGames(pc, 210);
    expect(pc.unfinished()).toHaveLength(211);
    await pc.run(DAILY.args, [DAILY.rest]);
    expect(await pc.totals('Ann')).toMatchObject({ won: 1, dailyStreak: 1 });
  });

  test('when its deal is dealt again and not touched, and the screen points to it', async () => {
    const pc = createComputer();
    await pc.run(PUZZLE.args, [PUZZLE.first]);
    const window = await pc.open(PUZZLE.args);
    expect([window.move(), window.text]).toEqual([1, expect.stringContaining('resume')]);
    await window.type('resume', PUZZLE.rest);
    expect(await pc.totals('Ann')).toMatchObject(FIRST_WIN);
  });

  test.each(['r', 'again'])('%s removes it, and resume then brings it back', async (word) => {
    const pc = createComputer();
    const window = await pc.open(FREE.args);
    await window.type(FREE.first, word);
    expect(pc.unfinished()).toEqual([]);
    await window.type('resume', 'x');
    await pc.run('resume', [FREE.rest]);
    expect(await pc.totals('Ann')).toMatchObject(FIRST_WIN);
  });
});

describe('of three unfinished games', () => {
  const DEALS = ['7', 'puzzle 2', '1'];
  const dealIn = (text) => /(?<=Seed: )\S+|puzzle 2/i.exec(text)?.[0].toLowerCase();

  async function leaveThree() {
    const pc = createComputer();
    for (const { args, first } of [FREE, PUZZLE, MEMORY]) await pc.run(args, [first]);
    return pc;
  }

  test('resume reaches each in turn, the latest first', async () => {
    const window = await (await leaveThree()).open('--name Ann');
    const deals = [];
    for (let turn = 0; turn < 6; turn++) deals.push(dealIn(await window.type('resume')));
    expect(deals).toEqual([...DEALS, ...DEALS]);
  });

  test.each([
    ['1', DEALS[0]],
    ['3', DEALS[2]],
    ['gridmatch', DEALS[1]],
    ['memory', DEALS[0]],
    ['gridmatch 1', DEALS[2]],
  ])('resume %s chooses, at a prompt and on the command line', async (choice, deal) => {
    const pc = await leaveThree();
    expect(dealIn(await (await pc.open('--name Ann')).type(`resume ${choice}`))).toBe(deal);
    expect(dealIn(await pc.run(`resume ${choice}`))).toBe(deal);
  });

  test('resume list names them all, at a prompt and on the command line', async () => {
    const pc = await leaveThree();
    const listed = /1\b.*Shape.*\n.*2\b.*uzzle 2.*\n.*3\b.*4x5/;
    expect(await (await pc.open('--name Ann')).type('resume list')).toMatch(listed);
    expect(await pc.run('resume list')).toMatch(listed);
  });

  test.each(['4', '0', 'colourcode', 'gridmatch 9', 'banana'])(
    'resume %s is refused, and no other game comes up',
    async (choice) => {
      const pc = await leaveThree();
      const window = await pc.open(`resume ${choice}`);
      expect([window.status, dealIn(window.text)]).toEqual([2, undefined]);
      expect(pc.unfinished()).toHaveLength(3);
    },
  );
});

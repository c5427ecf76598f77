// No command unmakes a first try or counts it twice, and each of two players has their own.
import { describe, expect, test } from 'vitest';
import { createComputer, MONDAY } from '../support/computer.ts';
import { lastReply } from '../support/in-memory.ts';
import { winningMoves } from '../support/player.ts';

const piped = { piped: true };

/** A computer on which Ann has won one rated puzzle, so that her rating can fall. */
async function withRating() {
  const pc = createComputer();
  const args = 'ladder colourcode --name Ann --seed 1';
  await pc.run(args, await winningMoves(args, {}), piped);
  return pc;
}

describe('loading a save of the deal in play throws the try away, as again does', () => {
  const counted = (pc) =>
    pc.lines().map(({ result, replay, discarded, day }) => ({ result, replay, discarded, day }));

  test.each([[['save', 'load']], [['save', 'menu', 'load']]])('on the ladder: %j', async (way) => {
    const [byAgain, byLoad] = [await withRating(), await withRating()];
    const { ratings } = await byLoad.totals('Ann');
    const args = 'ladder colourcode --name Ann --seed 2';
    await byAgain.run(args, ['1', 'again', 'solve'], piped);
    await byLoad.run(args, ['1', ...way, 'solve'], piped);
    expect(counted(byLoad)).toEqual(counted(byAgain));
    expect((await byLoad.totals('Ann')).ratings.colourcode).toBeLessThan(ratings.colourcode);
  });

  test('in a later run', async () => {
    const pc = await withRating();
    const { ratings } = await pc.totals('Ann');
    await pc.run('ladder colourcode --name Ann --seed 2', ['1', 'save'], piped);
    await pc.run('--load matchbox.save --name Ann', ['solve'], piped);
    expect((await pc.totals('Ann')).ratings.colourcode).toBeLessThan(ratings.colourcode);
  });

  test('in a daily, where resume still takes it back', async () => {
    const [thrown, kept] = [createComputer(), createComputer()];
    await thrown.run('daily memory --name Ann', ['a0', 'save', 'load', 'solve']);
    expect(counted(thrown)).toMatchObject([
      { result: 'quit', replay: undefined, day: MONDAY },
      { result: 'lost', replay: 'yes', day: MONDAY },
    ]);
    await kept.run('daily memory --name Ann', ['a0', 'save', 'load', 'resume', 'solve']);
    expect(counted(kept).at(-1)).toMatchObject({ result: 'lost', replay: undefined });
  });
});

describe.each(['coach', 'retry 1', 'undo'])('after an end, %s goes on in the same try', (way) => {
  const DAILY = 'daily gridmatch --name Ann';
  async function lostDaily() {
    const pc = createComputer();
    const moves = await winningMoves(DAILY, { clock: pc.clock });
    const window = await pc.open(DAILY);
    await window.type(moves[0], 'solve', way);
    return { pc, window, rest: moves.slice(window.move() - 1) };
  }

  test('so a second loss adds nothing', async () => {
    const { pc, window } = await lostDaily();
    await window.type('solve', 'x');
    expect(pc.lines()).toHaveLength(1);
    expect(await pc.totals('Ann')).toMatchObject({ games: 1, lost: 1, quit: 0 });
  });

  test('and a win keeps the streak, in one game', async () => {
    const { pc, window, rest } = await lostDaily();
    await window.type(...rest, 'x');
    expect(await pc.totals('Ann')).toMatchObject({ games: 1, lost: 1, won: 0, dailyStreak: 1 });
  });
});

describe('a game for two', () => {
  const DRAW = 'a0 a2 a1 b1 a3 c2 b0 b3 b0 b2 b3 c3 c0 c1';
  const game = (first, second) => `memory --level 2 --seed 7 --name ${first} --versus ${second}`;
  const replays = (pc) => pc.lines().map(({ name, replay }) => name + (replay ? ' again' : ''));

  test('that ends level is a draw, in JSON, the records and the totals, and ends no run of wins', async () => {
    const pc = createComputer();
    await pc.run('memory --seed 1 --name Ann', await winningMoves('memory --seed 1', {}), piped);
    expect(lastReply(await pc.run(`${game('Ann', 'Bo')} --json`, [DRAW], piped))).toMatchObject({
      status: 'drawn',
      stars: 0,
    });
    expect(pc.lines().map(({ result }) => result)).toEqual(['won', 'drawn', 'drawn']);
    expect(await pc.totals('Ann')).toMatchObject({ won: 1, lost: 0, drawn: 1, streak: 1 });
    expect(await pc.totals('Bo')).toMatchObject({ games: 1, lost: 0, drawn: 1 });
  });

  test('is a first try or a replay for each player apart, on screen too', async () => {
    const pc = createComputer();
    await pc.run(game('Ann', 'Bo'), [DRAW], piped);
    expect(await pc.run(game('Ann', 'Di'), [DRAW], piped)).toContain('A replay for Ann alone');
    expect(await pc.run(game('Cy', 'Bo'), [DRAW], piped)).toContain('A replay for Bo alone');
    expect(replays(pc)).toEqual(['Ann', 'Bo', 'Ann again', 'Di', 'Cy', 'Bo again']);
    expect(pc.lines().map(({ assisted }) => assisted)).toEqual('no no yes no no yes'.split(' '));
  });

  test("stays the second player's first try when it is left and resumed", async () => {
    const pc = createComputer();
    await pc.run(game('Ann', 'Bo'), [DRAW.slice(0, 2)], piped);
    await pc.run(game('Cy', 'Bo'), [DRAW], piped);
    await pc.run('resume --name Ann', [DRAW.slice(3)], piped);
    expect(replays(pc)).toEqual(['Ann', 'Bo', 'Cy', 'Bo again', 'Ann', 'Bo']);
  });
});

test.each(['gridmatch', 'colourcode', 'memory'])("%s --daily is today's daily", async (game) => {
  const pc = createComputer();
  const { state } = await pc.json(`daily ${game}`);
  expect((await pc.json(`${game} --daily`)).state).toEqual(state);
  await pc.run(`${game} --daily --name Ann`, ['solve'], piped);
  await pc.run('--daily --name Bo', [game, 'solve'], piped);
  expect(pc.lines().map(({ day }) => day)).toEqual([MONDAY, MONDAY]);
});

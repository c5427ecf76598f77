import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../src/games/registry.ts';
import { coursePuzzles } from '../../../src/tracks/course/puzzles.ts';
import { createComputer, HOME } from '../../support/computer.ts';
import { recordsOf } from '../../support/deals.ts';
import { lastReply } from '../../support/in-memory.ts';
import { climb } from '../../support/ladder-players.ts';
import { openInMemory } from '../../support/memory-terminal.ts';
import { winningMoves } from '../../support/player.ts';

const RECORDS = `${HOME}/records.txt`;
const LADDER = 'ladder gridmatch --name Ann --json';
/** Three clean wins, which leave room to fall. */
const PAST = [400, 440, 560].map((rated, at) => ({
  options: `rating ${rated}`,
  seed: `s${at}`,
  stars: 3,
  rated,
  try: `earlier-${at}`,
}));
const RATING = 770;

/** Ann in a new rated puzzle, with the moves that win it. */
async function climbing() {
  const computer = createComputer({ [RECORDS]: recordsOf(PAST) });
  const window = await computer.open(LADDER, { piped: true });
  const dealt = lastReply(window.text);
  const moves = await winningMoves(`gridmatch --rating 650 --seed ${dealt.seed}`);
  const type = async (...lines) => lastReply(await window.type(...lines));
  const recorded = async () => (await computer.totals('Ann')).ratings.gridmatch;
  return { computer, window, dealt, moves, type, recorded };
}

describe('a rating', () => {
  test('comes from the records, and chooses the puzzle', async () => {
    const { dealt, recorded } = await climbing();
    expect([dealt.rating, await recorded()]).toEqual([RATING, RATING]);
    expect(Math.abs(dealt.puzzleRating - 650)).toBeLessThanOrEqual(100);
  });

  test.each([
    ['a clean win', (moves) => moves, 1],
    ['a win with a hint', (moves) => ['hint', ...moves], -1],
    ['a win with an undo', (moves) => [moves[0], 'undo', ...moves], -1],
    ['giving up', () => ['solve'], -1],
    ['giving up, and then a win by undo', (moves) => ['solve', 'undo', ...moves], -1],
    ['a move and r', ([first]) => [first, 'r'], -1],
    ['a move and next', ([first]) => [first, 'next'], -1],
    ['a hint and next', () => ['hint', 'next'], -1],
    ['again, and then a clean win', (moves) => [moves[0], 'again', ...moves], -1],
    [
      'r taken back, and then a clean win',
      ([first, ...rest]) => [first, 'r', 'resume', ...rest],
      1,
    ],
    ['r taken back', ([first]) => [first, 'r', 'resume'], 0],
    ['r taken back, and r again', ([first]) => [first, 'r', 'resume', 'r'], -1],
    ['next with no move', () => ['next'], 0],
    ['a move, and another game', ([first]) => [first, 'level 1', 'ladder'], 0],
  ])('after %s moves as the screen says', async (_, lines, direction) => {
    const { moves, type, recorded } = await climbing();
    const { rating, ok } = await type(...lines(moves));
    expect([ok, Math.sign(rating - RATING), rating]).toEqual([true, direction, await recorded()]);
  });

  test('is not changed by a replay', async () => {
    const { moves, type, recorded } = await climbing();
    const { rating } = await type(...moves);
    expect(await type('again', ...moves)).toMatchObject({ status: 'won', rating });
    expect(await type('again', 'solve')).toMatchObject({ status: 'lost', rating });
    expect(await recorded()).toBe(rating);
  });

  test("is each player's own, in each game", async () => {
    const { type } = await climbing();
    expect(await type('ladder colourcode')).toMatchObject({ game: 'colourcode', rating: 400 });
    expect(await type('name Bob', 'ladder gridmatch')).toMatchObject({ rating: 400 });
  });
});

describe('a puzzle that was left', () => {
  async function leftAndResumed() {
    const first = await climbing();
    await first.window.type(first.moves[0], 'x');
    expect(await first.recorded()).toBe(RATING);
    const window = await first.computer.open('ladder --name Ann --json', { piped: true });
    expect(lastReply(window.text)).toMatchObject({ seed: first.dealt.seed, move: 2 });
    return { ...first, window };
  }

  test('goes on, and is still rated', async () => {
    const { window, moves, recorded } = await leftAndResumed();
    await window.type(...moves.slice(1));
    expect(await recorded()).toBeGreaterThan(RATING);
  });

  test('lowers the rating once if it is then thrown away', async () => {
    const { window, recorded, computer } = await leftAndResumed();
    const { rating, puzzleRating } = lastReply(await window.type('r'));
    expect([rating < RATING, puzzleRating < rating, await recorded()]).toEqual([
      true,
      true,
      rating,
    ]);
    expect(await computer.totals('Ann')).toMatchObject({ games: PAST.length + 1 });
  });
});

test('a run that starts from a used seed deals a new puzzle', async () => {
  const computer = createComputer();
  for (let run = 0; run < 6; run++)
    await computer.run('ladder colourcode --name Ann --seed 1', ['solve'], { piped: true });
  expect(new Set(computer.lines().map(({ look }) => look)).size).toBe(6);
});

test('a recording gives the ratings that were on screen', async () => {
  const computer = createComputer({ [RECORDS]: recordsOf(PAST) });
  const seen = await computer.run('ladder --name Ann --record a.transcript', ['solve', 'next']);
  const [change] = /falls by \d+ to \d+/.exec(seen);
  expect(computer.read(`${HOME}/a.transcript`)).toContain(change);
});

test('a finished course leads to the ladder', async () => {
  const solved = GAMES.flatMap((game) =>
    coursePuzzles(game).map(({ number }) => ({ game: game.info.id, puzzle: number, stars: 3 })),
  );
  const computer = createComputer({ [RECORDS]: recordsOf(solved) });
  const window = await computer.open('--name Ann');
  expect(window.text).toMatch(/Ladder[\s\S]*Course/);
  expect(await window.type('course')).toContain("type 'ladder'");
  expect(await window.type('puzzle colourcode 40', 'next')).toContain('Colour Code ladder');
});

test.each([
  ['gridmatch', 4, 100],
  ['colourcode', 15, 80],
])('in %s a stronger player climbs higher, and no deal repeats', async (game, ...strengths) => {
  const [weak, strong] = [
    await climb(game, strengths[0], 20, 1),
    await climb(game, strengths[1], 20, 1),
  ];
  expect(strong.at(-1).rating).toBeGreaterThan(weak.at(-1).rating + 300);
  expect(new Set(weak.map(({ deal }) => deal)).size).toBe(20);
});

test('the full screen shows both ratings, the change and the way on', async () => {
  const screen = openInMemory('ladder --seed 1 --fullscreen --no-animation');
  await screen.until(/GridMatch ladder +puzzle rated 400, your rating 400/);
  screen.type(`:${(await winningMoves('gridmatch --rating 400 --seed 1')).join(' ')}\r`);
  await screen.until('Your rating rises by 160 to 560.');
  screen.type('\r');
  await screen.until(/your rating 560[\s\S]*Move +1/);
});

test('the full screen stops asking for a clean win once a hint is taken', async () => {
  const screen = openInMemory('ladder --seed 1 --fullscreen --no-animation');
  await screen.until('To climb, win');
  screen.type('i');
  await screen.until('It is too late');
});

test.each([
  [[], 2],
  [['Bob', 'Cy', 'Di'], 0],
])('at a prompt, with the other players %j, records draws %i whole charts', async (others, n) => {
  const climbs = ['gridmatch', 'colourcode'].flatMap((game) =>
    PAST.map((line) => ({ ...line, game, try: `${game}-${line.try}` })),
  );
  const lines = [...others.map((name) => ({ name })), ...climbs];
  const window = await createComputer({ [RECORDS]: recordsOf(lines) }).open('--name Ann');
  const shown = await window.type('records');
  expect(shown).toContain('Colour Code: 770 after 3 puzzles, 3 won cleanly\n');
  expect([/770 \|/g, /400 \|/g].map((edge) => shown.match(edge)?.length ?? 0)).toEqual([n, n]);
});

// What the third release stored opens whole. Every figure here is one that it reported itself.
import { mkdirSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { copyOfRelease } from '../support/stored-files.ts';

const storedFiles = () => copyOfRelease('release-3', '2026-04-09');

const KEYS =
  'try resumed replay stars par puzzle day late story rated look discarded unjudged'.split(' ');

describe('the records', () => {
  test('give the same totals, streaks and ratings', async () => {
    const players = await storedFiles().players();
    expect(players).toMatchObject([
      { name: 'Ann', games: 21, won: 16, lost: 3, quit: 2, seconds: 131 },
      { name: 'Bob', games: 8, won: 3, lost: 2, quit: 3, seconds: 50 },
      { name: 'Zoë', games: 5, won: 2, lost: 1, quit: 2, seconds: 22 },
    ]);
    expect(players).toMatchObject([
      { streak: 4, longestStreak: 8, dailyStreak: 4 },
      { streak: 0, longestStreak: 3, dailyStreak: 0 },
      { streak: 1, longestStreak: 1, dailyStreak: 0 },
    ]);
    expect(players.map(({ ratings }) => ratings)).toEqual([
      { gridmatch: 628, colourcode: 592 },
      {},
      { colourcode: 592 },
    ]);
  });

  test('give the same bests', async () => {
    const bests = (await storedFiles().players()).flatMap(({ name, levels }) =>
      levels
        .filter(({ top }) => top)
        .map(({ game, options, top }) => [name, game, options, top.seed, top.measure, top.seconds]),
    );
    expect(bests).toEqual([
      ['Ann', 'colourcode', 'level 3', '2026-04-08', 1, 6],
      ['Ann', 'colourcode', 'level 4', '2026-04-09', 1, 6],
      ['Ann', 'gridmatch', 'level 1', 'course-1-953', 0, 6],
      ['Ann', 'gridmatch', 'level 2', '2026-04-06', 0, 3],
      ['Ann', 'gridmatch', 'level 4', '2026-04-09', 0, 11],
      ['Ann', 'memory', 'level 1', 'z8zt3w', 3, 8],
      ['Ann', 'memory', 'level 1 versus', '1', 0, 8],
      ['Ann', 'memory', 'level 2 classic', '2026-04-07', 6, 14],
      ['Ann', 'memory', 'level 2 versus', '1', 3, 17],
      ['Bob', 'colourcode', 'own picture k3fb7z', 'k3fb7z', 1, 4],
      ['Bob', 'gridmatch', '4x5 3-symbol samegame', '2', 30, 5],
      ['Bob', 'gridmatch', 'level 2', '3', 3, 5],
      ['Bob', 'memory', 'level 1 versus', '1', 3, 8],
      ['Bob', 'memory', 'level 2 versus', '1', 3, 17],
      ['Zoë', 'gridmatch', 'level 2', '2026-04-06', 0, 4],
      ['Zoë', 'gridmatch', 'level 3', '2026-04-08', 4, 6],
    ]);
  });

  test('give the same stars, with one for the puzzle that was lost and then coached', async () => {
    const [{ stars }] = await storedFiles().json('course --name Ann');
    expect(stars.gridmatch.slice(0, 4)).toEqual([3, 2, 1, 0]);
    expect(stars.colourcode.slice(0, 2)).toEqual([1, 0]);
    expect(stars.memory.slice(0, 2)).toEqual([3, 0]);
  });

  test('keep every key of every line', async () => {
    const { read, csvRows } = storedFiles();
    const stored = read('records.txt')
      .match(/^\d.*/gm)
      .map((line) => line.split('\t').slice(10))
      .map((facts) => Object.fromEntries(facts.map((fact) => fact.split('='))));
    expect(new Set(stored.flatMap(Object.keys))).toEqual(new Set(KEYS));

    const exported = (await csvRows()).map((row) =>
      Object.fromEntries(
        KEYS.filter((key) => row[key]).map((key) => [key, row[key].replace(/^'/, '')]),
      ),
    );
    expect(exported).toEqual(stored);
  });
});

test.each([
  ['puzzle', 'c0 b1', { move: 3, seed: 'course-1-1392', state: { left: 8 } }, { puzzle: '2' }],
  ['daily', '4/180 6', { state: { stack: ['1/180'], maxAttempts: 3 } }, { day: "'2026-04-08" }],
  ['code', '2', { seed: 'k3fb7z', state: { stack: ['4/180'] } }, { options: 'own picture k3fb7z' }],
])('%s.save loads its position, and is won as that puzzle', async (name, moves, position, line) => {
  const { json, csvRows } = storedFiles();
  const replies = await json(`--load ${name}.save --name Cy`, moves);
  expect(replies[0]).toMatchObject({ status: 'playing', ...position });
  expect((await csvRows()).at(-1)).toMatchObject({ name: 'Cy', result: 'won', ...line });
});

test('a recording passes after one --update, with the same inputs and boards', async () => {
  await storedFiles().expectRecordingToUpdate(97);
});

describe('the data folder', () => {
  test.each([
    {
      kind: 'killed',
      name: 'Ann',
      game: 'memory',
      position: { seed: '7', move: 6, state: { open: 'a3', pairs: 2 } },
      moves: 'c2 b0 b2 b3 c3 c0 c1',
      line: { stars: '3', assisted: 'no', resumed: '' },
      totals: { games: 22, won: 17, quit: 2, streak: 5 },
    },
    {
      kind: 'rated',
      name: 'Ann',
      game: 'colourcode',
      position: { rating: 592, puzzleRating: 470, state: { stack: ['4/90'] } },
      moves: '2',
      line: { stars: '3', assisted: 'no', rated: '470', look: 'k8zx7jg8fw5h' },
      totals: { games: 21, won: 17, quit: 1, ratings: { colourcode: 695 } },
    },
    {
      kind: 'coached',
      name: 'Bob',
      game: 'gridmatch',
      position: { seed: '3', move: 2, coached: true, state: { left: 16 } },
      moves: 'c2 c0 d0',
      line: { stars: '1', assisted: 'yes', replay: 'yes' },
      totals: { games: 8, won: 4, quit: 2, streak: 0 },
    },
    {
      kind: 'hinted',
      name: 'Bob',
      game: 'colourcode',
      position: { seed: '7', move: 2, state: { stack: ['5'] } },
      moves: '4/180 1/270',
      line: { stars: '1', assisted: 'yes', replay: '' },
      totals: { games: 8, won: 4, quit: 2, streak: 1 },
    },
    {
      kind: 'left',
      name: 'Zoë',
      game: 'gridmatch',
      position: { seed: '1', move: 3, state: { left: 10 } },
      moves: 'c4 d1 d0',
      line: { stars: '3', assisted: 'no', resumed: 'yes' },
      totals: { games: 5, won: 3, quit: 1, streak: 2 },
    },
    {
      kind: 'daily',
      name: 'Zoë',
      game: 'memory',
      position: { seed: '2026-04-09', move: 4, state: { open: 'a1', pairs: 1 } },
      moves: 'a3 a2 b2 b0 c3 b1 c0 b3 d1 c2 d0 d2 d3',
      line: { stars: '3', assisted: 'no', day: "'2026-04-09", story: 'gggggggg' },
      totals: { games: 5, won: 3, quit: 1, dailyStreak: 1 },
    },
  ])('gives the $kind game as it stood, and it counts once', async (unfinished) => {
    const { name, game, position, moves, line, totals } = unfinished;
    const { json, csvRows, player, path } = storedFiles();
    const replies = await json(`resume ${game} --name ${name}`, moves);
    expect(replies[0]).toMatchObject({ game, status: 'playing', ...position });
    expect((await csvRows()).at(-1)).toMatchObject({ name, game, result: 'won', ...line });
    expect(await player(name)).toMatchObject(totals);
    expect(readdirSync(path('data/games'))).toHaveLength(5);
  });

  test("gives the last player's latest game", async () => {
    const [reply] = await storedFiles().json('resume');
    expect(reply).toMatchObject({ game: 'memory', seed: '7', move: 6 });
  });

  test('leads a player to the records that she used, from any folder', async () => {
    const { run, write, read, path, player } = storedFiles();
    // The last player's records would serve too, so they are taken away.
    write('data/settings.txt', read('data/settings.txt').replace(/^records: .*\n/m, ''));
    mkdirSync(path('elsewhere'));
    await run('gridmatch --level 2 --seed 3 --name Zoë -i', 'c2 c2 c0 d0\nx\n', {
      cwd: path('elsewhere'),
    });
    expect(await player('Zoë')).toMatchObject({ games: 6, won: 3 });
  });
});

// What the second release stored opens whole. fixtures/formats/README.md tells how it came about.
import { describe, expect, test } from 'vitest';
import { copyOfRelease } from '../support/stored-files.ts';

const storedFiles = () => copyOfRelease('release-2', '2026-03-04');

describe('the records', () => {
  test('give the same totals and streaks', async () => {
    expect(await storedFiles().players()).toMatchObject([
      { name: 'Ann', games: 10, won: 9, lost: 0, quit: 1, seconds: 10, dailyStreak: 3 },
      { name: 'Zoë', games: 3, won: 1, lost: 1, quit: 1, seconds: 3, dailyStreak: 0 },
    ]);
  });

  test('give the same stars', async () => {
    const [{ stars }] = await storedFiles().json('course --name Ann');
    expect([stars.gridmatch, stars.colourcode, stars.memory].map((all) => all.slice(0, 3))).toEqual(
      [
        [3, 2, 0],
        [1, 0, 0],
        [3, 0, 0],
      ],
    );
  });

  test('keep every key', async () => {
    const lines = await storedFiles().csvRows();
    expect(lines).toHaveLength(14);
    expect(lines[1]).toMatchObject({ par: '0', stars: '2', puzzle: '2' });
    expect(lines[5]).toMatchObject({ par: '7', replay: 'yes' });
    expect(lines[9]).toMatchObject({ day: "'2026-03-03", resumed: 'yes' });
    expect(lines[10]).toMatchObject({ name: 'Zoë', late: 'yes' });
  });
});

test.each([
  ['gridmatch', 'c0 b1', { move: 3, seed: 'course-1-1392', state: { left: 8 } }],
  ['colourcode', '3 1/270', { seed: '2026-03-04', state: { stack: ['5/90'], maxAttempts: 3 } }],
  ['colourcode-under', '1/270', { seed: '7', state: { stack: ['5', '4/180'] } }],
  ['memory', 'b1 a3 c2 b0 b2 b3 c3 c0 c1', { move: 4, state: { open: 'a1', rules: 'classic' } }],
])('%s.save loads its position, and can be won', async (name, moves, position) => {
  const replies = await storedFiles().json(`--load ${name}.save`, moves);
  expect(replies[0]).toMatchObject({ status: 'playing', ...position });
  expect(replies.at(-1).status).toBe('won');
});

test('a --best file is verified, and a search starts from its lines', async () => {
  const { json, run } = storedFiles();
  expect(await run('verify boards.txt best.jsonl --rules samegame')).toMatch(/1154.*1122/s);
  expect(await json('solve boards.txt --rules samegame --best best.jsonl --work 1')).toMatchObject([
    { score: 1154, left: 0 },
    { score: 1122, left: 0 },
  ]);
});

test('a recording passes after one --update, with the same inputs and boards', async () => {
  await storedFiles().expectRecordingToUpdate(37);
});

describe('the data folder', () => {
  test("gives the last player's killed game, with its hint, and it counts once", async () => {
    const { json, players } = storedFiles();
    const replies = await json('resume', 'b1 a3 c2 b0 b2 b3 c3 c0 c1');
    expect(replies[0]).toMatchObject({ game: 'memory', seed: '7', move: 5, state: { open: 'a1' } });
    expect(replies.at(-1).status).toBe('won');
    const [ann] = await players();
    expect(ann).toMatchObject({ name: 'Ann', games: 11, won: 10, quit: 1 });
    expect(ann.recent.at(-1)).toMatchObject({ game: 'memory', result: 'won', assisted: true });
  });

  test('gives the game that was left before it, whose win replaces its quit', async () => {
    const { json, players } = storedFiles();
    await json('resume', 'b1 a3 c2 b0 b2 b3 c3 c0 c1');
    const replies = await json('resume', 'c4 d1 d0');
    expect(replies[0]).toMatchObject({
      game: 'gridmatch',
      seed: '1',
      move: 3,
      state: { left: 10 },
    });
    expect(replies.at(-1).status).toBe('won');
    const [ann] = await players();
    expect(ann).toMatchObject({ name: 'Ann', games: 11, won: 11, quit: 0 });
    expect(ann.recent.at(-1)).toMatchObject({ seed: '1', result: 'won', assisted: false });
  });

  test("gives another player's daily, still as her first try", async () => {
    const { json, players } = storedFiles();
    const replies = await json('resume --name Zoë', '3 1/270');
    expect(replies[0]).toMatchObject({ seed: '2026-03-04', state: { stack: ['5/90'] } });
    expect(replies.at(-1)).toMatchObject({ status: 'won', stars: 3 });
    const zoe = (await players()).find(({ name }) => name === 'Zoë');
    expect(zoe).toMatchObject({ games: 3, won: 2, quit: 0, dailyStreak: 1 });
  });
});

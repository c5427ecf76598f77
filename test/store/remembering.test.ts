// What one run leaves for the next: the player, and a game with all that was done in it.
import { expect, test } from 'vitest';
import { createComputer, DATA, HOME } from '../support/computer.ts';
import { DAILY, FREE, MEMORY, recordsOf } from '../support/deals.ts';

test("Enter is the last player, with that player's records, in any folder", async () => {
  const pc = createComputer();
  await pc.run('memory --seed 7', ['Ann', MEMORY.first]);
  const text = await pc.run('memory --seed 7', ['', MEMORY.win], { folder: '/school' });
  expect(text).toContain('Enter for Ann');
  expect(pc.lines()).toMatchObject([{ result: 'quit' }, { name: 'Ann', result: 'won' }]);
});

test('a player who has no record yet is welcomed back without a contradiction', async () => {
  const pc = createComputer();
  await pc.run(FREE.args);
  const { text } = await pc.open('');
  expect(text).toContain('Ann');
  expect(text).not.toContain('no previous players');
});

test('a move list neither reads nor writes the data folder', async () => {
  const pc = createComputer({ [`${HOME}/moves.txt`]: 'resume\nseed 3\nb0\n' });
  await pc.run(FREE.args, [FREE.first]);
  expect(await pc.run(`${FREE.args} --script moves.txt`)).toContain('no unfinished game');
  expect(pc.unfinished()).toEqual([{ player: 'Ann', seed: '1', moves: 1 }]);
});

test('a name never becomes a path', async () => {
  const pc = createComputer();
  await pc.run('memory --seed ../7 --name ../../x', ['a0']);
  expect(pc.savePaths()).toEqual([expect.stringMatching(`^${DATA}/games/[\\w.]+$`)]);
});

test('a game counts once when the name is typed in another case', async () => {
  const pc = createComputer();
  await pc.run(FREE.args, [FREE.first]);
  await pc.run('resume --name ANN', [FREE.rest]);
  expect((await pc.json('records')).players).toMatchObject([{ games: 1, won: 1 }]);
});

test('a resumed game has its undone moves', async () => {
  const pc = createComputer();
  await pc.run(FREE.args, ['b1 a0 undo']);
  await pc.run('resume', ['redo', 'c4 d1 d0']);
  expect(pc.lines().at(-1)).toMatchObject({ result: 'won', assisted: 'yes', stars: '2' });
});

test('a daily that was killed goes on, and a fresh start is a replay', async () => {
  const pc = createComputer();
  await (await pc.open(DAILY.args)).type(DAILY.first);
  const window = await pc.open(DAILY.args);
  expect(window.move()).toBe(2);
  await window.type('again', DAILY.win);
  expect(pc.lines()).toMatchObject([{ result: 'quit' }, { result: 'won', replay: 'yes' }]);
});

test('a puzzle that needs no seed, left with the second release, resumes and counts once', async () => {
  const left = { game: 'colourcode', options: 'picture sunset', seed: '0', result: 'quit' };
  const pc = createComputer({
    [`${HOME}/records.txt`]: recordsOf([{ ...left, puzzle: 1 }]),
    [`${DATA}/games/z2rq2k-my900ch1-v5ne7b.save`]: `Matchbox save 1
# player: Ann
# records: ${HOME}/records.txt
# earlier: 0
# time: 1798566421317
# when: 2026-12-29 17:47:01
# seconds: 0
# puzzle: 1
game: colourcode
seed: 0
option picture: sunset
moves: 2
end
`,
  });
  await pc.run('resume --name Ann', ['3']);
  expect(await pc.totals('Ann')).toMatchObject({ games: 1, won: 1, streak: 1 });
});

test('with nothing to resume, it says what there is', async () => {
  const pc = createComputer();
  const nobody = await pc.open('resume', { piped: true });
  expect([nobody.status, nobody.errors()]).toEqual([2, expect.stringContaining('matchbox daily')]);
  await pc.run(FREE.args, [FREE.first]);
  expect((await pc.open('resume --name Bob')).errors()).toContain('Ann');
});

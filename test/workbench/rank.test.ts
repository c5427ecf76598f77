import { expect, test } from 'vitest';
import { formatRow } from '../../src/store/records/format.ts';
import { filesWith, runInMemory } from '../support/in-memory.ts';

const USUAL = {
  game: 'memory',
  options: 'level 1',
  seed: '7',
  result: 'won',
  moves: 9,
  seconds: 30,
};
const at = (minute) => `2026-01-01 10:${String(minute).padStart(2, '0')}:00`;
const line = (name, measure, more = {}) =>
  `${formatRow({ ...USUAL, when: at(30), name, measure, assisted: false, ...more })}\n`;

async function rank(contents, flags = '--seed 7') {
  const files = filesWith(
    Object.fromEntries(contents.map((lines, number) => [`${number}.txt`, lines.join('')])),
  );
  const paths = contents.map((_, number) => `${number}.txt`).join(' ');
  const { out } = await runInMemory(`rank ${flags} ${paths} --json`, [], { files });
  return JSON.parse(out).ranking.map(({ name, result, measure }) => `${name} ${result} ${measure}`);
}

test('wins go by measure and then time, before losses, games left and assisted games', async () => {
  const lines = [
    line('helped', 3, { assisted: true }),
    line('left', 1, { result: 'quit' }),
    line('loser', 2, { result: 'lost' }),
    line('slow', 5, { seconds: 99 }),
    line('quick', 5),
    line('best', 4, { seconds: 500 }),
    line('other', 3, { seed: '77' }),
    'Old\t\t3\n',
  ];
  expect((await rank([lines])).map((entry) => entry.split(' ')[0]).join(' ')).toBe(
    'best quick slow loser left helped',
  );
});

test('a SameGame goes by its score, won or lost', async () => {
  const samegame = { game: 'gridmatch', options: '15x15 samegame' };
  const lines = [line('Ann', 1100, samegame), line('Bob', 2000, { ...samegame, result: 'lost' })];
  expect(await rank([lines])).toEqual(['Bob lost 2000', 'Ann won 1100']);
});

test('the first try counts, in whichever file and however the name is cased', async () => {
  const home = [line('ZOË', 3, { when: at(40) }), line('Bob', 6), line('bob', 3)];
  const school = [line('Zoe\u0308', 8, { when: at(10) }), line('Bob', 9, { options: 'level 2' })];
  const expected = ['Bob won 6', 'Zoe\u0308 won 8', 'Bob won 9'];
  expect(await rank([home, school])).toEqual(expected);
  expect(await rank([school, home, home])).toEqual(expected);
});

test('a resumed game counts once, and a fresh start is no second chance', async () => {
  const left = line('Ann', 1, { result: 'quit', when: at(10) });
  const leftAgain = line('Ann', 2, { result: 'quit', when: at(20), resumed: true });
  const finished = line('Ann', 5, { resumed: true });
  expect(await rank([[left, leftAgain, finished]])).toEqual(['Ann won 5']);
  expect(await rank([[left], [left, finished]])).toEqual(['Ann won 5']);
  expect(await rank([[left, finished], [left]])).toEqual(['Ann won 5']);
  expect(await rank([[finished], [left]])).toEqual(['Ann won 5']);
  expect(await rank([[left, line('Ann', 3)]])).toEqual(['Ann quit 1']);
  expect(await rank([[left, line('Ann', 3, { resumed: true, replay: true })]])).toEqual([
    'Ann quit 1',
  ]);
});

test('--daily covers the daily puzzles and the deals of a game with --daily', async () => {
  const files = filesWith();
  await runInMemory('memory --daily --name Ann', ['a0'], { files });
  await runInMemory('daily memory --name Bob', ['a0'], { files });
  await runInMemory('daily memory --name Cy --date 2025-12-31', ['a0'], { files });
  const names = async (flags) =>
    JSON.parse((await runInMemory(`rank ${flags} --json`, [], { files })).out).ranking.map(
      ({ name }) => name,
    );
  expect(await names('--daily')).toEqual(['Ann', 'Bob']);
  expect(await names('--daily --date 2025-12-31')).toEqual(['Cy']);
});

test('each file that cannot be used is named, and the rest are ranked', async () => {
  const files = filesWith({
    'a.txt': `${line('Ann', 5)}${line('Bob', 'many')}`,
    'b.png': '\0\0\0\n'.repeat(20),
  });
  const { status, out, err } = await runInMemory('rank --seed 7 b.png a.txt c.txt', [], { files });
  expect([status, out]).toEqual([2, expect.stringContaining('1.  Ann')]);
  expect(err).toMatch(/in b\.png: .*\n.*a\.txt, line 2: .*\n.*in c\.txt: .*no such file/);
});

test("a name's control codes stay text", async () => {
  const files = filesWith({ 'records.txt': line('\x1b[2JAnn', 5) });
  const { out } = await runInMemory('rank --seed 7', [], { files });
  expect([out.includes('Ann'), out.includes('\x1b')]).toEqual([true, false]);
});

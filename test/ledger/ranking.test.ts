import { expect, test } from 'vitest';
import { HEADER } from '../../src/store/records/format.ts';
import { CLEARING, filesWith, jsonReplies, runInMemory, SMALL } from '../support/in-memory.ts';

/** Ann's records, from rows of `seed result left seconds facts`. */
function recordsOf(options, ...rows) {
  const lines = rows.map((row, at) => {
    const [seed, result, left, seconds, ...facts] = row.split(' ');
    const fields = [seed, result, 9, left, seconds, 'no', ...facts];
    return `2025-05-0${at + 1} 10:00:00\tAnn\tgridmatch\t${options}\t${fields.join('\t')}\n`;
  });
  return filesWith({ 'records.txt': HEADER + lines.join('') });
}

test.each([
  ['a win at par 31 beats a loss at 19', ['a lost 19 50 par=4', 'b won 31 90 par=31'], 'b', 'a'],
  ['nearer to par beats fewer left', ['a lost 9 50 par=0', 'b lost 12 90 par=10'], 'b', 'a'],
  ['a tie goes to the faster', ['a won 0 50 par=0', 'b won 3 40 par=3', 'c won 0 40'], 'b', 'a'],
  ['an older win has no par, and is at it', ['a lost 5 9 par=4', 'b won 31 90'], 'b', 'a'],
  ['an older loss counts as if par were 0', ['a lost 6 50', 'b lost 9 90 par=2'], 'a', 'a'],
])('%s, and `best` stays the fewest left', async (_, rows, top, best) => {
  const [{ players }] = await jsonReplies('records', [], { files: recordsOf('8x10', ...rows) });
  expect(players[0].levels[0]).toMatchObject({ seed: best, top: { seed: top } });
});

test('the trend has a bar that is longer nearer to par, with the date and the seed', async () => {
  const files = recordsOf('8x10', 'a lost 30 50 par=6', 'b lost 14 70 par=2', 'c won 31 90 par=31');
  expect((await runInMemory('records Ann', [], { files })).out).toContain(
    [
      '    2025-05-01  lost  |#             0:50  24 over par  seed a',
      '    2025-05-02  lost  |#######       1:10  12 over par  seed b',
      '    2025-05-03  won   |############  1:30  at par       seed c',
    ].join('\n'),
  );
});

test.each([
  ['a faster win', true, 'a won 0 500 par=0'],
  ['a slower win that leaves fewer', false, 'a won 3 1 par=3'],
])('%s is a new best: %s', async (_, isBest, row) => {
  const files = recordsOf('4x5 3-symbol', row);
  const { out } = await runInMemory(`${SMALL} --name Ann`, CLEARING, { files });
  expect(out.includes('A new best')).toBe(isBest);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../../src/base/result.ts';
import { runSync } from '../../src/base/task.ts';
import { HEADER } from '../../src/store/records/format.ts';
import { foldRecords, readRecords } from '../../src/store/records/read.ts';
import { createSummaries } from '../../src/store/records/summary.ts';

const oneOf = fc.constantFrom;
const sometimes = (...fields) => oneOf('', '', ...fields.map((field) => `\t${field}`));
const line = fc
  .tuple(
    oneOf('2026-01-01 12:00:00\t'),
    oneOf('Ann', 'ANN', 'Zoë', 'Voilà', 'Ann ', 'Ann\u00a0', 'A"n', "'=A", 'A\\x2d', 'A\0', '名'),
    oneOf('\tmemory\tlevel 1', '\tgridmatch\t8x10'),
    oneOf('\tk3', '\tk4'),
    oneOf('\twon', '\tlost', '\tquit', '\tquit', '\tdrawn'),
    oneOf('\t8\t-5\t22\tno'),
    sometimes('par=4', 'par=4.5'),
    sometimes('stars=0', 'stars=3', 'stars=31'),
    sometimes('puzzle=7', 'puzzle=07'),
    sometimes('day=2026-01-01', 'replay=yes', 'a note'),
    sometimes('resumed=yes'),
    oneOf('\n', '\n', '\n', '\r\n', '\r', '\n\n'),
  )
  .map((parts) => parts.join(''));

/** The warnings and the players. With `scans` off, every line goes to the full parser. */
function summarise(bytes, pieceSize, scans) {
  function* read() {
    for (let at = 0; at < bytes.length; at += pieceSize)
      yield ok(bytes.subarray(at, at + pieceSize));
  }
  const files = { kindOf: () => 'file', read };
  const summaries = createSummaries();
  const batches = readRecords(files, 'file', () => undefined, scans ? summaries.scan : undefined);
  return [runSync(foldRecords(batches, summaries)), summaries.players()];
}

test('a scan gives the same players and warnings as the full parser', () => {
  const lines = fc.array(line, { maxLength: 40, size: 'max' });
  const encoding = oneOf('utf8', 'utf8', 'latin1', 'utf16le');
  fc.assert(
    fc.property(lines, encoding, fc.integer({ min: 2, max: 2000 }), (rows, name, pieceSize) => {
      const bytes = Buffer.from(HEADER + rows.join(''), name);
      expect(summarise(bytes, pieceSize, true)).toEqual(summarise(bytes, pieceSize, false));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a scan takes the lines that we write, and stops at any other', () => {
  const ours =
    '2026-01-01 12:00:00\tAnn\tmemory\tlevel 1\tk3\tquit\t8\t5\t22\tno\tpar=4\tstars=0\n';
  expect(createSummaries().scan(`${ours}${ours}Bob\t\t3\n${ours}`, 0)).toEqual({
    end: 2 * ours.length,
    lines: 2,
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatRows } from '../../../src/games/gridmatch/board.ts';
import { parseBoards } from '../../../src/games/gridmatch/board-file.ts';
import { FILE_VARIANTS } from '../../support/file-variants.ts';
import { filesWith, jsonReplies, runInMemory, unwrap } from '../../support/in-memory.ts';
import { FIXTURES } from '../../support/process.ts';

const SAMPLE = readFileSync(join(FIXTURES, 'boards', 'sample.txt'), 'utf8');
const read = (text) =>
  unwrap(parseBoards(text.split('\n'))).map((board) => formatRows(board).join(' '));
const boardIn = async (content) =>
  (await jsonReplies('gridmatch --board b.txt', [], { files: filesWith({ 'b.txt': content }) }))[0]
    .state.board;

describe('a board file', () => {
  test.each([
    ['spaces', '# - +\n- - @'],
    ['commas', '#,-,+,\n-,-,@,\n,,,'],
    ['tabs', '#\t-\t+\t\n-\t-\t@'],
    ['semicolons and quotes', '"#";-;+\n-;-;"@"'],
    ['indentation, comments and empty lines', '\n\n  ; note\n  #-+  \n; between\n\t--@\n\n'],
  ])('may have %s', (_, text) => {
    expect(read(text)).toEqual(['#-+ --@']);
  });

  test.each(Object.keys(FILE_VARIANTS))('saved with %s is the same board', async (way) => {
    expect(await boardIn(FILE_VARIANTS[way](SAMPLE))).toEqual(SAMPLE.trim().split('\n'));
  });

  test('takes a row that begins with #, - or + for a row', () => {
    expect(read('###\n---\n+++\n\n0 1 2')).toEqual(['### --- +++', '012']);
  });

  test('takes semicolons for symbols unless they part the cells of every row', () => {
    expect(read('a;a\na;a\naaa')).toEqual(['a;a a;a aaa']);
  });

  test('keeps its own symbols and size', () => {
    expect(read('....\nAe\u0301..\n🍎Aé.')).toEqual(['.... Aé.. 🍎Aé.']);
  });

  test('may hold Same Game IDs, a board to a line', () => {
    expect(read('3x2c3s2:0,1,2,3,3,2\n2x1c2s1:1,2')).toEqual(['.12 332', '12']);
  });

  test.each([
    ['the sample', SAMPLE, ['a0', 'c0']],
    ['wide symbols', '🍎🍐🍐\n🍎🍎🍐\n李🍐李\n', ['a0']],
  ])('may be pasted from our screen in mid-game, prompt and all: %s', async (_, board, moves) => {
    const files = filesWith({ 'b.txt': board });
    const { out } = await runInMemory('gridmatch --board b.txt', moves, { files });
    const { state } = (await jsonReplies('gridmatch --board b.txt', moves, { files })).at(-1);
    expect(await boardIn(out.slice(out.lastIndexOf('Removed'), out.lastIndexOf('-->')))).toEqual(
      state.board,
    );
    // All that was printed holds a board for each move, and nothing else that is one.
    expect([await boardIn(out), read(out).length]).toEqual([state.board, moves.length + 1]);
  });

  test.each([
    ['ragged rows', '; one\n@@@\n@@', 3, /2 squares, but the row above has 3/],
    ['a floating square', '@@@\n@@@\n@.@', 2, /column 1 is floating/],
    ['an empty column', '@.@\n@.@', 2, /Column 1 is empty/],
    ['too many symbols', 'abcde\nfghij', 2, /limit is 8/],
    ['too many columns', '@'.repeat(31), 1, /26 rows by 30 columns/],
    ['too many rows', '@\n'.repeat(27), 27, /26 rows by 30 columns/],
    ['a title', 'My board\n@@@', 1, /'My' is not one symbol/],
    ['a control code', '@@\x1b', 1, /not a printable symbol/],
    ['a framed row missing', '  A | @ @ | A\n  C | @ @ | C', 2, /Row B should come here/],
    ['a framed row cut short', '  A | @ @ | A\n  B | @ @', 2, /not whole/],
    ['a framed row out of line', '  A | @  @ | A', 1, /out of line/],
    ['an ID with too few numbers', '2x2c2s2:1,1,1', 1, /needs 4 numbers; this has 3/],
    ['an ID with a wrong number', '2x1c2s2:1,x', 1, /'x' is not a colour/],
    ['an ID too large', '99999x99999c2s2:1', 1, /too large/],
  ])('with %s is refused with its file, line and cause', async (_, text, line, cause) => {
    for (const args of ['gridmatch --board b.txt', 'solve b.txt']) {
      const { out, err, status } = await runInMemory(args, [], {
        files: filesWith({ 'b.txt': text }),
      });
      expect({ out, status }).toEqual({ out: '', status: 2 });
      expect(err).toContain(`b.txt, line ${line}: `);
      expect(err).toMatch(cause);
    }
  });

  test.each([
    ['; nothing', /no board/],
    ['@#@', /no move to make/],
  ])('that holds %s cannot be played', async (text, cause) => {
    const { err, status } = await runInMemory('gridmatch --board b.txt', [], {
      files: filesWith({ 'b.txt': text }),
    });
    expect([status, cause.test(err)]).toEqual([2, true]);
  });
});

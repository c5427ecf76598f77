import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { formatSquare, parseSquare } from '../../../src/base/square.ts';
import { boardFromRows, buildBoard, formatRows } from '../../../src/board/board.ts';
import { initialPosition, isOver, legalMoves, play } from '../../../src/board/rules.ts';
import { describeRefusal } from '../../../src/games/gridmatch/text.ts';
import { unwrap } from '../../support/in-memory.ts';

const at = (rows, rules = 'standard') => initialPosition(boardFromRows(rows.split(' ')), rules);
const tried = (position, square) => play(position, unwrap(parseSquare([square])).move);
const after = (position, ...squares) =>
  squares.reduce((now, square) => unwrap(tried(now, square)), position);
const shown = ({ board }) => formatRows(board).join(' ');

describe('a move', () => {
  test.each([
    [
      'removes a group joined through sides, and squares above fall',
      '#+- @@+ -@#',
      'b0',
      '..- #.+ -+#',
    ],
    ['leaves a like square that touches only at a corner', '@#+ #@@ +@-', 'b1', '@.. #.+ +#-'],
    ['closes an empty column by sliding the rest left', '#@+ -@# +@-', 'c1', '#+. -#. +-.'],
    ['closes several columns at once', '@#@- @@@+', 'a0', '.-.. #+..'],
    ['moves nothing sideways when a row empties', '#+- @@@ +-#', 'b2', '... #+- +-#'],
    [
      'moves nothing sideways when a column half empties',
      '@#+ @-# @#+ #+-',
      'a0',
      '.#+ .-# .#+ #+-',
    ],
  ])('%s', (_, before, square, expected) => {
    expect(shown(after(at(before), square))).toBe(expected);
  });

  test.each([
    ['b0', 'b0 is in a group of 2; it takes a group of 3 or more.'],
    ['a2', 'a2 stands alone; it takes a group of 3 or more.'],
    ['a0', 'a0 is empty.'],
    ['c0', 'c0 is off the board: rows run from a to b, columns from 0 to 2.'],
    ['a3', 'a3 is off the board: rows run from a to b, columns from 0 to 2.'],
  ])('at %s is refused', (square, reason) => {
    expect(describeRefusal(tried(at('..# @@+'), square).reason)).toBe(reason);
  });

  test('never joins the two ends of a row', () => {
    expect(isOver(at('#+@ @-@ +#-'))).toBe(true);
  });
});

test('the moves are one square of each group', () => {
  expect([...legalMoves(at('@@#+ @##+ --#+'))].map(formatSquare)).toEqual(['a0', 'a2', 'a3']);
  expect([...legalMoves(at('@@#+ @##+ --#+', 'samegame'))].map(formatSquare)).toEqual([
    'a0',
    'a2',
    'a3',
    'c0',
  ]);
});

describe('SameGame', () => {
  test('a group of n scores (n-2) squared, and clearing adds 1000', () => {
    expect(after(at('@@@@@##', 'samegame'), 'a0').score).toBe(9);
    expect(after(at('@@@@@##', 'samegame'), 'a0', 'a0').score).toBe(1009);
  });

  test('at the end each symbol with n squares left costs (n-2) squared', () => {
    // Five # cost 9, four + cost 4, one - costs 1, and the @ that are gone cost nothing.
    expect(after(at('#+#+#+#+#-@@@', 'samegame'), 'a10').score).toBe(1 - 9 - 4 - 1);
  });

  test('the standard rules keep no score', () => {
    expect(after(at('@@@@@'), 'a0').score).toBe(0);
  });
});

test.each(['standard', 'samegame'])(
  'a %s game is over just when no square can be played',
  (rules) => {
    for (let seed = 0; seed < 100; seed++) {
      const random = createRandom(seed);
      const board = buildBoard({ height: 4, width: 5, symbols: 3 }, () => random.below(3));
      const squares = Array.from({ length: 20 }, (_, at) => ({ row: at % 4, column: at >> 2 }));
      for (let position = initialPosition(board, rules); position; ) {
        const next = squares.map((square) => play(position, square)).filter(({ ok }) => ok);
        expect(isOver(position)).toBe(next.length === 0);
        expect(legalMoves(position).length === 0).toBe(next.length === 0);
        position = next.length > 0 ? random.pick(next).value : undefined;
      }
    }
  },
);

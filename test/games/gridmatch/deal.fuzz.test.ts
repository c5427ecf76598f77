import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { initialPosition, MIN_GROUP, play, RULES } from '../../../src/board/rules.ts';
import { clearableBoard } from '../../../src/games/gridmatch/clearable.ts';
import { deal, play as type } from '../../../src/index.ts';
import { IS_LONG } from '../../support/fuzz.ts';
import { unwrap } from '../../support/in-memory.ts';

const boardOf = (seed, options = {}) => deal('gridmatch', String(seed), options).state.board;

/** The share of neighbouring squares that are alike. */
function clumping(boards) {
  const pairs = boards.flatMap((rows) =>
    rows.flatMap((row, i) =>
      [...row].flatMap((symbol, j) =>
        [row[j + 1], rows[i + 1]?.[j]].filter(Boolean).map((other) => other === symbol),
      ),
    ),
  );
  return pairs.filter(Boolean).length / pairs.length;
}

describe('a random deal', () => {
  test('draws the four symbols with equal chances', () => {
    const squares = Array.from({ length: 200 }, (_, seed) => boardOf(seed).join('')).join('');
    for (const symbol of '@#-+')
      expect((squares.split(symbol).length - 1) / squares.length).toBeCloseTo(0.25, 1.6);
  });

  test('always has a move, however unlikely one is', () => {
    for (let seed = 0; seed < 50; seed++)
      expect(deal('gridmatch', String(seed), { size: '1x3', symbols: 8 }).legal).toEqual(['a0']);
  });
});

describe('a clearable deal', () => {
  const deals = IS_LONG ? 1000 : 60;

  test(`is cleared by its solution, for ${deals} deals of mixed sizes`, () => {
    for (let seed = 0; seed < deals; seed++) {
      const random = createRandom(seed, 'sizes');
      const [rows, columns] = IS_LONG || seed % 20 === 0 ? [26, 30] : [8, 8];
      const height = 1 + random.below(rows);
      const shape = {
        height,
        width: Math.max(Math.ceil(3 / height), 1 + random.below(columns)),
        symbols: 2 + random.below(7),
      };
      const rules = random.pick(RULES);
      const { board, moves } = clearableBoard(shape, MIN_GROUP[rules], random);
      expect(board.columns.flat()).toHaveLength(shape.height * shape.width);
      const end = moves.reduce(
        (position, move) => unwrap(play(position, move)),
        initialPosition(board, rules),
      );
      expect(end.board.columns, JSON.stringify(shape)).toEqual([]);
    }
  });

  test('has about as many like neighbours as a random one, which has a quarter', () => {
    expect(
      clumping(Array.from({ length: 60 }, (_, seed) => boardOf(seed, { clearable: true }))),
    ).toBeLessThan(0.275);
  });

  test('is cleared by following the hints, even where it is too large to search', () => {
    let position = deal('gridmatch', '1', { clearable: true, size: '14x20', symbols: 6 });
    while (position.status === 'playing') position = type(position, type(position, 'hint').hint);
    expect([position.status, position.state.left]).toEqual(['won', 0]);
  });
});

// A released deal must never change. If one of these fails, mend the code and not the test.
describe('the deal of a seed is pinned', () => {
  test('as a board', () => {
    expect(boardOf('7').join(' ')).toMatchInlineSnapshot(
      `"+--@-@+#++ +++#+#-@-@ @#++-+@+#@ ++-#+++#+# #-@++@-+#@ ++@#++-+-# @+#+#-+++- --@@@#+-@#"`,
    );
  });

  test('for every kind of board', () => {
    const kinds = [
      {},
      { rules: 'samegame' },
      { size: '26x30', symbols: 8 },
      { clearable: true },
      { clearable: true, size: '3x9', symbols: 7 },
      { clearable: true, rules: 'samegame' },
    ];
    const digest = (options) =>
      createHash('sha256')
        .update(['0', '1e3', 'Zoë', '2026-01-01'].map((seed) => boardOf(seed, options)).join())
        .digest('hex')
        .slice(0, 12);
    expect(kinds.map(digest).join(' ')).toMatchInlineSnapshot(
      `"da981b2af23a 0bab7e708cd7 363733c561b3 dab9314ce0b3 08926e710f61 fcb830204db7"`,
    );
  });

  test('and so are the seeds that r draws from it', () => {
    expect(
      ['r', 'r r', 'r r r'].map((line) => type(deal('gridmatch', '7'), line).seed).join(' '),
    ).toMatchInlineSnapshot(`"e7jz3w n7aq2m t5jh9n"`);
  });
});

import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { formatRows } from '../../../src/board/board.ts';
import { gridmatch } from '../../../src/games/gridmatch/game.ts';
import { IS_LONG } from '../../support/fuzz.ts';
import { drive } from '../../support/game.ts';
import {
  canClear,
  chanceOf,
  fromRows,
  isLargest,
  movesOf,
  without,
} from '../../support/gridmatch/plain.ts';
import { unwrap } from '../../support/in-memory.ts';

const game = drive(gridmatch);
const SEEDS = IS_LONG ? 1000 : 8;
const dealt = (level, seed) => game.deal(seed, { level: String(level) });
const dealsOf = (level, count) => Array.from({ length: count }, (_, seed) => dealt(level, seed));

describe.each([
  { level: 1, size: [4, 4, 3], band: [0.3, 0.7] },
  { level: 2, size: [4, 5, 3], band: [0.12, 0.3] },
  { level: 3, size: [5, 6, 3], band: [0.04, 0.12] },
  { level: 4, size: [6, 7, 3], band: [0.01, 0.04] },
  { level: 5, size: [6, 8, 4], band: [0.002, 0.01] },
  { level: 6, size: [8, 10, 4], band: undefined },
])('level $level', ({ level, size, band }) => {
  test(`keeps its promises for ${SEEDS} seeds`, () => {
    const deals = dealsOf(level, SEEDS);
    for (const [seed, state] of deals.entries()) {
      const { height, columns, symbols } = state.board;
      expect([height, columns.length, symbols.length]).toEqual(size);
      const end = state.plan.moves.reduce((now, move) => unwrap(game.play(now, move)).state, state);
      expect([end.board.columns, game.outcome(end).won], `seed ${seed}`).toEqual([[], true]);

      const board = fromRows(formatRows(state.board));
      if (level > 1) expect(canClear(board, isLargest), `seed ${seed}`).toBe(false);
      if (!band) continue;
      const chance = chanceOf(board);
      expect(chance, `seed ${seed}`).toBeGreaterThan(band[0]);
      expect(chance, `seed ${seed}`).toBeLessThan(band[1]);
    }
    const different = new Set(deals.map(({ board }) => formatRows(board).join()));
    expect(different.size).toBeGreaterThanOrEqual(0.95 * SEEDS);
  });
});

test.runIf(IS_LONG)('fresh random games clear level 6 under 0.002 of the time', () => {
  const random = createRandom('fresh trials');
  const clears = (board) => {
    const moves = movesOf(board);
    return moves.length > 0 ? clears(without(board, random.pick(moves))) : board.length === 0;
  };
  const games = dealsOf(6, 200).flatMap(({ board }) =>
    Array.from({ length: 100 }, () => clears(fromRows(formatRows(board)))),
  );
  expect(games.filter(Boolean).length / games.length).toBeLessThan(0.002);
});

// A released deal must never change. If this fails, mend the code and not the test.
test('the deals of each level are pinned', () => {
  const boards = [1, 2, 3, 4, 5, 6].flatMap((level) =>
    ['0', 'Zoë', '2026-01-01'].map((seed) => formatRows(dealt(level, seed).board).join(' ')),
  );
  expect(boards).toMatchInlineSnapshot(`
    [
      "---- --#- #@@- #@--",
      "@### @@@# ---@ ###-",
      "@--@ @--# -### ---@",
      "#---- -##-- --##@ #@@#@",
      "-##-# ##-@- -##@@ ###@-",
      "@-#-@ #@@@@ ##@#@ -@###",
      "##-@-@ @@-### @-@-## #####- -@@@--",
      "--@##- ----#- ---### ###@@- -#@#@-",
      "##@--- @###@# #--#-# #@-@@- #@@@--",
      "--#--@@ @-##-#@ @@@-#-# -@#-@-- -###--@ ###@--@",
      "--##### --#@-@# -@@-##- @-@#@-# -@#@@-@ @-@@@##",
      "@---#@- -@@##@# @#-@#-@ @@--##@ ---#-@@ @-@@#@#",
      "###+--@- @##@##@- @+-+##-@ @+@+@@#@ @-@-@+#@ --++-@-@",
      "#@-+@+#@ +-@-##@+ ###-++++ +#@##@+@ -#+++@+# -+-###+#",
      "-+--##@# +#@@#+#+ #+##+-#- #+#+@+#+ -#@#@##@ #+-#@++@",
      "-@-@@+@-@@ -@-++++#-@ ##@+-#@+-# @#@-@+@#-@ @-#@@#@#-@ -+@+-##-@# +#@#+@-#-- #@#+-@@-##",
      "--#-+-+##+ -#+#@+-#-+ #--#+#@@+# +--+##@++@ #@#-#-@#-- @-+@-@+#-@ -++-@#+#@- --@@-+#@--",
      "@#-@+#-@+- #-@@++@@#+ --+@-+#+#@ +-#-@@-+-@ +---#@@#+- #+@-@@---- ###@#++@+@ +@@++@#-#-",
    ]
  `);
});

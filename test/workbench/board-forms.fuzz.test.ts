// A board in any documented form is read as itself or refused, and never read as another.
import { expect, test } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { formatRows } from '../../src/board/board.ts';
import { parseBoards } from '../../src/workbench/board-file/reader.ts';
import { describeBoardError } from '../../src/workbench/board-file/text.ts';
import { OWN_SYMBOLS, randomForm, randomGrid } from '../support/board-forms.ts';
import { RUNS } from '../support/fuzz.ts';

const FILES = Math.max(300, RUNS / 100);
const ALPHABETS = ['01234567', '12345678', 'ABCDEFGH', 'abcdefgh', 'RGBYOP', 'XYZUVW', OWN_SYMBOLS];
const RUNS_OF_LABELS = ['0123456789012', '1234567890123', 'abcdefghijklm', 'ABCDEFGHIJKLM'];

const sizeOf = (grid) => `${grid.length}x${grid[0].length}`;
const symbolsIn = (grid) => new Set(grid.flat().filter((cell) => cell !== '.')).size;
const PLAIN_SIZES = [
  (grid) => `${grid.length} ${grid[0].length}`,
  (grid) => `${grid[0].length} ${grid.length}`,
  (grid) => `${grid.length} ${grid[0].length} ${symbolsIn(grid)}`,
];

/** The edges whose squares happen to count as labels do, alone or after a label in the corner. */
function countingEdges(grid) {
  const counts = (cells) =>
    RUNS_OF_LABELS.some((run) => [0, 1].some((at) => run.startsWith(cells.join(''), at)));
  const column = (at) => grid.map((cells) => cells.at(at));
  const eitherWay = (cells) => counts(cells) || counts(cells.toReversed());
  return {
    above: counts(grid[0]),
    below: counts(grid.at(-1)),
    left: eitherWay(column(0)),
    right: eitherWay(column(-1)),
  };
}

/** Labels on one edge, with squares that count on the opposite one, leave two boards of one size. */
function hasTwinOfItsSize(grid, { edges }) {
  const opposite = { above: 'below', below: 'above', left: 'right', right: 'left' };
  const counting = countingEdges(grid);
  // So does a top row that repeats the size, with labels below.
  const repeatsSize =
    grid[0].length === 3 &&
    grid[0].slice(0, 2).toSorted().join() === ['3', String(grid.length)].toSorted().join();
  if (repeatsSize && edges.includes('below')) return true;
  return edges.some((edge) => !edges.includes(opposite[edge]) && counting[opposite[edge]]);
}

/** Calls `check` on random files of one to three boards. `read` fails on any other boards. */
function forRandomFiles(alphabet, check) {
  const random = createRandom('board forms', alphabet);
  for (let file = 0; file < FILES; file++) {
    const grids = Array.from({ length: random.pick([1, 1, 1, 2, 3]) }, () =>
      randomGrid(random, alphabet),
    );
    const form = randomForm(random);
    const count = random.below(5) === 0 ? [String(grids.length)] : [];
    const hasGaps = random.below(3) > 0;
    function read(size) {
      const gap = hasGaps || !size ? [''] : [];
      const boards = grids.map((grid) => [
        ...(size ? [size(grid)] : []),
        ...form.write(grid),
        ...gap,
      ]);
      const lines = [...count, ...boards.flat()];
      const result = parseBoards(lines);
      const text = lines.join('\n');
      if (result.ok)
        expect(result.value.map(formatRows), text).toEqual(
          grids.map((grid) => grid.map((cells) => cells.join(''))),
        );
      return { text, refusal: result.ok ? undefined : describeBoardError(result.reason) };
    }
    check({ grids, form, read, random });
  }
}

test.each(ALPHABETS)('a board of %s is read as itself, or refused with its size', (alphabet) => {
  forRandomFiles(alphabet, ({ grids, read }) => {
    const { text, refusal } = read();
    if (alphabet === OWN_SYMBOLS) expect(refusal, text).toBeUndefined();
    else if (refusal) expect(refusal, text).toMatch(new RegExp(grids.map(sizeOf).join('|')));
  });
});

test.each(ALPHABETS)('a board of %s under its size, as 3x5, is read as itself', (alphabet) => {
  forRandomFiles(alphabet, ({ grids, form, read }) => {
    const { text, refusal } = read(sizeOf);
    if (refusal && grids.some((grid) => hasTwinOfItsSize(grid, form)))
      expect(refusal, text).toContain('readings of the same size');
    else expect(refusal, text).toBeUndefined();
  });
});

test.each(ALPHABETS)('a board of %s under its size, as 3 5, is never another', (alphabet) => {
  forRandomFiles(alphabet, ({ grids, read, random }) => {
    const { text, refusal } = read(random.pick(PLAIN_SIZES));
    // Such a size can be a row of digits, and does not say which of its numbers is the height.
    const countsByLuck = grids.some((grid) => Object.values(countingEdges(grid)).includes(true));
    if (refusal && (/\d/.test(alphabet) || countsByLuck)) expect(refusal, text).toMatch(/\dx\d/);
    else expect(refusal, text).toBeUndefined();
  });
});

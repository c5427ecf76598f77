import { layersOf } from '../../../src/games/colourcode/deal.ts';
import { cellsShown, MIN_SHOWN } from '../../../src/games/colourcode/fairness.ts';
import { CLEAR, cellAt, countCells, overlay, SIZE } from '../../../src/games/colourcode/picture.ts';
import { findStack } from '../../../src/games/colourcode/solver.ts';
import { boxTiles } from '../../../src/games/colourcode/tiles.ts';

/** The unfinished stacks that are kept at each height. */
const BEAM = 1500;
const LAST = SIZE - 1;

/** The cell that each symmetry pairs with a cell. */
export const SYMMETRIES = {
  mirror: (row, column) => [row, LAST - column],
  diagonal: (row, column) => [LAST - column, LAST - row],
  turn: (row, column) => [LAST - row, LAST - column],
};

/**
 * Stacks that make symmetric pictures, the cleanest first. They grow from the top down, because
 * no lower tile can mend two inks that break the symmetry.
 */
export function symmetricStacks(height, opposite) {
  const box = boxTiles();
  const lays = box.flatMap(({ name, faces }) =>
    faces.map((face, turn) => ({ name, face, written: turn ? `${name}/${90 * turn}` : name })),
  );
  const countPairs = (picture, where) =>
    countCells((...cell) => where(cellAt(picture, ...cell), cellAt(picture, ...opposite(...cell))));
  const clashes = (a, b) => a !== b && a !== CLEAR && b !== CLEAR;
  // A picture that a shorter stack has made is not kept again.
  const seen = new Set();

  function* extend(above) {
    for (const lay of lays) {
      if (above.lays.some(({ name }) => name === lay.name)) continue;
      const picture = overlay([lay.face, above.picture]);
      if (seen.has(picture.join()) || countPairs(picture, clashes) > 0) continue;
      seen.add(picture.join());
      const unpaired = countPairs(picture, (a, b) => a !== b);
      yield { lays: [lay, ...above.lays], picture, unpaired, cost: clutter(picture) + unpaired };
    }
  }

  let beam = [{ lays: [], picture: overlay([]) }];
  for (let layer = 0; layer < height; layer++) {
    const stacks = beam.flatMap((above) => [...extend(above)]);
    beam = stacks.sort((a, b) => a.cost - b.cost).slice(0, BEAM);
  }
  return beam
    .filter(({ unpaired }) => unpaired === 0)
    .map((found) => found.lays.map(({ written }) => written).join(' '))
    .filter((stack) => faultOf(stack, box) === undefined);
}

/** Why a stack would not be a fair puzzle, if it would not. */
export function faultOf(stack, hand) {
  const layers = layersOf(stack, hand);
  if (Math.min(...cellsShown(layers)) < MIN_SHOWN) return 'a tile barely shows';
  const shorter = findStack({ hand, target: overlay(layers), height: layers.length - 1 });
  return shorter && 'a shorter stack makes it';
}

/** The length of the borders inside a picture, less a reward for each ink. */
function clutter(picture) {
  const borders = (down, across) =>
    countCells(
      (i, j) =>
        cellAt(picture, i, j) !== (picture[i + down]?.[j + across] ?? cellAt(picture, i, j)),
    );
  return borders(1, 0) + borders(0, 1) - 12 * new Set(picture.join('')).size;
}

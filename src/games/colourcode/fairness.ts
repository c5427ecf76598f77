// Whether a person can make out the tiles in a picture. Changing a figure here would change deals.
import { type Cells, countOf, inkedCells, loneCells } from './cells.ts';
import { CLEAR, type Picture } from './picture.ts';
import type { Ink } from './tiles.ts';

/** A tile as it is laid. */
interface Layer {
  readonly ink: Ink;
  readonly cells: Cells;
}

/** How many cells each tile must add to the picture, so that the tile can be recognised. */
export const MIN_SHOWN = 6;
/** The cells of a lower tile that other inks must hide, so that the order matters. */
const MIN_HIDDEN = 4;
/** Lone cells of ink read as noise, not as part of a shape. */
const MAX_SPECKS = 2;

/** Whether the layers, bottom first, make clean shapes that overlap, each with enough in view. */
export function readsWell(layers: readonly Layer[]): boolean {
  const patches = visiblePatches(layers);
  const specks = [...patches.values()].reduce((all, patch) => all | loneCells(patch), 0n);
  const isOverlapped = ({ ink, cells }: Layer): boolean =>
    countOf(cells & ~(patches.get(ink) ?? 0n), MIN_HIDDEN) === MIN_HIDDEN;
  return (
    countOf(specks, MAX_SPECKS + 1) <= MAX_SPECKS &&
    layers.every((_, at) => countOf(addedBy(layers, at), MIN_SHOWN) === MIN_SHOWN) &&
    layers.slice(0, -1).every(isOverlapped)
  );
}

/** Where each ink shows. */
export function visiblePatches(layers: readonly Layer[]): ReadonlyMap<Ink, Cells> {
  const patches = new Map<Ink, Cells>();
  let covered = 0n;
  for (const { ink, cells } of layers.toReversed()) {
    patches.set(ink, (patches.get(ink) ?? 0n) | (cells & ~covered));
    covered |= cells;
  }
  return patches;
}

/** For each face of a stack, how many cells would change if it were left out. */
export function cellsShown(faces: readonly Picture[]): number[] {
  const layers = faces.map(layerOf);
  return layers.map((_, at) => countOf(addedBy(layers, at)));
}

function layerOf(face: Picture): Layer {
  return { ink: face.join('').replaceAll(CLEAR, '').charAt(0) as Ink, cells: inkedCells(face) };
}

function addedBy(layers: readonly Layer[], at: number): Cells {
  const { ink, cells } = layers[at] as Layer;
  const shown = layers.slice(at + 1).reduce((rest, above) => rest & ~above.cells, cells);
  const sameBelow = layers
    .slice(0, at)
    .reduce((same, below) => (below.ink === ink ? same | below.cells : same & ~below.cells), 0n);
  return shown & ~sameBelow;
}

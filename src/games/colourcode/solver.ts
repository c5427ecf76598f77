import { ALL_CELLS, type Cells, cellsWhere, inkedCells } from './cells.ts';
import { type Picture, type Rotation, TURNS } from './picture.ts';
import { containsTile, type Hand, type PlacedTile, pictureOf, type Stack } from './stack.ts';
import type { Ink } from './tiles.ts';

/** One way to lay a tile, measured against the target. */
export interface Piece {
  readonly layer: PlacedTile;
  readonly inked: Cells;
  /** The cells where the tile's ink differs from the target, which a higher tile must hide. */
  readonly clashes: Cells;
}

export interface Problem {
  readonly hand: Hand;
  readonly target: Picture;
  /** The most tiles that the stack may have. */
  readonly height: number;
  /** Tiles that are laid already, and stay at the bottom. */
  readonly base?: Stack;
  /** The turns allowed; all four unless given. */
  readonly turns?: readonly Rotation[];
}

/**
 * A stack that makes the target, or undefined if there is none. The search is exact, and
 * goes on to the next stack for as long as `accept` refuses them.
 *
 * It works from the top down, because nothing hides the top tile: all its ink must be in the
 * target, which few tiles manage. The cells that it covers are then settled, and the tile below
 * need only agree with the target in the cells that are still open.
 */
export function findStack(
  problem: Problem,
  accept: (stack: Stack) => boolean = () => true,
): Stack | undefined {
  const { hand, target, height, base = [], turns = TURNS } = problem;
  const start = pictureOf(hand, base).join('');
  const wrong = cellsWhere(target, (cell, at) => cell !== start[at]);
  const patches = patchesOf(hand, target);
  const pieces = piecesOf(hand, turns, patches).filter(
    ({ layer }) => !containsTile(base, layer.tile),
  );

  function search(above: Stack, open: Cells): Stack | undefined {
    const unsettled = wrong & open;
    if (unsettled === 0n) {
      const stack = [...base, ...above];
      return accept(stack) ? stack : undefined;
    }

    // Each ink that is still missing takes a tile of its own.
    const missing = [...patches.values()].filter((patch) => (patch & unsettled) !== 0n).length;
    if (base.length + above.length + Math.max(1, missing) > height) return undefined;

    for (const piece of pieces) {
      const { layer, inked } = piece;
      if (!fits(piece, open) || containsTile(above, layer.tile)) continue;
      const found = search([layer, ...above], open & ~inked);
      if (found) return found;
    }
    return undefined;
  }
  return search([], ALL_CELLS);
}

/** Whether a piece agrees with the target in the open cells, and settles at least one. */
export function fits({ inked, clashes }: Piece, open: Cells): boolean {
  return (clashes & open) === 0n && (inked & open) !== 0n;
}

/** Where the target shows each ink of the hand. */
export function patchesOf(hand: Hand, target: Picture): ReadonlyMap<Ink, Cells> {
  const inks = [...new Set(hand.map(({ ink }) => ink))];
  return new Map(inks.map((ink) => [ink, cellsWhere(target, (cell) => cell === ink)]));
}

/** Every different way to lay each tile. Of turns that look alike, only the least is kept. */
export function piecesOf(
  hand: Hand,
  turns: readonly Rotation[],
  patches: ReadonlyMap<Ink, Cells>,
  cellsOf: (face: Picture) => Cells = inkedCells,
): Piece[] {
  return hand.flatMap(({ ink, faces }, at) => {
    const pieces: Piece[] = [];
    for (const turn of turns) {
      const inked = cellsOf(faces[turn]);
      if (pieces.some((piece) => piece.inked === inked)) continue;
      const clashes = inked & ~(patches.get(ink) ?? 0n);
      pieces.push({ layer: { tile: at + 1, turn }, inked, clashes });
    }
    return pieces;
  });
}

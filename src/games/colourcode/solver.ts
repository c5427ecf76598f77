import { CLEAR, type Picture, type Rotation, TURNS } from './picture.ts';
import { containsTile, type Hand, type PlacedTile, pictureOf, type Stack } from './stack.ts';
import type { Ink } from './tiles.ts';

/** A set of cells, one bit each. */
type Cells = bigint;

/** One way to lay a tile, measured against the target. */
interface Piece {
  readonly layer: PlacedTile;
  readonly inked: Cells;
  /** Where its ink is not the target's, so that a higher tile has to hide it. */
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
  const goal = target.join('');
  const start = pictureOf(hand, base).join('');
  const wrong = cellsWhere(goal, (cell, at) => cell !== start[at]);
  const patches = new Map<Ink, Cells>();
  for (const { ink } of hand) {
    if (!patches.has(ink))
      patches.set(
        ink,
        cellsWhere(goal, (cell) => cell === ink),
      );
  }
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

    for (const { layer, inked, clashes } of pieces) {
      const fits = (clashes & open) === 0n && (inked & open) !== 0n;
      if (!fits || containsTile(above, layer.tile)) continue;
      const found = search([layer, ...above], open & ~inked);
      if (found) return found;
    }
    return undefined;
  }
  return search(
    [],
    cellsWhere(goal, () => true),
  );
}

/** Every different way to lay each tile. Of turns that look alike, only the least is kept. */
function piecesOf(
  hand: Hand,
  turns: readonly Rotation[],
  patches: ReadonlyMap<Ink, Cells>,
): Piece[] {
  return hand.flatMap(({ ink, faces }, at) => {
    const pieces: Piece[] = [];
    for (const turn of turns) {
      const inked = cellsWhere(faces[turn].join(''), (cell) => cell !== CLEAR);
      if (pieces.some((piece) => piece.inked === inked)) continue;
      const clashes = inked & ~(patches.get(ink) ?? 0n);
      pieces.push({ layer: { tile: at + 1, turn }, inked, clashes });
    }
    return pieces;
  });
}

function cellsWhere(cells: string, wanted: (cell: string, at: number) => boolean): Cells {
  let bits = '0b';
  for (let at = 0; at < cells.length; at++) bits += wanted(cells.charAt(at), at) ? '1' : '0';
  return BigInt(bits);
}

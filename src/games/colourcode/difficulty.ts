// How simple players fare on a puzzle. Both work from the top tile down, as the solver does.
import { ALL_CELLS, type Cells, countOf, inkedCells } from './cells.ts';
import type { Picture, Rotation } from './picture.ts';
import { fits, type Piece, patchesOf, piecesOf } from './solver.ts';
import type { Hand } from './stack.ts';

interface Posed {
  readonly hand: Hand;
  readonly target: Picture;
  readonly needed: number;
  readonly turns: readonly Rotation[];
}

/**
 * False if a player who always takes a tile that fits and settles the most open cells runs out of
 * tiles, however ties are broken. `goal` is the target's inked cells.
 */
export function greedyMayWin(all: readonly Piece[], goal: Cells, needed: number): boolean {
  const mayWin = (pieces: readonly Piece[], open: Cells, room: number): boolean => {
    if ((goal & open) === 0n) return true;
    if (room === 0) return false;
    const fitting = pieces.filter((piece) => fits(piece, open));
    const gains = fitting.map(({ inked }) => countOf(inked & open));
    const most = Math.max(...gains);
    return fitting.some(
      (piece, at) =>
        gains[at] === most && mayWin(without(pieces, piece), open & ~piece.inked, room - 1),
    );
  };
  return mayWin(all, ALL_CELLS, needed);
}

/**
 * The trials that a patient player makes to find a right stack, as the mean over every order of
 * trying the tiles. A trial is one tile, at one turn, held under those placed so far.
 */
export function meanTrials({ hand, target, needed, turns }: Posed): number {
  const goal = inkedCells(target);
  const search = (
    pieces: readonly Piece[],
    open: Cells,
    room: number,
  ): [solves: boolean, trials: number] => {
    if ((goal & open) === 0n) return [true, 0];
    if (room === 0) return [false, 0];
    let [right, rightTrials, wrongTrials] = [0, 0, 0];
    for (const piece of pieces) {
      const [solves, below] = fits(piece, open)
        ? search(without(pieces, piece), open & ~piece.inked, room - 1)
        : [false, 0];
      if (solves) [right, rightTrials] = [right + 1, rightTrials + 1 + below];
      else wrongTrials += 1 + below;
    }
    // A wrong piece comes before all the right ones in one order out of `right + 1`.
    return [right > 0, wrongTrials / (right + 1) + (right > 0 ? rightTrials / right : 0)];
  };
  return search(piecesOf(hand, turns, patchesOf(hand, target)), ALL_CELLS, needed)[1];
}

/** The pieces of the other tiles. */
function without(pieces: readonly Piece[], { layer }: Piece): Piece[] {
  return pieces.filter((piece) => piece.layer.tile !== layer.tile);
}

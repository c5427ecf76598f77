// The method as `help` prints it, for a player who has no solver. Each step narrows a list of moves.
import { groupsOf, movesOf, without } from './plain.ts';

export const straysOf = (board) =>
  groupsOf(board)
    .filter((group) => group.length < 3)
    .flat();

export const countOf = (board, symbol) =>
  board.flat().filter((square) => square.symbol === symbol).length;

export const symbolsOf = (board) => [...new Set(board.flat().map(({ symbol }) => symbol))];

const hasTooFew = (board) => symbolsOf(board).some((symbol) => countOf(board, symbol) < 3);

/** The moves with the lowest cost. */
export function lowest(moves, cost) {
  const costs = moves.map(cost);
  const least = Math.min(...costs);
  return moves.filter((_, at) => costs[at] === least);
}

/** Whether some other move would bring a stray into this group. */
function isAwaited(board, group) {
  const strays = straysOf(board);
  const joins = (later) =>
    later.some((square) => group.includes(square)) &&
    later.some((square) => strays.includes(square));
  return movesOf(board).some(
    (other) => !other.includes(group[0]) && movesOf(without(board, other)).some(joins),
  );
}

/** One or two of a symbol is worse than any number of strays. */
const costOf = (board) => (hasTooFew(board) ? 1000 : 0) + straysOf(board).length;

export const countEach = (board, moves) =>
  lowest(moves, (group) => Number(hasTooFew(without(board, group))));

export const fewestStrays = (board, moves) =>
  lowest(moves, (group) => straysOf(without(board, group)).length);

export const letWait = (board, moves) => lowest(moves, (group) => Number(isAwaited(board, group)));

/** Counts both again after the best next move. Where there is none, the game's end is counted. */
export const lookFurther = (board, moves) =>
  lowest(moves, (group) => {
    const after = without(board, group);
    const next = movesOf(after).map((second) => without(after, second));
    return next.length > 0 ? Math.min(...next.map(costOf)) : after.length && 1000 + costOf(after);
  });

/** The moves that are left after each of these steps in turn. */
export const follow = (board, steps) =>
  steps.reduce((moves, step) => step(board, moves), movesOf(board));

export const METHOD = [countEach, lookFurther, fewestStrays, letWait];

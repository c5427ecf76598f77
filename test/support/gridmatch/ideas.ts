// What the boards of each chapter of the course were chosen for. docs/developers/courses.md lists it.
import {
  canClear,
  chanceOf,
  crossesGap,
  groupsOf,
  isLargest,
  isWithin,
  movesOf,
  splitsGroup,
  without,
} from './plain.ts';

const bottomOf = (group) => Math.min(...group.map(({ y }) => y));

/** The first moves that keep the board clearable, and those that do not. */
function openings(board) {
  const known = new Map();
  const moves = movesOf(board);
  const good = moves.filter((group) => chanceOf(without(board, group), known) > 0);
  return { good, bad: moves.filter((group) => !good.includes(group)) };
}

/** Whether the board is cleared by always taking a largest group, however ties are broken. */
export function largestAlwaysClears(board) {
  const largest = movesOf(board).filter((group, _, moves) => isLargest(group, board, moves));
  if (largest.length === 0) return board.length === 0;
  return largest.every((group) => largestAlwaysClears(without(board, group)));
}

/** Whether every clearing takes this group whole, and only after more squares have joined it. */
function mustGrow(board, dealt) {
  return !canClear(board, (group) => group.length <= dealt.length || !isWithin(dealt, group));
}

export const NEEDS = {
  'Falling squares'(board) {
    const dealt = groupsOf(board);
    const wasDealt = (group) => dealt.some((whole) => isWithin(group, whole));
    return !canClear(board, (group) => wasDealt(group) || crossesGap(board, group));
  },

  'Order matters'(board) {
    const { good, bad } = openings(board);
    const winsSecond = (first, second) => {
      const after = without(board, first);
      const same = movesOf(after).find((group) => isWithin(second, group));
      return same?.length === second.length && chanceOf(without(after, same)) > 0;
    };
    return good.every((first) => bad.some((second) => winsSecond(first, second)));
  },

  'Closing columns'(board) {
    return !canClear(board, (group) => !crossesGap(board, group));
  },

  'Let the big group wait'(board) {
    const [big, next] = movesOf(board).sort((a, b) => b.length - a.length);
    return big.length >= next.length + 2 && mustGrow(board, big);
  },

  'Look after the strays'(board) {
    const { good, bad } = openings(board);
    const isLow = (group) => bottomOf(group) === 0;
    return bad.length >= 2 && good.every(isLow) && !bad.some(isLow);
  },

  'Keep partners together'(board) {
    const { good, bad } = openings(board);
    const isAboveBad = (group) => bad.every((other) => bottomOf(other) < bottomOf(group));
    return bad.length >= 3 && good.every((group) => bottomOf(group) >= 3 && isAboveBad(group));
  },

  'Save the rare symbol'(board) {
    const squares = board.flat();
    const [rare, next] = [...new Set(squares.map(({ symbol }) => symbol))]
      .map((symbol) => squares.filter((square) => square.symbol === symbol))
      .sort((a, b) => a.length - b.length);
    const tempting = movesOf(board).filter((group) => isWithin(group, rare));
    if (tempting.length !== 1 || rare.length + 3 > next.length) return false;
    return mustGrow(board, tempting[0]);
  },

  'Break a group'(board) {
    return openings(board).good.every((group) => splitsGroup(board, group));
  },
};

// For each chapter of the course, whether a board needs its idea. docs/developers/courses.md lists them.
import { canClear, chanceOf, groupsOf, isLargest, movesOf, without } from './plain.ts';

const isWithin = (part, whole) => part.every((square) => whole.includes(square));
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

/** Whether a column that has closed was dealt between two of the group's squares. */
function crossesGap(group) {
  const columns = new Set(group.map(({ x }) => x));
  return Math.max(...columns) - Math.min(...columns) >= columns.size;
}

export const NEEDS = {
  'Falling squares'(board) {
    const dealt = groupsOf(board);
    const wasDealt = (group) => dealt.some((whole) => isWithin(group, whole));
    return !canClear(board, (group) => wasDealt(group) || crossesGap(group));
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
    return !canClear(board, (group) => !crossesGap(group));
  },

  'Leave the big group'(board) {
    const [big, next] = movesOf(board).sort((a, b) => b.length - a.length);
    return big.length >= next.length + 2 && mustGrow(board, big);
  },

  'Work from the bottom'(board) {
    const { good, bad } = openings(board);
    const isLow = (group) => bottomOf(group) === 0;
    return bad.length >= 2 && good.every(isLow) && !bad.some(isLow);
  },

  'Work from the top'(board) {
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
    const breaksAnother = (group) => {
      const after = groupsOf(without(board, group));
      return movesOf(board).some(
        (other) => !isWithin(other, group) && !after.some((to) => isWithin(other, to)),
      );
    };
    return openings(board).good.every(breaksAnother);
  },
};

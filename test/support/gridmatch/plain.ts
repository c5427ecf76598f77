// GridMatch written the slow and obvious way. It imports nothing, so that it can check the dealer.

/** Columns of squares, bottom first. A square remembers where it was dealt. */
export function fromRows(rows) {
  return [...rows[0]].map((_, x) => rows.toReversed().map((row, y) => ({ symbol: row[x], x, y })));
}

/** Every set of joined squares, however small, in no special order. */
export function groupsOf(board) {
  const seen = new Set();
  const joined = (x, y, symbol) => {
    const square = board[x]?.[y];
    if (square?.symbol !== symbol || seen.has(square)) return [];
    seen.add(square);
    return [square].concat(
      joined(x + 1, y, symbol),
      joined(x - 1, y, symbol),
      joined(x, y + 1, symbol),
      joined(x, y - 1, symbol),
    );
  };
  return board
    .flatMap((column, x) => column.map(({ symbol }, y) => joined(x, y, symbol)))
    .filter((group) => group.length > 0);
}

export const movesOf = (board) => groupsOf(board).filter((group) => group.length >= 3);

export function without(board, group) {
  return board
    .map((column) => column.filter((square) => !group.includes(square)))
    .filter((column) => column.length > 0);
}

/** The probability that picking among the groups with equal odds clears the board. */
export function chanceOf(board, known = new Map()) {
  if (board.length === 0) return 1;
  const key = board.map((column) => column.map(({ symbol }) => symbol).join('')).join(' ');
  if (!known.has(key)) {
    const chances = movesOf(board).map((group) => chanceOf(without(board, group), known));
    known.set(
      key,
      chances.reduce((sum, chance) => sum + chance / chances.length, 0),
    );
  }
  return known.get(key);
}

/** Whether some game clears the board using only moves that `allows(group, board, moves)`. */
export function canClear(board, allows, failed = new Set()) {
  if (board.length === 0) return true;
  const key = board.map((column) => column.map(({ x, y }) => `${x},${y}`)).join(' ');
  if (failed.has(key)) return false;
  failed.add(key);
  const moves = movesOf(board);
  return moves.some(
    (group) => allows(group, board, moves) && canClear(without(board, group), allows, failed),
  );
}

export const isLargest = (group, _, moves) => moves.every(({ length }) => length <= group.length);

export const isWithin = (part, whole) => part.every((square) => whole.includes(square));

/** Whether a group of a later position lies across a column of this one that has since closed. */
export function crossesGap(board, group) {
  const columns = new Set(group.map((square) => board.findIndex((it) => it.includes(square))));
  return Math.max(...columns) - Math.min(...columns) >= columns.size;
}

/** Whether taking this group leaves the squares of another no longer all joined. */
export function splitsGroup(board, group) {
  const after = groupsOf(without(board, group));
  return movesOf(board).some(
    (other) => !isWithin(other, group) && !after.some((to) => isWithin(other, to)),
  );
}

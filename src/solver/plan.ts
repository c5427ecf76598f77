import { type Square, topLeftmost } from '../base/square.ts';
import { squaresLeft } from '../board/board.ts';
import { groupAt } from '../board/groups.ts';
import { type BoardState, play, type RuleSet } from '../board/rules.ts';

/** A way to finish a game, and its result. */
export interface Plan {
  readonly left: number;
  /** The final score, counting what the position had already. */
  readonly score: number;
  /** True only if no better result exists. */
  readonly proven: boolean;
  /** Each is the first square of its group, in reading order. */
  readonly moves: readonly Square[];
}

/** A way to finish a game, as a search finds it. */
export interface MoveSequence {
  /** More is better: the points gained, or under the standard rules minus the squares left. */
  readonly value: number;
  /** Each is a column times 32, plus a level above the floor. */
  readonly moves: readonly number[];
  /** Whether columns are counted from the right. */
  readonly mirrored: boolean;
}

/** Any real line beats this one. */
export const NO_SEQUENCE: MoveSequence = { value: -(2 ** 31), moves: [], mirrored: false };

/** How much worse one result is than another, in squares or points. */
export function regret(result: Plan, best: Plan, rules: RuleSet): number {
  return rules === 'samegame' ? best.score - result.score : result.left - best.left;
}

/** Plays a line by the plain rules, so every figure that a user sees comes from them. */
export function planOf(start: BoardState, line: MoveSequence, proven: boolean): Plan {
  const { position, squares } = followMoves(start, line);
  return { left: squaresLeft(position.board), score: position.score, proven, moves: squares };
}

/** Where the moves of a line lead, and the square that names each. */
export function followMoves(
  start: BoardState,
  line: Omit<MoveSequence, 'value'>,
): { position: BoardState; squares: Square[] } {
  let position = start;
  const squares = line.moves.map((move) => {
    const { board } = position;
    const column = line.mirrored ? board.columns.length - 1 - (move >> 5) : move >> 5;
    const square = { row: board.height - 1 - (move & 31), column };
    position = playFound(position, square);
    return topLeftmost(groupAt(board, square));
  });
  return { position, squares };
}

/** Plays a move that a search found. An illegal one is a fault in the solver. */
export function playFound(position: BoardState, square: Square): BoardState {
  const played = play(position, square);
  if (!played.ok) throw new Error(`The solver made an illegal move: ${played.reason.kind}`);
  return played.value;
}

/** A plan as a search would have found it. */
export function sequenceOf(start: BoardState, { moves, left, score }: Plan): MoveSequence {
  return {
    value: start.rules === 'samegame' ? score - start.score : -left,
    moves: moves.map(({ row, column }) => column * 32 + start.board.height - 1 - row),
    mirrored: false,
  };
}

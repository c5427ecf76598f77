// The lines of a `solve --best` file: one JSON object a board, in the boards' order.
import { createHash } from 'node:crypto';
import { err, ok, type Result } from '../../../base/result.ts';
import type { Task } from '../../../base/task.ts';
import { formatSquare, type Square } from '../../square.ts';
import { type Board, formatRows, squaresLeft } from '../board.ts';
import { initialPosition, legalMoves, play, type RuleSet } from '../rules.ts';
import { type Solution, sequenceOf, solutionOf } from '../solver/solution.ts';
import { advance, type IllegalMove, startAttempt, verdictOf } from '../verify/attempt.ts';
import { parseSolutionLine } from '../verify/solution-file.ts';

export type BestLineError =
  | { readonly kind: 'notJson' | 'otherBoard' | 'unfinished' | 'tooMany' }
  | { readonly kind: 'otherRules'; readonly rules: string }
  | { readonly kind: 'illegal'; readonly move: IllegalMove };

/** The keys of `solve --json`. */
export function toAnswer({ left, score, proven, moves }: Solution): object {
  return { left, score, proven, moves: moves.map(formatSquare) };
}

export function formatBestLine(solution: Solution, board: Board, rules: RuleSet): string {
  return JSON.stringify({ ...toAnswer(solution), rules, board: hashOf(board) });
}

/** Replays one line. Its figures are not trusted, and `solve --json` leaves out the last two keys. */
export function parseBestLine(
  text: string,
  board: Board | undefined,
  rules: RuleSet,
): Result<Solution, BestLineError> {
  const parsed = parseSolutionLine(text, 'square');
  if (!parsed.ok || parsed.value.kind !== 'whole') return err({ kind: 'notJson' });
  const keys = JSON.parse(text.trim()) as { rules?: unknown; board?: unknown };
  if ((keys.rules ?? rules) !== rules)
    return err({ kind: 'otherRules', rules: String(keys.rules) });
  if (!board) return err({ kind: 'tooMany' });
  if (keys.board !== undefined && keys.board !== hashOf(board)) return err({ kind: 'otherBoard' });

  const written = parsed.value.moves;
  const { illegal, finished, ...result } = verdictOf(
    advance(startAttempt(board, rules), written, 0),
  );
  if (illegal) return err({ kind: 'illegal', move: illegal });
  if (!finished) return err({ kind: 'unfinished' });
  // Replaying names each group by its first square, as every answer does.
  const start = initialPosition(board, rules);
  const moves = written.map(({ place }) => place as Square);
  return ok(solutionOf(start, sequenceOf(start, { ...result, moves, proven: false }), false));
}

/** Any whole game, found with no search. It holds a board's place until the search reaches it. */
export function* anyLine(board: Board, rules: RuleSet): Task<Solution> {
  let position = initialPosition(board, rules);
  const moves: Square[] = [];
  for (let [move] = legalMoves(position); move; [move] = legalMoves(position)) {
    const played = play(position, move);
    if (!played.ok) break;
    position = played.value;
    moves.push(move);
  }
  yield;
  return { left: squaresLeft(position.board), score: position.score, proven: false, moves };
}

function hashOf(board: Board): string {
  return createHash('sha256').update(formatRows(board).join('\n')).digest('hex').slice(0, 12);
}

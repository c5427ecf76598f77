// The lines of a `solve --best` file: one JSON object a board, in the boards' order.
import { createHash } from 'node:crypto';
import { err, ok, type Result } from '../../base/result.ts';
import { formatSquare, type Square } from '../../base/square.ts';
import type { Task } from '../../base/task.ts';
import { type Board, formatRows, squaresLeft } from '../../board/board.ts';
import { initialPosition, legalMoves, play, type RuleSet } from '../../board/rules.ts';
import { type Plan, planOf, sequenceOf } from '../../solver/plan.ts';
import { attempt, type IllegalMove } from '../verify/attempt.ts';
import { movesInJson, parseJson } from '../verify/paragraphs.ts';

export type BestLineError =
  | { readonly kind: 'notJson' | 'otherBoard' | 'unfinished' | 'tooMany' }
  | { readonly kind: 'otherRules'; readonly rules: string }
  | { readonly kind: 'illegal'; readonly move: IllegalMove };

/** The keys of `solve --json`. */
export function toAnswer({ left, score, proven, moves }: Plan): object {
  return { left, score, proven, moves: moves.map(formatSquare) };
}

/** A board's line. Of the `old` line, the keys that are not ours are kept as they were written. */
export function formatBestLine(plan: Plan, board: Board, rules: RuleSet, old = '{}'): string {
  const ours = { ...toAnswer(plan), rules, board: hashOf(board) };
  const others = membersOf(old).filter(
    (member) => !Object.keys(JSON.parse(`{${member}}`)).every((key) => Object.hasOwn(ours, key)),
  );
  return `{${[JSON.stringify(ours).slice(1, -1), ...others].join(',')}}`;
}

/**
 * * Reads and grades one line. `isExact` says that its figures are the true ones; only then is its
 * `proven` kept. `solve --json` leaves out `rules` and `board`.
 */
export function parseBestLine(
  text: string,
  board: Board | undefined,
  rules: RuleSet,
): Result<{ plan: Plan; isExact: boolean }, BestLineError> {
  const keys = parseJson(text.trim()) as Record<string, unknown>;
  const written = movesInJson(keys, 0, 'square');
  if (!written) return err({ kind: 'notJson' });
  if ((keys.rules ?? rules) !== rules)
    return err({ kind: 'otherRules', rules: String(keys.rules) });
  if (!board) return err({ kind: 'tooMany' });
  if (keys.board !== undefined && keys.board !== hashOf(board)) return err({ kind: 'otherBoard' });

  const { illegal, finished, left, score } = attempt(board, rules, written);
  if (illegal) return err({ kind: 'illegal', move: illegal });
  if (!finished) return err({ kind: 'unfinished' });
  const isExact = keys.left === left && keys.score === score;
  // Playing the moves names each group by its first square, as every answer does.
  const start = initialPosition(board, rules);
  const moves = written.map(({ place }) => place as Square);
  const sequence = sequenceOf(start, { left, score, moves, proven: false });
  return ok({ plan: planOf(start, sequence, isExact && keys.proven === true), isExact });
}

/**
 * Any whole game, found with no search. It fills a board's line until the search reaches the board.
 */
export function* anyLine(board: Board, rules: RuleSet): Task<Plan> {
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

/** The text of each `"key":value` of a JSON object. Parsing it would round a long number. */
function membersOf(object: string): string[] {
  const members: string[] = [];
  let [depth, start] = [0, object.indexOf('{') + 1];
  for (const { 0: token, index } of object.matchAll(/"(?:[^"\\]|\\.)*"|[[\]{},]/g)) {
    if (depth === 1 && (token === ',' || token === '}')) {
      members.push(object.slice(start, index).trim());
      start = index + 1;
    }
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
  }
  return members;
}

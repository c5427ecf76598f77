// Why a move is a mistake.
import type { Square } from '../../../base/square.ts';
import type { Task } from '../../../base/task.ts';
import { type BoardState, MIN_GROUP } from '../../../board/rules.ts';
import type { Plan } from '../../../solver/plan.ts';
import type { Why } from '../../reviewer.ts';
import {
  type Cells,
  keyOf,
  POSITIONS_PER_SLICE,
  SEARCH_CELLS,
  SquareTracker,
} from './square-tracker.ts';
import { findStray } from './stray.ts';

export type Reason = Why<'tooFew' | 'stranded' | 'bestLeaves'>;

/** `played` is the mistake and then a best line after it. `better` is a line that does better. */
export function* findReason(
  position: BoardState,
  played: readonly Square[],
  better: Plan,
): Task<Reason> {
  const tracker = new SquareTracker(position);
  const { start } = tracker;
  const move = played[0] as Square;
  const after = tracker.play(start, [move]);
  const rest = tracker.squaresIn(after).filter((id) => tracker.isLike(id, move));
  if (rest.length > 0 && rest.length < MIN_GROUP[position.rules])
    return { kind: 'tooFew', squares: tracker.name(rest) };

  // A square that no line removes is among those that the best line leaves.
  const left = tracker.squaresIn(tracker.play(start, played));
  const stuck = yield* findUnremoved(tracker, after, left);
  if (stuck.isComplete) {
    const leftByBetter = tracker.squaresIn(tracker.play(start, better.moves));
    const doubtful = stuck.ids.filter((id) => leftByBetter.includes(id));
    const stuckBefore = yield* findUnremoved(tracker, start, doubtful);
    const stranded = stuck.ids.filter((id) => !stuckBefore.ids.includes(id));
    if (stranded.length > 0) {
      const stray = yield* findStray(position, better, move, tracker.name(stranded));
      return { kind: 'stranded', squares: tracker.name(stranded), stray };
    }
  }
  return { kind: 'bestLeaves', squares: tracker.name(left) };
}

/**
 * The wanted squares that no line from here removes. If the budget runs out first, the result
 * is not complete, and lists the squares that no line so far has removed.
 */
function* findUnremoved(
  tracker: SquareTracker,
  from: Cells,
  wanted: readonly number[],
): Task<{ ids: number[]; isComplete: boolean }> {
  const ids = new Set(wanted);
  const seen = new Set<string>();
  const open = [from];
  for (let count = 1; open.length > 0 && ids.size > 0; count++) {
    if (seen.size * from.length > SEARCH_CELLS) return { ids: [...ids], isComplete: false };
    for (const { group, next } of tracker.movesFrom(open.pop() as Cells)) {
      for (const id of group) ids.delete(id);
      const key = keyOf(next);
      if (!seen.has(key)) open.push(next);
      seen.add(key);
    }
    if (count % POSITIONS_PER_SLICE === 0) yield;
  }
  return { ids: [...ids], isComplete: true };
}

import type { Square } from '../../../base/square.ts';
import type { Task } from '../../../base/task.ts';
import { squaresLeft } from '../../../board/board.ts';
import { groupAt } from '../../../board/groups.ts';
import { createKernelPool } from '../../../solver/kernel.ts';
import { type Plan, regret } from '../../../solver/plan.ts';
import type { Step } from '../../game.ts';
import { isMistake, type Mistake, type Verdict } from '../../reviewer.ts';
import { bestPlan, type Types } from '../analysis.ts';
import type { State } from '../rules.ts';
import { findReason, type Reason } from './reasons.ts';

export interface MoveVerdict extends Verdict<Square, State> {
  readonly played: Square;
  /** The best line known after the move. */
  readonly afterPlayed: Plan;
  readonly why?: Reason;
  readonly line?: Plan;
}

/** A search that ends without a proof has used its whole budget, so a review allows only a few. */
const TOO_LARGE_PER_REVIEW = 6;

export function* prepare(state: State): Task<State> {
  // A level is dealt with its plan. Where the solver cannot run, fail now and not at the first move.
  createKernelPool().proof();
  return { ...state, plan: yield* bestPlan(state) };
}

export function* judge(step: Step<Types>): Task<MoveVerdict> {
  const plan = yield* bestPlan(step.state);
  return { ...(yield* compare(step, plan)), state: { ...step.state, plan } };
}

export function* review(last: Step<Types>): Task<(MoveVerdict | undefined)[]> {
  const verdicts = yield* judgeBackwards(last, () => false);
  const first = verdicts.findIndex(isMistake);
  const verdict = verdicts[first];
  // The first mistake lost the game only if every move before it is known to be a best one.
  const isLosing =
    squaresLeft(last.state.board) > 0 &&
    verdicts.slice(0, first).every((earlier) => earlier?.grade === 'good');
  return verdict && isLosing ? verdicts.with(first, { ...verdict, grade: 'losing' }) : verdicts;
}

/** The last mistake, or in a level the mistake that made clearing impossible. */
export function* mistakeToCoach(last: Step<Types>): Task<Mistake | undefined> {
  const counts = (verdict: MoveVerdict | undefined): boolean =>
    isMistake(verdict) && (!last.state.level || verdict?.line?.left === 0);
  const verdicts = yield* judgeBackwards(last, counts);
  const number = verdicts.findIndex(counts) + 1;
  const verdict = verdicts[number - 1];
  return verdict && { number, move: verdict.played, verdict };
}

/** Starts at the end, where searches are cheapest, and uses each search for two moves. */
function* judgeBackwards(
  last: Step<Types>,
  isEnough: (verdict: MoveVerdict) => boolean,
): Task<(MoveVerdict | undefined)[]> {
  const verdicts = new Array<MoveVerdict | undefined>(last.moves).fill(undefined);
  let later = yield* bestPlan(last.state);
  let tooLarge = 0;
  for (let step = last; step.previous; step = step.previous) {
    const verdict = yield* compare(step, later);
    verdicts[step.moves - 1] = verdict;
    if (verdict.tooLarge) tooLarge++;
    if (isEnough(verdict) || tooLarge === TOO_LARGE_PER_REVIEW) break;
    const { line, played, afterPlayed, grade } = verdict;
    later = line ?? {
      ...afterPlayed,
      moves: [played, ...afterPlayed.moves],
      proven: grade === 'good',
    };
  }
  return verdicts;
}

/** Compares the best line after a move with the best line before it. */
function* compare(step: Step<Types>, afterPlayed: Plan): Task<MoveVerdict> {
  const before = (step.previous as Step<Types>).state;
  const played = step.move as Square;
  const best = yield* bestPlan(before);
  const tooLarge = { grade: 'neutral', tooLarge: true, played, afterPlayed } as const;
  const clears = before.rules === 'standard' && afterPlayed.left === 0;
  if (regret(afterPlayed, best, before.rules) <= 0)
    return best.proven || clears ? { grade: 'good', played, afterPlayed } : tooLarge;

  const better = best.moves[0] as Square;
  if (afterPlayed.proven) {
    const why = yield* findReason(before, [played, ...afterPlayed.moves], best);
    return { grade: 'mistake', played, afterPlayed, why, better, line: best };
  }
  // The search before the move may have found a better line that starts with that very move.
  const isSame = groupAt(before.board, played).some(
    ({ row, column }) => row === better.row && column === better.column,
  );
  if (!isSame) return { ...tooLarge, better, line: best };
  const rest = { ...best, moves: best.moves.slice(1) };
  return best.proven
    ? { grade: 'good', played, afterPlayed: rest }
    : { ...tooLarge, afterPlayed: rest };
}

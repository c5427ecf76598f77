import type { Task } from '../../base/task.ts';
import {
  type GameTypes,
  type Outcome,
  type Par,
  SolverUnavailable,
  type Step,
  stepsTo,
} from '../game.ts';
import type { Square } from '../square.ts';
import { squaresLeft } from './board.ts';
import type { Options, OptionsError } from './options.ts';
import { isOver, type MoveError, measure, type Plan, type Removed, type State } from './rules.ts';
import { regret } from './solver/solution.ts';
import { solve } from './solver/solve.ts';

export interface Types extends GameTypes {
  readonly options: Options;
  readonly state: State;
  readonly move: Square;
  readonly event: Removed;
  readonly refusal: OptionsError | MoveError;
  readonly hint: { readonly move: Square; readonly plan: Plan; readonly state: State };
  readonly solution: Plan & { readonly fromStart: boolean };
  readonly review: Review;
}

export interface Review {
  readonly mistakes: readonly Mistake[];
  /** The moves, by number, before which a search ended without a proof. */
  readonly unproven: readonly number[];
  /** The opening moves that were not searched. */
  readonly skipped: number;
  /** What was still possible, if the player gave up. */
  readonly unplayed?: Plan;
}

/** A move that put the best result out of reach. */
export interface Mistake {
  readonly number: number;
  readonly played: Square;
  /** In squares or points. */
  readonly cost: number;
  readonly better: Plan;
}

/** A search without a proof has used its whole budget, so a review makes only a few of them. */
const UNPROVEN_PER_REVIEW = 6;

/** Where the solver cannot run there is no par, and only a cleared board wins. */
export function* outcome(step: Step<Types>): Task<Outcome> {
  const cleared = squaresLeft(step.state.board) === 0;
  if (cleared && step.state.rules === 'standard')
    return { won: true, par: { value: 0, proven: true } };
  try {
    const best = yield* par(step);
    return { won: cleared || (best.proven && best.value === measure(step.state)), par: best };
  } catch (error) {
    if (error instanceof SolverUnavailable) return { won: cleared };
    throw error;
  }
}

/** The best result known for the deal. Without a proof, the player or a hint may have beaten it. */
export function* par(step: Step<Types>): Task<Par> {
  const states = stepsTo(step).map(({ state }) => state);
  const { rules } = step.state;
  const own = isOver(step.state) ? finalResult(step.state) : undefined;
  let best = yield* bestPlan(states[0] as State);
  for (const plan of [...states.map((state) => state.plan), own]) {
    if (plan && regret(best, plan, rules) > 0)
      best = { ...plan, proven: rules === 'standard' && plan.left === 0 };
  }
  return { value: rules === 'samegame' ? best.score : best.left, proven: best.proven };
}

export function* hint({ state }: Step<Types>): Task<Types['hint']> {
  const plan = yield* bestPlan(state);
  return { move: plan.moves[0] as Square, plan, state: { ...state, plan } };
}

export function* solution({ state, moves }: Step<Types>): Task<Types['solution']> {
  return { ...(yield* bestPlan(state)), fromStart: moves === 0 };
}

/** Goes back through the game from its end, where searches are cheapest. */
export function* review(last: Step<Types>): Task<Review> {
  const mistakes: Mistake[] = [];
  let later = yield* bestPlan(last.state);
  const unplayed = isOver(last.state) ? undefined : later;
  const unproven = later.proven ? [] : [last.moves + 1];
  let step = last;
  for (; step.previous && unproven.length < UNPROVEN_PER_REVIEW; step = step.previous) {
    const better = yield* bestPlan(step.previous.state);
    if (!better.proven) unproven.push(step.moves);
    const cost = regret(later, better, step.state.rules);
    if (cost <= 0) continue;
    mistakes.unshift({ number: step.moves, played: step.move as Square, cost, better });
    later = better;
  }
  return { mistakes, unproven, skipped: step.moves, unplayed };
}

/** The better of a fresh search and the plan already known. */
function* bestPlan(state: State): Task<Plan> {
  const { plan } = state;
  if (isOver(state)) return finalResult(state);
  if (plan?.proven) return plan;
  const found = yield* solve(state, 'play');
  return plan && regret(found, plan, state.rules) > 0 ? plan : found;
}

export function finalResult({ board, score }: State): Plan {
  return { left: squaresLeft(board), score, proven: true, moves: [] };
}

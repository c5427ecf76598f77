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
import {
  CLEARING_BONUS,
  isOver,
  MIN_GROUP,
  type MoveError,
  measure,
  type Plan,
  points,
  type Removed,
  type State,
} from './rules.ts';
import { countsOf } from './solver/beam-config.ts';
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

/** A game is lost only when a better line is known. With no par, the solver could not run. */
export function* outcome(step: Step<Types>): Task<Outcome> {
  const cleared = squaresLeft(step.state.board) === 0;
  try {
    const best = yield* par(step);
    return { won: cleared || best.value === measure(step.state), par: best };
  } catch (error) {
    if (error instanceof SolverUnavailable) return { won: cleared };
    throw error;
  }
}

/** The best result known for the deal. Without a proof, the player or a hint may have beaten it. */
export function* par(step: Step<Types>): Task<Par> {
  const states = stepsTo(step).map(({ state }) => state);
  const dealt = states[0] as State;
  const isScored = dealt.rules === 'samegame';
  const valueIn = (plan: Plan): number => (isScored ? plan.score : plan.left);
  const known = states.flatMap(({ plan }) => (plan ? valueIn(plan) : []));
  if (isOver(step.state)) known.push(measure(step.state));
  const bound = ceiling(dealt);
  if (known.includes(bound)) return { value: bound, proven: true };

  const found = yield* bestPlan(dealt);
  const value = (isScored ? Math.max : Math.min)(valueIn(found), ...known);
  return { value, proven: found.proven };
}

/** The measure that a deal would give if each symbol went as one group. No line can beat it. */
function ceiling({ board, rules }: State): number {
  const counts = countsOf(board).filter((count) => count > 0);
  const stranded = counts.filter((count) => count < MIN_GROUP[rules]);
  if (rules === 'standard') return sum(stranded);
  const removable = counts.filter((count) => count >= MIN_GROUP[rules]);
  const closing = stranded.length === 0 ? CLEARING_BONUS : -sum(stranded.map(points));
  return sum(removable.map(points)) + closing;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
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

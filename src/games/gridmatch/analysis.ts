import type { Square } from '../../base/square.ts';
import type { Task } from '../../base/task.ts';
import { countsOf, squaresLeft } from '../../board/board.ts';
import {
  CLEARING_BONUS,
  isOver,
  MIN_GROUP,
  type MoveError,
  measure,
  points,
} from '../../board/rules.ts';
import { type Plan, regret } from '../../solver/plan.ts';
import { solve } from '../../solver/solve.ts';
import {
  type GameTypes,
  type Outcome,
  type Par,
  SolverUnavailable,
  type Step,
  stepsTo,
} from '../game.ts';
import type { Options, OptionsError } from './options.ts';
import type { Removed, State } from './rules.ts';

export interface Types extends GameTypes {
  readonly options: Options;
  readonly state: State;
  readonly move: Square;
  readonly event: Removed;
  readonly refusal: OptionsError | MoveError;
  readonly hint: { readonly move: Square; readonly plan: Plan; readonly state: State };
  readonly solution: Plan & { readonly fromStart: boolean };
  readonly outcome: Outcome & { readonly randomGamesBeaten?: number };
}

/** A game is lost only when a better line is known. */
export function* outcome(step: Step<Types>): Task<Outcome> {
  const cleared = squaresLeft(step.state.board) === 0;
  try {
    const best = yield* par(step);
    return { won: cleared || best.value === measure(step.state), par: best };
  } catch (error) {
    if (error instanceof SolverUnavailable) return { won: cleared, unjudged: !cleared };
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

/** A bound on the measure: the result if each symbol went as one group. */
function ceiling({ board, rules }: State): number {
  const counts = countsOf(board).filter((count) => count > 0);
  const stranded = counts.filter((count) => count < MIN_GROUP[rules]);
  if (rules === 'standard') return sum(stranded);
  const removable = counts.filter((count) => count >= MIN_GROUP[rules]);
  const closing = stranded.length === 0 ? CLEARING_BONUS : -sum(stranded.map(points));
  return sum(removable.map(points)) + closing;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function* hint({ state }: Step<Types>): Task<Types['hint']> {
  const plan = yield* bestPlan(state);
  return { move: plan.moves[0] as Square, plan, state: { ...state, plan } };
}

export function* solution({ state, moves }: Step<Types>): Task<Types['solution']> {
  return { ...(yield* bestPlan(state)), fromStart: moves === 0 };
}

/** The better of a fresh search and the plan already known. */
export function* bestPlan(state: State): Task<Plan> {
  const { plan } = state;
  if (isOver(state)) return finalResult(state);
  if (plan?.proven) return plan;
  const found = yield* solve(state, 'play');
  return plan && regret(found, plan, state.rules) > 0 ? plan : found;
}

function finalResult({ board, score }: State): Plan {
  return { left: squaresLeft(board), score, proven: true, moves: [] };
}

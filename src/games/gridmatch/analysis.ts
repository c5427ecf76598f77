import { plural } from '../../base/format.ts';
import type { Task } from '../../base/task.ts';
import type { Explanation, Hint, Outcome, Stat } from '../game.ts';
import { formatSquare, type Square } from '../square.ts';
import { squaresLeft } from './board.ts';
import { isOver, type RuleSet } from './rules.ts';
import { regret } from './solver/solution.ts';
import { type Solution, solve } from './solver/solve.ts';
import { type State, statesOf } from './state.ts';

/** A search without a proof has used its whole budget, so a review makes only a few of them. */
const UNPROVEN_PER_REVIEW = 6;

export function* hint(state: State): Task<Hint<State, Square>> {
  const plan = yield* bestLine(state);
  const move = plan.moves[0] as Square;
  const result = resultOf(plan, state.position.rules);
  const worth = plan.proven ? 'the best there is' : 'the best found';
  const message = `Try ${formatSquare(move)}: it can lead to ${result}, ${worth}.`;
  return { move, message, state: { ...state, plan } };
}

export function* solution(state: State): Task<Explanation> {
  const line = yield* bestLine(state);
  const result = resultOf(line, state.position.rules);
  const lead = line.proven ? 'The best finish' : 'The best found';
  return {
    message: `${lead} from ${state.last ? 'here' : 'the start'} is ${result}:\n${line.moves.map(formatSquare).join(' ')}`,
  };
}

export function* par(state: State): Task<Stat> {
  const line = yield* parLine(state);
  const value = state.position.rules === 'samegame' ? line.score : line.left;
  return [line.proven ? 'Par' : 'Best found', String(value)];
}

export function* judge(state: State): Task<Outcome> {
  const { rules, score } = state.position;
  const own = ownResult(state);
  if (rules === 'standard' && own.left === 0) {
    return {
      won: true,
      message: '0 squares left, against a par of 0.\nYou cleared the board and won!',
    };
  }
  const best = yield* parLine(state);
  const short = regret(own, best, rules);
  const won = own.left === 0 || (best.proven && short === 0);
  const left = `${plural(own.left, 'square')} left`;
  const [figure, mark] =
    rules === 'samegame' ? [`Score ${score} with ${left}`, best.score] : [left, best.left];
  const against = best.proven ? `against a par of ${mark}` : `against a best found of ${mark}`;
  return { won, message: `${figure}, ${against}.\n${remark(own.left === 0, best.proven, short)}` };
}

/** Goes back through the game, to find each move that put the best result out of reach. */
export function* review(state: State): Task<Explanation> {
  const { rules } = state.position;
  const notes: string[] = [];
  let later = yield* bestLine(state);
  const unplayed = isOver(state.position)
    ? []
    : [`You gave up with ${resultOf(later, rules)} still within reach.`];
  let unproven = later.proven ? 0 : 1;
  let number = statesOf(state).length - 1;
  for (let at = state.last; at && unproven < UNPROVEN_PER_REVIEW; at = at.before.last, number--) {
    const { move, before } = at;
    const best = yield* bestLine(before);
    if (!best.proven) unproven++;
    const cost = regret(later, best, rules);
    if (cost <= 0) continue;
    const lost = plural(cost, rules === 'samegame' ? 'point' : 'square');
    const better = `${formatSquare(best.moves[0] as Square)} could lead to ${resultOf(best, rules)}`;
    notes.unshift(
      `Move ${number}: ${formatSquare(move)} cost ${lost}; ${better}${best.proven ? '' : ' (best found)'}.`,
    );
    later = best;
  }
  if (notes.length === 0) {
    notes.push(unproven === 0 ? 'No move of yours cost anything.' : 'No better move was found.');
  }
  if (number > 0)
    notes.unshift(
      `Only moves from ${number + 1} on were searched: the board was too large before.`,
    );
  return { message: [...notes, ...unplayed].join('\n') };
}

/** The better of a fresh search and the line already known. */
function* bestLine(state: State): Task<Solution> {
  const { position, plan } = state;
  if (isOver(position)) return ownResult(state);
  if (plan?.proven) return plan;
  const found = yield* solve(position, 'play');
  return plan && regret(found, plan, position.rules) > 0 ? plan : found;
}

/** The best result known for the deal. Without a proof, the player or a hint may have beaten it. */
function* parLine(state: State): Task<Solution> {
  const states = statesOf(state);
  const found = yield* bestLine(states[0] ?? state);
  const seen = states
    .map(({ plan }) => plan)
    .concat(isOver(state.position) ? [ownResult(state)] : []);
  const { rules } = state.position;
  return seen.reduce<Solution>((best, line) => {
    if (!line || regret(best, line, rules) <= 0) return best;
    return { ...line, proven: rules === 'standard' && line.left === 0 };
  }, found);
}

function ownResult({ position }: State): Solution {
  return { left: squaresLeft(position.board), score: position.score, proven: true, moves: [] };
}

function resultOf({ left, score }: Solution, rules: RuleSet): string {
  if (rules === 'samegame') return `a score of ${score}`;
  return left === 0 ? 'a cleared board' : `${plural(left, 'square')} left`;
}

function remark(cleared: boolean, proven: boolean, short: number): string {
  if (cleared) return 'You cleared the board and won!';
  if (short > 0) return "Type 'review' to see what was better.";
  return proven
    ? 'Nothing better exists: you won!'
    : 'The solver did no better, but a win takes a proven par.';
}

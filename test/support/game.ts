import { runSync } from '../../src/base/task.ts';
import { stepsTo } from '../../src/games/game.ts';
import { unwrap } from './in-memory.ts';

const READER = { player: 'Ann' };

/**
 * Drives one game without a session. Each answer has the facts and their wording. It remembers
 * how each state was reached, so that a test can ask for the analysis of a state.
 */
export function drive({ rules, analysis, text, reviewer }) {
  const steps = new WeakMap();
  const stepOf = (state) => steps.get(state) ?? { state, events: [], moves: 0 };
  const analyse = (name, state) => runSync(analysis[name](stepOf(state)));
  const worded = (result) =>
    result.ok
      ? result
      : { ok: false, kind: result.reason.kind, reason: text.refusal(result.reason, READER) };

  return {
    ...rules,
    parseOptions: (settings) => worded(rules.parseOptions(settings)),
    parseMove(words, shown?) {
      const parsed = rules.parseMove(words, shown);
      return parsed && worded(parsed);
    },
    deal(seed, settings = {}) {
      return rules.deal(String(seed), unwrap(worded(rules.parseOptions(settings))));
    },
    play(state, move) {
      const played = rules.play(state, move);
      if (!played.ok) return worded(played);
      const { value } = played;
      const previous = stepOf(state);
      const step = { ...value, move, moves: previous.moves + 1, previous };
      steps.set(value.state, value.viewOnly ? { ...previous, state: value.state } : step);
      return { ok: true, value: { ...value, ...text.move(value, READER) } };
    },
    outcome(state) {
      const outcome = analyse('outcome', state);
      return { ...outcome, message: text.outcome(outcome, state, READER) };
    },
    hint(state) {
      const hint = analyse('hint', state);
      return { ...hint, message: text.hint(hint, state, READER) };
    },
    solution(state) {
      const solution = analyse('solution', state);
      return { ...solution, ...text.solution(solution, state) };
    },
    /** Each mistake's sentences and reason, with the number of its move. */
    mistakes(state) {
      const steps = stepsTo(stepOf(state));
      return runSync(reviewer.review(stepOf(state))).flatMap((verdict, at) =>
        verdict?.why
          ? { move: at + 1, ...verdict.why, ...reviewer.describe(verdict, steps[at].state, READER) }
          : [],
      );
    },
  };
}

/** The first step of a game's log. */
export function dealStep({ rules }, seed, settings = {}) {
  const state = rules.deal(String(seed), unwrap(rules.parseOptions(settings)));
  return { state, events: [], moves: 0 };
}

/** The step after a move, or undefined if the rules refuse it. */
export function stepAfter({ rules }, previous, move) {
  const played = rules.play(previous.state, move);
  if (!played.ok) return undefined;
  const { state, events } = played.value;
  return { state, events, move, moves: previous.moves + 1, previous };
}

/** Every step of a game that is played at random to its end. */
export function playAtRandom(game, from, random) {
  let step = from;
  while (!game.rules.isOver(step.state))
    step = stepAfter(game, step, random.pick(game.rules.legalMoves(step.state)));
  return stepsTo(step);
}

import { runSync } from '../../src/base/task.ts';
import { unwrap } from './in-memory.ts';

const READER = { player: 'Ann' };

/**
 * Drives one game without a session. Each answer has the facts and their wording. It remembers
 * how each state was reached, so that a test can ask for the analysis of a state.
 */
export function drive({ rules, analysis, text }) {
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
    parseMove(words) {
      const parsed = rules.parseMove(words);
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
    review(state) {
      const review = analyse('review', state);
      return { ...review, ...text.review(review, state, READER) };
    },
  };
}

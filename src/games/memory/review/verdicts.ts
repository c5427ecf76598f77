import { type Step, stepsTo } from '../../game.ts';
import type { Verdict } from '../../reviewer.ts';
import type { Square } from '../../square.ts';
import { hint, type Review, type Sighting, type Types } from '../analysis.ts';
import { strikesLeft } from '../rules.ts';
import type { Flip } from '../state.ts';

export interface FlipVerdict extends Verdict<Square> {
  readonly flip: Flip;
  /** For a mistake: the card that should have been remembered. */
  readonly forgotten?: Sighting;
}

export function verdicts(last: Step<Types>, { slips, weakOpenings }: Review): FlipVerdict[] {
  const mistakes = new Map([...slips, ...weakOpenings].map((slip) => [slip.move, slip]));
  return stepsTo(last).flatMap(({ previous, state, events: [flip], moves }) => {
    if (!previous || !flip) return [];
    const forgotten = mistakes.get(moves)?.forgotten;
    if (!forgotten) return { grade: 'good', flip };
    const grade = strikesLeft(state) === 0 ? 'losing' : 'mistake';
    return { grade, flip, forgotten, better: hint(previous).move };
  });
}

// What becomes of a reason's stray as the game goes on.
import type { Square } from '../../../base/square.ts';
import { type ShownStray, type Step, stepsTo } from '../../game.ts';
import type { Types } from '../analysis.ts';
import { isInGroup } from './marks.ts';
import { SquareTracker } from './square-tracker.ts';

/**
 * What a best move did for a stray. `left` means that the best line known never removes it, and
 * the last three that this line does. `square` is where it lies now, or where it was taken.
 */
export interface Progress {
  readonly kind: 'taken' | 'left' | 'grouped' | 'nearer' | 'kept';
  readonly square: Square;
}

export function followStray(shown: ShownStray<Types>, now: Step<Types>): Square | undefined {
  return follow([shown.square], shown.at, now)[0];
}

/** `step` follows a best move, and holds its plan. Undefined if the stray had already gone. */
export function progressOf(shown: ShownStray<Types>, step: Step<Types>): Progress | undefined {
  const previous = step.previous as Step<Types>;
  const [before, after] = [surroundings(shown, previous), surroundings(shown, step)];
  if (!before || !after) return before && { kind: 'taken', square: before.square };

  const { square } = after;
  const tracker = new SquareTracker(step.state);
  const end = tracker.play(tracker.start, step.state.plan?.moves ?? []);
  if (tracker.find(end, tracker.idAt(tracker.start, square))) return { kind: 'left', square };
  if (after.isInGroup && !before.isInGroup) return { kind: 'grouped', square };
  return { kind: after.toPartner < before.toPartner ? 'nearer' : 'kept', square };
}

function surroundings({ at, square: stray, partners }: ShownStray<Types>, step: Step<Types>) {
  const [square, ...others] = follow([stray, ...partners], at, step);
  if (!square) return undefined;
  const distances = others.map((other) =>
    other ? Math.abs(other.row - square.row) + Math.abs(other.column - square.column) : Infinity,
  );
  return { square, isInGroup: isInGroup(step.state, square), toPartner: Math.min(...distances) };
}

/** Goes by way of the deal, so that `to` may come before `from`, or after other moves. */
function follow(
  squares: readonly Square[],
  from: Step<Types>,
  to: Step<Types>,
): (Square | undefined)[] {
  const tracker = new SquareTracker((stepsTo(from)[0] as Step<Types>).state);
  const cellsAt = (step: Step<Types>) =>
    tracker.play(
      tracker.start,
      stepsTo(step).flatMap(({ move }) => move ?? []),
    );
  const [before, after] = [cellsAt(from), cellsAt(to)];
  return squares.map((square) => tracker.find(after, tracker.idAt(before, square)));
}

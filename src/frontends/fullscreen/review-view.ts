// The full screen's state while showing a review or a solution.
import { type CommandResult, findEvent } from '../../session/session.ts';
import { mistakesIn, moveCount, type Place } from '../../session/walkthrough.ts';

/** How long each move of a solution is shown when it plays by itself, in milliseconds. */
const MOVE_TIME = 900;

export interface ReviewView extends Place {
  /** When this place was first shown. */
  readonly since: number;
  /** True if this place was reached by one move forward, which is then animated. */
  readonly advanced?: boolean;
  readonly playing?: boolean;
  /** The review that Esc goes back to, from a better line. */
  readonly back?: ReviewView;
}

/** The view that a command opens, if any. A review starts at the first mistake. */
export function viewOpenedBy(
  result: CommandResult,
  since: number,
  animated: boolean,
): ReviewView | undefined {
  const solution = findEvent(result, 'solved')?.walkthrough;
  if (solution) return { walkthrough: solution, number: 1, since, playing: animated };
  const walkthrough = findEvent(result, 'reviewed')?.walkthrough;
  if (walkthrough) return { walkthrough, number: mistakesIn(walkthrough)[0] ?? 1, since };
  const place = findEvent(result, 'placeShown')?.place;
  return place && { ...place, since };
}

/** The view at a later time. A view that is playing advances, and stops at the end. */
export function viewAt(view: ReviewView, now: number): ReviewView {
  const left = moveCount(view.walkthrough) + 1 - view.number;
  const made = view.playing ? Math.min(left, Math.floor((now - view.since) / MOVE_TIME)) : 0;
  if (made <= 0) return view;
  const since = view.since + made * MOVE_TIME;
  return { ...view, number: view.number + made, since, advanced: true, playing: made < left };
}

export function nextMoveAt({ playing, since }: ReviewView): number {
  return playing ? since + MOVE_TIME : Infinity;
}

/** The view stopped at a move, or at the nearer end if there is no such move. */
export function stepTo(view: ReviewView, wanted: number, now: number): ReviewView {
  const number = Math.max(1, Math.min(moveCount(view.walkthrough) + 1, wanted));
  return { ...view, number, since: now, advanced: number === view.number + 1, playing: false };
}

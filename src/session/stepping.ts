// At a terminal's prompt, Enter steps through a review or a solution.
import type { CommandResult } from './session.ts';
import { mistakesIn, moveCount, type Walkthrough } from './walkthrough.ts';

export interface Stepping {
  readonly kind: Walkthrough['kind'];
  /** The move that has just been shown, if one has. */
  readonly shown?: number;
  /** The move that Enter shows. */
  readonly next?: number;
}

/** It lasts for one line, so that Enter never acts on something that has left the screen. */
export function steppingAfter({ session, events }: CommandResult): Stepping | undefined {
  if (!session.atTerminal) return undefined;
  for (const event of events) {
    if (event.kind === 'solved') return { kind: 'solution', next: 1 };
    if (event.kind === 'reviewed' && moveCount(event.walkthrough) > 0)
      return { kind: 'review', next: mistakesIn(event.walkthrough)[0] ?? 1 };
    if (event.kind !== 'placeShown') continue;
    const { walkthrough, number } = event.place;
    const { kind } = walkthrough;
    const last = moveCount(walkthrough) + (kind === 'solution' ? 1 : 0);
    return { kind, shown: number, next: number < last ? number + 1 : undefined };
  }
  return undefined;
}

// What an empty line means in an interactive run.
import { isOver } from './round.ts';
import { type CommandResult, type Session, visibleRound } from './session.ts';
import { mistakesIn, moveCount, type Stepping } from './walkthrough.ts';
import { commandsAtEnd } from './way-on.ts';

/** The next move of a review or a solution, or else the first offer of the end or home screen. */
export function defaultLine(session: Session): string | undefined {
  const { home, interactive, stepping } = session;
  if (!interactive) return undefined;
  if (stepping?.next !== undefined) return `${stepping.kind} ${stepping.next}`;
  const round = visibleRound(session);
  return round && isOver(round) ? commandsAtEnd(session, round)[0] : home?.suggestions[0]?.line;
}

/** Stepping lasts for one line, so that Enter never acts on something that has left the screen. */
export function steppingAfter({ session, events }: CommandResult): Stepping | undefined {
  if (!session.interactive) return undefined;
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

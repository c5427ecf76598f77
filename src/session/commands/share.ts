import type { Task } from '../../base/task.ts';
import { type Card, storyOf } from '../card.ts';
import { elapsedSeconds, isOver, type Round } from '../round.ts';
import { type CommandResult, type Context, reject, succeed, trackOf } from '../session.ts';

/** The card of the game that has just ended, unless a track has a different card. */
export function* share(context: Context): Task<CommandResult> {
  const { session, time } = context;
  const round = session.round && isOver(session.round) ? session.round : undefined;
  const card =
    trackCard(context, session.stage === 'game' ? round : undefined) ??
    (round && { round, story: yield* storyOf(round), seconds: elapsedSeconds(round, time.now) });
  return card
    ? succeed(session, { kind: 'shared', card })
    : reject(session, { kind: 'nothingToShare' });
}

/** With a finished round on screen only its track is asked, and otherwise every track. */
function trackCard(context: Context, round: Round | undefined): Card | undefined {
  const { session } = context;
  for (const track of round ? [trackOf(session, round)] : session.tracks) {
    const facts = track.card?.(context, round);
    if (facts !== undefined) return { track: track.id, facts };
  }
  return undefined;
}

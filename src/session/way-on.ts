// What the end of a round offers.
import type { Round } from './round.ts';
import { onwardTrack, type Session } from './session.ts';
import { MAX_STARS, starsOf } from './stars.ts';

/** The commands that the end of a round calls for. Enter gives the first. */
export function commandsAtEnd(session: Session, round: Round): [string, ...string[]] {
  const ofTrack = onwardTrack(session, round).commandsAtEnd(round);
  const help = session.helpAtEnd(round);
  if (help !== undefined) return [help, ...ofTrack, 'menu'];
  return [...ofTrack, ...(starsOf(round) === MAX_STARS ? [] : ['review']), 'menu'];
}

// What the end of a round offers.
import { currentState, isForChild, type Round } from './round.ts';
import { onwardTrack, type Session } from './session.ts';
import { MAX_STARS, starsOf } from './stars.ts';

/** The commands that the end of a round calls for. Enter gives the first. */
export function commandsAtEnd(session: Session, round: Round): [string, ...string[]] {
  const ofTrack = onwardTrack(session, round).commandsAtEnd(round);
  if (isForChild(round)) return [...ofTrack, 'menu'];
  const help = session.helpAtEnd(round);
  if (help !== undefined) return [help, ...ofTrack, 'menu'];
  return [...ofTrack, ...(starsOf(round) === MAX_STARS ? [] : ['review']), 'menu'];
}

/** The command for an easier mode, if the game has one to offer after this end. */
export function offerEasier(round: Round): string[] {
  const mode = round.game.rules.easierMode?.(currentState(round));
  return mode === undefined || round.noAssist ? [] : [`mode ${mode}`];
}

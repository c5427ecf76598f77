// The end of a game in words: its result, how it counts, and its stars.
import { formatDuration, joinList, plural } from '../../base/format.ts';
import type { Reader } from '../../games/game.ts';
import type { SessionEvent } from '../../session/events.ts';
import { isForChild, type Round } from '../../session/round.ts';
import { type Session, type Track, trackOf } from '../../session/session.ts';
import { costsOfNextStar, MAX_STARS, starsOf } from '../../session/stars.ts';
import { nameCosts, starMarks } from './stars.ts';

type Ended = SessionEvent & { kind: 'roundEnded' };

/** A finished round's result, or no lines. `ended` is absent if the round was already over. */
export function describeEnding(
  session: Session,
  round: Round,
  reader: Reader,
  ended?: Ended,
): string[] {
  const { outcome, gaveUp, state } = round.log.now;
  if (!outcome) return [];
  const track = trackOf(session, round);
  const result = ended?.isFirstEnd === false ? undefined : track.text.result?.(round);
  // The full screen draws the stars itself.
  const marks = reader.keyFor || starsOf(round) === 0 ? '' : `[${starMarks(starsOf(round))}] `;
  return [
    gaveUp ? 'You gave up.' : round.game.text.outcome(outcome, state, reader),
    ended && result === undefined ? describeCounting(ended, round, track, reader) : '',
    round.noAssist ? `Seed: ${round.seed}` : '',
    marks + (result ?? describeStars(round)),
    ...((ended?.stats && track.text.progress?.(round, ended.stats, ended.today, session)) ?? []),
  ].filter((line) => line !== '');
}

/** How a round that has just ended counts in the records. */
function describeCounting(ended: Ended, round: Round, track: Track, reader: Reader): string {
  if (isForChild(round)) return '';
  // The full screen already shows the moves, the time and whether the game is assisted.
  if (reader.keyFor && starsOf(round) === 0 && !ended.opponentLine) return '';
  if (!ended.isFirstEnd) {
    const keepsStars = starsOf(round) > 0 && track.hasNamedDeals;
    return `${keepsStars ? 'This win earns its stars, but your' : 'Your'} totals count how this game first ended.`;
  }
  const taken = reader.keyFor
    ? ''
    : `${plural(round.log.now.moves, 'move')} in ${formatDuration(ended.seconds)}.`;
  const { player, replay, help } = round.try;
  const other = ended.opponentLine;
  if (other && Boolean(other.replay) !== replay) {
    const who = replay ? player : other.name;
    const best = help.length > 0 ? 'Assisted, so it sets no best' : `It sets no best for ${who}`;
    return `${taken} A replay for ${who} alone. ${best}.`.trim();
  }
  if (replay) return `${taken} A replay earns stars, and sets no best.`.trim();
  if (help.length > 0) return `${taken} Assisted, so it sets no best.`.trim();
  return track.hasBests ? taken : '';
}

/** A finished round's stars, and what would earn the next star. */
function describeStars(round: Round): string {
  const stars = starsOf(round);
  if (stars === 0) return '';
  if (isForChild(round)) return `${plural(stars, 'star')} for you!`;
  const lead = `${plural(stars, 'star')} of ${MAX_STARS}.`;
  if (stars === MAX_STARS) return `${lead} A clean win!`;
  return `${lead} For another, win without ${joinList(nameCosts(round, costsOfNextStar(round)), 'or')}.`;
}

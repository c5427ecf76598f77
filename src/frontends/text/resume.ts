// The wording for unfinished games and for the player who is remembered.
import type { Reader } from '../../games/game.ts';
import { capitalise, howTo } from '../../games/text.ts';
import { isUnfinished, type Round } from '../../session/round.ts';
import type { Session } from '../../session/session.ts';

export function describeNothingToResume(
  { player }: Session,
  isPlaying: boolean,
  reader: Reader,
): string {
  if (isPlaying) return `This is the only game that ${player} has not finished.`;
  const choices = `${capitalise(howTo('daily', reader))} for today's puzzles, or ${howTo('course', reader)} for the course.`;
  return `${player} has no unfinished game. ${choices}`;
}

/** A line to add where a deal has thrown an unfinished game away. Only a terminal is told. */
export function describeWayBack(replaced: Round | undefined, session: Session): string {
  const isKept = replaced !== undefined && session.discarded?.round === replaced;
  if (!isKept || !session.atTerminal) return '';
  return isFirstTry(replaced)
    ? "\nYou left the daily. 'resume' brings it back, still as your first try."
    : "\n'resume' brings back the game that you left.";
}

export function describeGoodbye({ round }: Session): string {
  return round?.kept && isUnfinished(round) && isFirstTry(round)
    ? "Goodbye. 'matchbox resume' brings the daily back, still as your first try."
    : 'Goodbye.';
}

function isFirstTry({ day, isReplay }: Round): boolean {
  return day !== undefined && !isReplay;
}

/** `matchbox resume` has nothing to go on with. `others` are the players who do. */
export function describeNoKeptGame(player: string | undefined, others: readonly string[]): string {
  const lead = player ? `${player} has no unfinished game.` : 'There is no unfinished game.';
  return others.length > 0
    ? `${lead}\nThese players have one: ${others.join(', ')}. Choose with --name.`
    : `${lead}\nA game is kept when it is played at a terminal.\nTry matchbox daily, matchbox course, or matchbox for the menu.`;
}

/** What stands above the name prompt, where Enter would take up another folder's records. */
export function describeRecordsOffer({ lastPlayer }: Session): string | undefined {
  return lastPlayer?.records === undefined
    ? undefined
    : `Enter goes on as ${lastPlayer.name}, with the records in ${lastPlayer.records}.`;
}

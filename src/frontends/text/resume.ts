// The wording for unfinished games.
import { formatDuration, plural } from '../../base/format.ts';
import type { Description, Reader } from '../../games/game.ts';
import { capitalise, howTo } from '../../games/text.ts';
import { indent, table } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import type { Round, Unfinished } from '../../session/round.ts';
import { type CommandResult, findEvent, type Session, trackOf } from '../../session/session.ts';

/** `GridMatch, puzzle 7: 3 moves`. */
export function describeUnfinished(session: Session, unfinished: Unfinished): string {
  const { game, moves, autosave } = unfinished;
  const which = trackOf(session, unfinished).text.dealName?.(unfinished) ?? autosave.deal.options;
  return `${game.info.title}, ${which}: ${plural(moves, 'move')}`;
}

export function describeUnfinishedList(
  session: Session,
  games: readonly Unfinished[],
  reader: Reader,
): Description {
  const rows = games.map((one, at): StyledLine[] => [
    [{ text: `${at + 1}`, colour: 'cyan' }],
    `${describeUnfinished(session, one)}, ${formatDuration(one.autosave.seconds)}`,
  ]);
  const choosing = reader.keyFor ? 'Pick one.' : "Type 'resume' and a number.";
  return {
    message: `${reader.player} has ${plural(games.length, 'unfinished game')}. ${choosing}`,
    detail: indent(table(rows, 'rl')),
  };
}

export function describeResumed({ log }: Round, others: number, { player }: Reader): string {
  const more = others > 0 ? ` 'resume list' has ${others} more.` : '';
  return `Resumed ${player}'s game, ${plural(log.now.moves, 'move')} in.${more}`;
}

export function describeNothingToResume(
  { player }: Session,
  isPlaying: boolean,
  reader: Reader,
): string {
  if (isPlaying) return `This is the only game that ${player} has not finished.`;
  const choices = `${capitalise(howTo('daily', reader))} for today's puzzles, or ${howTo('course', reader)} for the course.`;
  return `${player} has no unfinished game. ${choices}`;
}

/** How to get back to the game that a command left, unless the reply already mentions `resume`. */
export function describeSetAside(
  left: Round,
  result: CommandResult,
  reader: Reader,
): string | undefined {
  const { session } = result;
  const { player } = left.try;
  if (player !== session.player) return `${player}'s game is set aside for them.`;
  if (session.noAssist || findEvent(result, 'resumed') || findEvent(result, 'hasUnfinished'))
    return undefined;
  const resume = nameResume(reader);
  const ofTrack = trackOf(session, left).text.wayBack?.(left, resume);
  return ofTrack ?? `${resume} brings back the game that you left.`;
}

/** How to go on with an unfinished game that the deal on screen would start over. */
export function describeBegunBefore(result: CommandResult, reader: Reader): string | undefined {
  const { player, noAssist } = result.session;
  const left = findEvent(result, 'setAside')?.round;
  if (noAssist || (left && left.try.player !== player)) return undefined;
  return `You have begun this deal before: ${nameResume(reader).toLowerCase()} goes on, and a move starts over.`;
}

function nameResume({ keyFor }: Reader): string {
  const key = keyFor?.('resume');
  return key ? `The key ${key}` : "'resume'";
}

export function describeGoodbye(session: Session, isKept = false): string {
  const { round, noAssist } = session;
  const more = round && isKept && !noAssist && trackOf(session, round).text.goodbye?.(round);
  return more ? `Goodbye. ${more}` : 'Goodbye.';
}

/** The message when `matchbox resume` finds no game. `others` are players who have a game. */
export function describeNoUnfinishedGame(
  player: string | undefined,
  others: readonly string[],
): string {
  const lead = player ? `${player} has no unfinished game.` : 'There is no unfinished game.';
  return others.length > 0
    ? `${lead}\nThese players have one: ${others.join(', ')}. Choose with --name.`
    : `${lead}\nThrough a pipe, a game is kept only for a player who is named.\nTry matchbox daily, matchbox course, or matchbox for the home screen.`;
}

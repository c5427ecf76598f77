// The wording for unfinished games.
import { formatDuration, plural } from '../../base/format.ts';
import type { Description, Reader } from '../../games/game.ts';
import { capitalise, howTo } from '../../games/text.ts';
import { indent, table } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import type { Round } from '../../session/round.ts';
import { type CommandResult, findEvent, type Session } from '../../session/session.ts';
import type { Unfinished } from '../../session/unfinished.ts';

/** `GridMatch, puzzle 7: 3 moves`. */
export function describeUnfinished(unfinished: Unfinished): string {
  const { game, settings, puzzle, day, moves, autosave } = unfinished;
  const options = settings.rating === undefined ? autosave.deal.options : 'the ladder';
  const which = day ? `daily ${day}` : puzzle ? `puzzle ${puzzle}` : options;
  return `${game.info.title}, ${which}: ${plural(moves, 'move')}`;
}

export function describeUnfinishedList(games: readonly Unfinished[], reader: Reader): Description {
  const rows = games.map((one, at): StyledLine[] => [
    [{ text: `${at + 1}`, colour: 'cyan' }],
    `${describeUnfinished(one)}, ${formatDuration(one.autosave.seconds)}`,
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

/** How to get back to a game that the command has left, or that this deal would start over. */
export function describeWayBack(result: CommandResult, reader: Reader): string | undefined {
  const key = reader.keyFor?.('resume');
  const resume = key ? `The key ${key}` : "'resume'";
  const { player, noAssist } = result.session;
  const left = findEvent(result, 'setAside')?.round;
  if (left && left.try.player !== player) return `${left.try.player}'s game is set aside for them.`;
  if (noAssist || findEvent(result, 'resumed')) return undefined;
  if (findEvent(result, 'hasUnfinished'))
    return `You have begun this deal before: ${resume.toLowerCase()} goes on, and a move starts over.`;
  if (!left) return undefined;
  const { change } = left.ladder ?? {};
  if (change) return `Throwing that puzzle away cost you ${-change}. ${resume} takes that back.`;
  return isFirstTryAtDaily(left)
    ? `You left the daily. ${resume} brings it back, still as your first try.`
    : `${resume} brings back the game that you left.`;
}

export function describeGoodbye({ round, noAssist }: Session, isKept = false): string {
  return round && isKept && !noAssist && isFirstTryAtDaily(round)
    ? "Goodbye. 'matchbox resume' brings the daily back, still as your first try."
    : 'Goodbye.';
}

function isFirstTryAtDaily({ day, try: { replay, ended } }: Round): boolean {
  return day !== undefined && !replay && !ended;
}

/** `matchbox resume` has nothing to go on with. `others` are the players who do. */
export function describeNoUnfinishedGame(
  player: string | undefined,
  others: readonly string[],
): string {
  const lead = player ? `${player} has no unfinished game.` : 'There is no unfinished game.';
  return others.length > 0
    ? `${lead}\nThese players have one: ${others.join(', ')}. Choose with --name.`
    : `${lead}\nThrough a pipe, a game is kept only for a player who is named.\nTry matchbox daily, matchbox course, or matchbox for the home screen.`;
}

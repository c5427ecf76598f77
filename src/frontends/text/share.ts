// A result as a few lines to paste to friends. They name no move, tile or card.

import { formatDuration, plural } from '../../base/format.ts';
import { commandToPaste } from '../../base/shell-command.ts';
import type { Game } from '../../games/game.ts';
import { verdictOf } from '../../games/game.ts';
import { dailyStreak } from '../../ledger/progress.ts';
import { isAssisted } from '../../ledger/settle.ts';
import { plainText } from '../../screen/text.ts';
import { hasSetSeed, puzzleOf } from '../../session/course.ts';
import { dailyPuzzles } from '../../session/daily.ts';
import type { SessionEvent } from '../../session/events.ts';
import type { Round } from '../../session/round.ts';
import { starsOf } from '../../session/stars.ts';
import { puzzleName } from './course.ts';
import { dayName, resultsTable } from './daily.ts';
import { starMarks } from './stars.ts';

type Shared = SessionEvent & { kind: 'shared' };

export function describeShare(event: Shared, round: Round, games: readonly Game[]): string {
  const lines = dailyLines(event, round, games) ?? roundLines(event, round);
  return [...lines, ...dealCommand(round)].join('\n');
}

/** Every first try of the day. Undefined if this is no daily, or the records do not have it. */
function dailyLines(
  { progress, today }: Shared,
  { day, game }: Round,
  games: readonly Game[],
): string[] | undefined {
  if (day === undefined || !progress) return undefined;
  const played = dailyPuzzles(games, progress, day).filter(({ result }) => result);
  if (!played.some((puzzle) => puzzle.game === game)) return undefined;
  const streak = day === today ? dailyStreak(progress, today) : 0;
  return [
    `Matchbox daily, ${dayName(day)}`,
    ...resultsTable(played, day).map((row) => plainText(row).trimEnd()),
    ...(streak > 0 ? [`Streak: ${plural(streak, 'day')}`] : []),
  ];
}

function roundLines({ seconds }: Shared, round: Round): string[] {
  const { info, rules, text } = round.game;
  const { state, outcome, gaveUp } = round.log.now;
  const variant = rules.variant(round.options);
  const puzzle = puzzleOf(round);
  const about = round.day
    ? `daily for ${dayName(round.day)}`
    : puzzle
      ? puzzleName(puzzle)
      : variant;
  const par = outcome?.par?.proven ? ` (par ${outcome.par.value})` : '';
  const measure = `${text.measure(rules.measure(state), variant)}${par}, ${formatDuration(seconds)}`;
  const result = gaveUp ? 'gave up' : `${outcome && verdictOf(outcome)}: ${measure}`;
  const note = isAssisted(round.try) && !gaveUp ? ', assisted' : '';
  const marks = outcome?.won ? `${starMarks(starsOf(round))}  ` : '';
  return [`Matchbox ${info.title}, ${about}`, `${marks}${result}${note}`];
}

function dealCommand(round: Round): string[] {
  const { game, settings, puzzle, day } = round;
  const { info } = game;
  if (day !== undefined) return commandToPaste(['daily', info.id], { date: day });
  const seed = hasSetSeed(round) ? undefined : round.seed;
  if (puzzle !== undefined) return commandToPaste([info.id], { puzzle: `${puzzle}`, seed });
  const flags = info.options
    .filter(({ name }) => settings[name] !== undefined)
    // The setting of a file holds what was in it, and the file has to be sent along.
    .map(({ name, value, fromFile }) => [name, !value || (fromFile ? value : settings[name])]);
  return commandToPaste([info.id], { ...Object.fromEntries(flags), seed });
}

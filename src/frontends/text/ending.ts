// The end of a game in words: its result, how it counts, and its stars.
import { formatDuration, joinList, plural } from '../../base/format.ts';
import type { Reader } from '../../games/game.ts';
import type { Progress } from '../../ledger/progress.ts';
import { courseChapters, courseStars, puzzleOf } from '../../session/course.ts';
import { dailyPuzzles, dayAfterDaily, isToDo } from '../../session/daily.ts';
import type { SessionEvent } from '../../session/events.ts';
import { household } from '../../session/household.ts';
import type { Round } from '../../session/round.ts';
import { type CommandResult, findEvent, type Session } from '../../session/session.ts';
import {
  costsOfNextStar,
  MAX_STARS,
  type StarCost,
  starCosts,
  starsOf,
} from '../../session/stars.ts';
import { describeStreak } from './daily.ts';
import { describeRatingChange } from './ladder.ts';
import { describeEveryonesDay } from './players.ts';
import { describeStarTotal, starMarks } from './stars.ts';

type Ended = SessionEvent & { kind: 'roundEnded' };

/** How a round went, if it has just ended or is shown from the top when over. */
export function describeEnding(result: CommandResult, reader: Reader): string[] {
  const { round } = result.session;
  const ended = findEvent(result, 'roundEnded');
  if (!round?.log.now.outcome || !(ended ?? findEvent(result, 'roundShown'))) return [];
  const { outcome, gaveUp, state } = round.log.now;
  const isRated = round.ladder && ended?.isFirstEnd !== false;
  // The full screen draws the stars itself.
  const marks = reader.keyFor || starsOf(round) === 0 ? '' : `[${starMarks(starsOf(round))}] `;
  return [
    gaveUp ? 'You gave up.' : round.game.text.outcome(outcome, state, reader),
    ...(ended && !isRated ? describeCounting(ended, round, reader) : []),
    ...(round.noAssist ? [`Seed: ${round.seed}`] : []),
    marks +
      (isRated
        ? describeRatingChange(round, nameCosts(round, starCosts(round)))
        : describeStars(round)),
    ...(ended ? describeProgress(ended, round, result.session) : []),
  ].filter((line) => line !== '');
}

export function describeBests({ events, session }: CommandResult): string[] {
  // The puzzles of a level are different tasks, and stars are their score.
  if (session.round?.puzzle !== undefined) return [];
  return events.flatMap((event) =>
    event.kind === 'newBest' ? `A new best for ${event.name}!` : [],
  );
}

/** What the records make of a round that has just ended. */
function describeCounting({ isFirstEnd, seconds }: Ended, round: Round, reader: Reader): string[] {
  // The full screen already shows the moves, the time and whether the game is assisted.
  if (reader.keyFor && starsOf(round) === 0) return [];
  if (!isFirstEnd) {
    const keepsStars = starsOf(round) > 0 && (round.puzzle ?? round.day) !== undefined;
    return [
      `The records keep the first end of this game${keepsStars ? ', and its most stars' : ''}.`,
    ];
  }
  const taken = reader.keyFor
    ? ''
    : `${plural(round.log.now.moves, 'move')} in ${formatDuration(seconds)}.`;
  const { replay, help } = round.try;
  if (replay) return [`${taken} A replay earns stars, and sets no best.`.trim()];
  if (help.length > 0) return [`${taken} Assisted, so it sets no best.`.trim()];
  // A puzzle is scored by its stars alone.
  return round.puzzle === undefined ? [taken] : [];
}

/** The stars of a round that is over, and what the next one takes. */
function describeStars(round: Round): string {
  const stars = starsOf(round);
  if (stars === 0) return '';
  const lead = `${plural(stars, 'star')} of ${MAX_STARS}.`;
  if (stars === MAX_STARS) return `${lead} A clean win!`;
  return `${lead} For the next, win without ${joinList(nameCosts(round, costsOfNextStar(round)), 'or')}.`;
}

function nameCosts(round: Round, costs: readonly StarCost[]): string[] {
  const names: Readonly<Record<StarCost, string>> = {
    solve: 'seeing the solution',
    solution: 'seeing the solution',
    load: 'loading a save',
    hint: 'a hint',
    retry: 'a retry',
    coach: 'the coach',
    undo: 'an undo',
    mistake: round.game.text.mistakes ?? 'a mistake',
  };
  return [...new Set(costs.map((cost) => names[cost]))];
}

/** Where the game that was just recorded leaves its chapter, or the daily streak. */
function describeProgress(
  { stats, today }: Ended,
  round: Round,
  { games, player }: Session,
): string[] {
  const progress = stats?.find(player)?.progress;
  if (!progress) return [];
  if (round.day === undefined) return describeChapter(round, progress);
  const day = dayAfterDaily(round.try, round.day, today);
  const left = dailyPuzzles(games, progress, day).filter(isToDo).length;
  const toGo =
    left === 0 ? "That is all of the day's puzzles." : `${plural(left, 'puzzle')} to go.`;
  const standing = `${describeStreak(progress, today)} ${toGo}`;
  const players = household(stats, today, player);
  return [
    ...(round.try.late && starsOf(round) > 0
      ? ['It is too late for this win to keep a streak.']
      : []),
    standing,
    ...(players.length > 1 && round.day === today ? [describeEveryonesDay(players)] : []),
  ];
}

function describeChapter(round: Round, progress: Progress): string[] {
  const puzzle = puzzleOf(round);
  if (!puzzle || starsOf(round) === 0) return [];
  const all = courseStars(round.game, progress);
  if (!all.includes(0))
    return [`Every puzzle of this game is solved, with ${describeStarTotal(all)}!`];
  const puzzles = courseChapters(round.game)[puzzle.chapterNumber - 1] ?? [];
  const stars = puzzles.map(({ number }) => all[number - 1] ?? 0);
  return stars.includes(0)
    ? []
    : [`Chapter ${puzzle.chapterNumber} is complete, with ${describeStarTotal(stars)}!`];
}

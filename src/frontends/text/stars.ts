// Stars in words, at the end of a game.
import { joinList, plural } from '../../base/format.ts';
import { courseChapters, courseStars, puzzleOf } from '../../session/course.ts';
import { dailyPuzzles, isToDo } from '../../session/daily.ts';
import { firstEntry } from '../../session/game-log.ts';
import type { Round } from '../../session/round.ts';
import { type CommandResult, findEvent, type Session } from '../../session/session.ts';
import {
  costsOfNextStar,
  isPlayedForStars,
  MAX_STARS,
  type StarCost,
  starsOf,
} from '../../session/stars.ts';
import type { Progress } from '../../store/records/progress.ts';
import { describeStreak } from './streak.ts';

/** `**.` for two stars. */
export function starMarks(stars: number): string {
  return '*'.repeat(stars).padEnd(MAX_STARS, '.');
}

/** `7 of 15 stars`, for so many puzzles. */
export function describeStarTotal(stars: readonly number[]): string {
  return `${stars.reduce((sum, more) => sum + more, 0)} of ${MAX_STARS * stars.length} stars`;
}

/** What a pipe gets from a released game must not change, so there only a terminal shows stars. */
export function showsStars({ round, atTerminal }: Session): boolean {
  return atTerminal === true || (round !== undefined && isPlayedForStars(round));
}

/** The stars of a round that is over, and what the next one takes. */
export function describeStars(round: Round): string {
  const stars = starsOf(round);
  if (stars === 0)
    return round.day === undefined ? 'A win earns the first star.' : 'No star for this daily.';
  const lead = `${plural(stars, 'star')} of ${MAX_STARS}.`;
  if (stars === MAX_STARS) return `${lead} A clean win!`;
  const names: Readonly<Record<StarCost, string>> = {
    solve: 'giving up',
    load: 'loading a save',
    hint: 'a hint',
    retry: 'a retry',
    undo: 'an undo',
    mistake: round.game.text.mistakes ?? 'a mistake',
  };
  const costs = costsOfNextStar(round).map((cost) => names[cost]);
  return `${lead} For the next, win without ${joinList(costs, 'or')}.`;
}

/** How near a lost game came, where the game can say. */
export function describeShortfall({ game, log }: Round): string[] {
  const { outcome, state, gaveUp } = log.now;
  if (!outcome || outcome.won || gaveUp) return [];
  const said = game.text.shortfall?.(outcome, state, firstEntry(log).state);
  return said === undefined ? [] : [said];
}

/** Where the game that was just recorded leaves its chapter, or the daily streak. */
export function describeProgress(result: CommandResult): string[] {
  const { round, games } = result.session;
  const event = findEvent(result, 'progressed');
  if (!round || !event || !findEvent(result, 'roundEnded')) return [];
  if (round.day === undefined) return describeChapter(round, event.progress);
  const { progress, today } = event;
  const left = dailyPuzzles(games, progress, round.day).filter(isToDo).length;
  const toGo =
    left === 0 ? "That is all of the day's puzzles." : `${plural(left, 'puzzle')} to go.`;
  const standing = `${describeStreak(progress, today)} ${toGo}`;
  if (round.isReplay) return ['Only the first try at a deal counts.', standing];
  return round.day === today ? [standing] : ['Only a win on its own day keeps a streak.', standing];
}

function describeChapter(round: Round, progress: Progress): string[] {
  const puzzle = puzzleOf(round);
  if (!puzzle || starsOf(round) === 0) return [];
  const all = courseStars(round.game, progress);
  if (!all.includes(0))
    return [`Every puzzle of this game is solved, with ${describeStarTotal(all)}!`];
  const puzzles = courseChapters(round.game)[puzzle.chapterNumber - 1] ?? [];
  const stars = puzzles.map(({ number }) => all[number - 1] ?? 0);
  const solved = stars.filter((earned) => earned > 0).length;
  return [
    solved === puzzles.length
      ? `Chapter ${puzzle.chapterNumber} is complete, with ${describeStarTotal(stars)}!`
      : `Chapter ${puzzle.chapterNumber}: ${solved} of ${puzzles.length} puzzles solved.`,
  ];
}

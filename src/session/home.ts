// The home screen's facts: what a player at a terminal might do next.
import { dateOf } from '../base/dates.ts';
import { runSync } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import type { Overview } from '../store/records/overview.ts';
import { createProgress, dailyStreak, type Progress } from '../store/records/progress.ts';
import { leadingCommand } from './commands/onward.ts';
import { courseStars, type NumberedPuzzle, nextPuzzle } from './course.ts';
import { type DailyPuzzle, dailyPuzzles } from './daily.ts';
import { elapsedSeconds, isOver, isUnfinished, type PausedRound } from './round.ts';
import {
  type CommandResult,
  type Context,
  findEvent,
  type Session,
  visibleRound,
} from './session.ts';
import { findUnfinished } from './unfinished.ts';

/** Something to do, and the line that does it. */
export type Suggestion = { readonly line: string } & (
  | { readonly kind: 'resume'; readonly paused: PausedRound }
  | { readonly kind: 'daily'; readonly puzzles: readonly DailyPuzzle[]; readonly streak: number }
  /** With no puzzle left to solve, it is the map. */
  | { readonly kind: 'course'; readonly next?: NextPuzzle }
);

interface NextPuzzle {
  readonly game: Game;
  readonly puzzle: NumberedPuzzle;
}

export interface Home extends Pick<Overview, 'players' | 'playerCount'> {
  /** Enter takes the first. */
  readonly suggestions: readonly Suggestion[];
  readonly isNewcomer: boolean;
  /** The first unsolved puzzle of each game that has one. */
  readonly nextPuzzles?: readonly NextPuzzle[];
}

/** The home screen after a command. */
export function updateHome(context: Context, result: CommandResult): Home | undefined {
  const { stage, atTerminal, home } = context.session;
  if (stage !== 'menu' || !atTerminal) return undefined;
  return findEvent(result, 'menuShown') || findEvent(result, 'named') ? readHome(context) : home;
}

/** At a terminal an empty line is what the home screen or a game's end leads with. A recording spells it out. */
export function withDefault(line: string, session: Session): string {
  const { home, atTerminal, pendingSave, stepping } = session;
  if (line.trim() !== '' || pendingSave !== undefined || stepping?.next !== undefined) return line;
  const round = atTerminal ? visibleRound(session) : undefined;
  return round && isOver(round) ? leadingCommand(round) : (home?.suggestions[0]?.line ?? line);
}

export function readHome(context: Context): Home {
  const { session, store, time } = context;
  const { games, player } = session;
  const overview = store && runSync(store.overview(player));
  const { hasPlayed = false, progress = createProgress() } = overview ?? {};
  const today = dateOf(time.stamp);
  const everyone = { players: overview?.players ?? [], playerCount: overview?.playerCount ?? 0 };
  // All that could be suggested would be refused.
  if (session.noAssist) return { suggestions: [], isNewcomer: false, ...everyone };

  const paused = findPaused(context);
  const puzzles = dailyPuzzles(games, progress, today, session.round);
  const nextPuzzles = games.flatMap((game) => {
    const puzzle = nextPuzzle(game, progress);
    return puzzle ? { game, puzzle } : [];
  });
  const next = nextInCourse(nextPuzzles, progress);
  const daily = {
    kind: 'daily',
    line: 'daily',
    puzzles,
    streak: dailyStreak(progress, today),
  } as const;
  const course = {
    kind: 'course',
    line: next ? `course ${next.game.info.id}` : 'course',
    next,
  } as const;
  const isNewcomer = !hasPlayed && paused === undefined;
  const dailyLeads = hasPlayed && puzzles.some(({ result }) => !result);
  return {
    suggestions: [
      ...(paused ? [{ kind: 'resume', line: 'resume', paused } as const] : []),
      ...(dailyLeads ? [daily, course] : [course, daily]).filter(({ kind }) =>
        games.some((game) => game[kind]),
      ),
    ],
    isNewcomer,
    nextPuzzles,
    ...everyone,
  };
}

/** The game that `resume` would bring back, unless another window is playing it. */
function findPaused(context: Context): PausedRound | undefined {
  const { round } = context.session;
  if (round && isUnfinished(round))
    return { round, seconds: elapsedSeconds(round, context.time.now) };
  const [paused] = findUnfinished(context);
  return paused?.isOpenElsewhere ? undefined : paused;
}

/** A chapter that is begun comes first. After it, the games take turns a chapter at a time. */
function nextInCourse(puzzles: readonly NextPuzzle[], progress: Progress): NextPuzzle | undefined {
  const rank = ({ game, puzzle: { chapter, chapterNumber, number } }: NextPuzzle): number => {
    const stars = courseStars(game, progress);
    const size = chapter.puzzles.length;
    const isBegun = stars.slice((chapterNumber - 1) * size, number).some(Boolean);
    return isBegun ? 0 : chapterNumber;
  };
  return puzzles.toSorted((a, b) => rank(a) - rank(b))[0];
}

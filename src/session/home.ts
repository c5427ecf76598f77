// The home screen's facts: what a player might do next.
import type { Game } from '../games/game.ts';
import { currentRating } from '../ledger/ladder.ts';
import { dailyStreak, type Progress } from '../ledger/progress.ts';
import { type PlayerStats, progressOf, type Stats } from '../ledger/stats.ts';
import { courseStars, type NumberedPuzzle, nextPuzzle } from './course.ts';
import { type DailyPuzzle, dailyPuzzles, isToDo } from './daily.ts';
import { household, type Player } from './household.ts';
import { isEarlierDaily, type Unfinished } from './unfinished.ts';

/** Something to do, and the line that does it. */
export type Suggestion = { readonly line: string } & (
  | { readonly kind: 'resume'; readonly unfinished: Unfinished }
  | { readonly kind: 'daily'; readonly puzzles: readonly DailyPuzzle[]; readonly streak: number }
  /** With no puzzle left to solve, it is the map. */
  | { readonly kind: 'course'; readonly next?: NextPuzzle }
  /** The player's rating in each game that has a ladder, once they have one. */
  | { readonly kind: 'ladder'; readonly ratings: readonly (readonly [Game, number])[] }
);

interface NextPuzzle {
  readonly game: Game;
  readonly puzzle: NumberedPuzzle;
}

export interface Home {
  /** The date that it holds for. */
  readonly today: string;
  /** Enter takes the first. */
  readonly suggestions: readonly Suggestion[];
  readonly isNewcomer: boolean;
  /** The first unsolved puzzle of each game that has one. */
  readonly nextPuzzles: readonly NextPuzzle[];
  /** The player, and then the latest to play. */
  readonly players: readonly Player[];
}

export interface HomeFacts {
  readonly games: readonly Game[];
  readonly player: string;
  readonly stats: Stats | undefined;
  readonly today: string;
  /** The game that `resume` would bring back. */
  readonly unfinished?: Unfinished;
  readonly noAssist: boolean;
}

export function createHome(facts: HomeFacts): Home {
  const { games, player, stats, today, unfinished } = facts;
  const players = household(stats, today, player);
  // `--no-assist` refuses resume, daily and course.
  if (facts.noAssist)
    return { today, suggestions: [], isNewcomer: false, nextPuzzles: [], players };

  const progress = progressOf(stats, player);
  const puzzles = dailyPuzzles(games, progress, today, unfinished);
  const nextPuzzles = games.flatMap((game) => {
    const puzzle = nextPuzzle(game, progress);
    return puzzle ? { game, puzzle } : [];
  });
  const next = nextInCourse(nextPuzzles, progress);
  const streak = dailyStreak(progress, today);
  const daily = { kind: 'daily', line: 'daily', puzzles, streak } as const;
  const course = {
    kind: 'course',
    line: `course ${next?.game.info.id ?? ''}`.trim(),
    next,
  } as const;
  const isNewcomer = !stats?.find(player) && !unfinished;
  const ladder = isNewcomer ? [] : [suggestLadder(games, stats?.find(player))];
  const [lead, last] = next ? [[course], ladder] : [ladder, [course]];
  const isDailyFirst = !isNewcomer && puzzles.some(isToDo);
  const fresh = [...(isDailyFirst ? [daily, ...lead] : [...lead, daily]), ...last].filter(
    ({ kind }) => games.some((game) => game[kind]),
  );
  const resume = unfinished ? [{ kind: 'resume', line: 'resume', unfinished } as const] : [];
  const resumesLast = unfinished && isEarlierDaily(unfinished, today);
  const suggestions = resumesLast ? [...fresh, ...resume] : [...resume, ...fresh];
  return { today, suggestions, isNewcomer, nextPuzzles, players };
}

function suggestLadder(
  games: readonly Game[],
  player: PlayerStats | undefined,
): Suggestion & { kind: 'ladder' } {
  const ratings = games.flatMap((game) => {
    const climb = player?.climbs.get(game.info.id);
    return climb ? [[game, currentRating(climb).rating] as const] : [];
  });
  return { kind: 'ladder', line: 'ladder', ratings };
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

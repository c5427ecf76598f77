// The course: each game's table of puzzles, and a player's progress.
import type { Chapter, CoursePuzzle, Game } from '../../games/game.ts';
import { type Progress, puzzleStars } from '../../ledger/progress.ts';
import type { TrackedDeal } from '../../session/round.ts';
import type { TrackTypes } from '../../session/track.ts';

export const COURSE = 'course';

export interface CourseTypes extends TrackTypes {
  readonly state: NumberedPuzzle;
  readonly refusal: { readonly game: Game; readonly typed: string };
  /** The map. */
  readonly page: Progress;
  /** The puzzle to play now, and then each game's first unsolved puzzle. */
  readonly suggestion: readonly { readonly game: Game; readonly puzzle: NumberedPuzzle }[];
}

export interface NumberedPuzzle extends CoursePuzzle {
  /** From 1, through all of its game's chapters. */
  readonly number: number;
  readonly chapter: Chapter;
  readonly chapterNumber: number;
}

export function coursePuzzles({ course = [] }: Game): NumberedPuzzle[] {
  let number = 0;
  return course.flatMap((chapter, at) =>
    chapter.puzzles.map((puzzle) => ({
      number: ++number,
      chapter,
      chapterNumber: at + 1,
      ...puzzle,
    })),
  );
}

/** Undefined unless the deal is played as a puzzle of the course. */
export function puzzleOf(deal: TrackedDeal | undefined): NumberedPuzzle | undefined {
  return deal?.track === COURSE ? (deal.trackState as NumberedPuzzle) : undefined;
}

/** The puzzles of each chapter. */
export function courseChapters(game: Game): NumberedPuzzle[][] {
  const puzzles = coursePuzzles(game);
  return (game.course ?? []).map((wanted) => puzzles.filter(({ chapter }) => chapter === wanted));
}

/** The stars of each of a game's puzzles, from puzzle 1. */
export function courseStars(game: Game, progress: Progress): number[] {
  return coursePuzzles(game).map(({ number }) => puzzleStars(progress, game.info.id, number));
}

/** A game's first puzzle with no star, from the number `from` on. Undefined if there is none. */
export function nextPuzzle(game: Game, progress: Progress, from = 1): NumberedPuzzle | undefined {
  return coursePuzzles(game)[courseStars(game, progress).indexOf(0, from - 1)];
}

export function isCourseFinished(games: readonly Game[], progress: Progress): boolean {
  return games.every((game) => !nextPuzzle(game, progress));
}

/** `freshSeed` is for a puzzle that is shuffled afresh for each try. */
export function puzzleDeal(
  game: Game,
  puzzle: NumberedPuzzle,
  freshSeed: string,
): TrackedDeal<NumberedPuzzle> {
  const { seed = freshSeed, settings } = puzzle;
  return { game, seed, settings, track: COURSE, trackState: puzzle };
}

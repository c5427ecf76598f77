// The course: each game's table of puzzles, and where a player stands in it.
import type { Chapter, CoursePuzzle, Game } from '../games/game.ts';
import { type Progress, puzzleStars } from '../ledger/progress.ts';
import { commonSeed, type DealSpec } from './round.ts';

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

/** The puzzle of the course that a deal is, if it is one. */
export function puzzleOf({
  game,
  puzzle,
}: Pick<DealSpec, 'game' | 'puzzle'>): NumberedPuzzle | undefined {
  return puzzle === undefined ? undefined : coursePuzzles(game)[puzzle - 1];
}

/** The puzzles of each chapter. */
export function courseChapters(game: Game): NumberedPuzzle[][] {
  const puzzles = coursePuzzles(game);
  return (game.course ?? []).map((own) => puzzles.filter(({ chapter }) => chapter === own));
}

/** True for a puzzle that is shuffled afresh for each try. */
export function isReshuffled(deal: DealSpec): boolean {
  return deal.puzzle !== undefined && puzzleOf(deal)?.seed === undefined;
}

/** True for a daily, a puzzle that someone made and most of the course: everyone has the same seed. */
export function hasSetSeed(deal: DealSpec): boolean {
  const { game, seed, settings, day } = deal;
  return (day ?? puzzleOf(deal)?.seed) !== undefined || seed === commonSeed(game, settings);
}

/** The stars of each of a game's puzzles, from puzzle 1. */
export function courseStars(game: Game, progress: Progress): number[] {
  return coursePuzzles(game).map(({ number }) => puzzleStars(progress, game.info.id, number));
}

/** A game's first puzzle with no star. Undefined once all are solved. */
export function nextPuzzle(game: Game, progress: Progress): NumberedPuzzle | undefined {
  return coursePuzzles(game)[courseStars(game, progress).indexOf(0)];
}

/** `freshSeed` is for a puzzle that is shuffled afresh for each try. */
export function puzzleDeal(game: Game, puzzle: NumberedPuzzle, freshSeed: string): DealSpec {
  const { seed = freshSeed, settings, number } = puzzle;
  return { game, seed, settings, puzzle: number };
}

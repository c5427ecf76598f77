// The course in words: its map, and a puzzle's heading.
import { joinList } from '../../base/format.ts';
import type { Description, Game } from '../../games/game.ts';
import { sideBySide } from '../../screen/layout.ts';
import type { Span, StyledLine } from '../../screen/text.ts';
import { courseChapters, courseStars, type NumberedPuzzle } from '../../session/course.ts';
import { MAX_STARS } from '../../session/stars.ts';
import type { Progress } from '../../store/records/progress.ts';
import { describeStarTotal, starMarks } from './stars.ts';

/** It fits under the shortest game's chapters, in the map's last column. */
export const STAR_LEGEND = [
  [1, 'a win'],
  [2, 'with no hint or retry'],
  [3, 'and no undo or slip'],
] as const;

/** `Puzzle 7: Lighthouse`. */
export function puzzleName({ number, name }: NumberedPuzzle): string {
  return name === undefined ? `Puzzle ${number}` : `Puzzle ${number}: ${name}`;
}

function chapterName({ chapter, chapterNumber }: NumberedPuzzle): string {
  return `Chapter ${chapterNumber}, ${chapter.title}`;
}

export function describeIdea(puzzle: NumberedPuzzle): string {
  return `${chapterName(puzzle)}: ${puzzle.chapter.idea}`;
}

/** A column for each game. With its message and the prompt, it fits 24 rows. */
export function describeCourse(
  games: readonly Game[],
  progress: Progress,
  typedAt: 'prompt' | 'shell' = 'prompt',
): Description {
  const inCourse = games.filter(({ course }) => course);
  const columns = inCourse.map((game) => gameColumn(game, progress));
  const legend = STAR_LEGEND.map(([stars, about]) => [starSpan(stars), ` ${about}`]);
  columns.at(-1)?.push('', '', ...legend);
  const ids = inCourse.map(({ info }) => info.id);
  const total = describeStarTotal(games.flatMap((game) => courseStars(game, progress)));
  const [any, onward] = {
    prompt: [
      `puzzle ${ids[0]} 7`,
      `type ${joinList(
        ids.map((id) => `'course ${id}'`),
        'or',
      )}`,
    ],
    shell: [`matchbox ${ids[0]} --puzzle 7`, `run 'matchbox course' with ${joinList(ids, 'or')}`],
  }[typedAt];
  return {
    message: `The course: ${total}. All are open: try '${any}'.\nTo go on, ${onward}.`,
    detail: sideBySide(columns),
  };
}

function gameColumn(game: Game, progress: Progress): StyledLine[] {
  const stars = courseStars(game, progress);
  return [
    [{ text: game.info.title, bold: true }],
    ...courseChapters(game).flatMap((puzzles): StyledLine[] => {
      const numbers = `${puzzles[0]?.number}-${puzzles.at(-1)?.number}`.padStart(5);
      const marks = puzzles.flatMap(({ number }) => [' ', starSpan(stars[number - 1] ?? 0)]);
      return [puzzles[0]?.chapter.title ?? '', [{ text: numbers, colour: 'cyan' }, ...marks]];
    }),
  ];
}

export function starSpan(stars: number): Span {
  return {
    text: starMarks(stars),
    colour: stars === 0 ? 'grey' : 'yellow',
    bold: stars === MAX_STARS,
  };
}

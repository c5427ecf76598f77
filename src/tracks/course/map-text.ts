// The course's map as text.

import { describeStarTotal, STAR_LEGEND } from '../../frontends/text/stars.ts';
import type { Description, Game } from '../../games/game.ts';
import type { Progress } from '../../ledger/progress.ts';
import { sideBySide } from '../../screen/layout.ts';
import type { Span, StyledLine } from '../../screen/text.ts';
import { MAX_STARS } from '../../session/stars.ts';
import { courseChapters, courseStars, type NumberedPuzzle, nextPuzzle } from './puzzles.ts';

/** A column for each game. With the message and the prompt, the map fits 24 rows. */
export function describeCourse(
  games: readonly Game[],
  progress: Progress,
  typedAt: 'prompt' | 'shell' = 'prompt',
): Description {
  const inCourse = games.filter(({ course }) => course);
  const columns = inCourse.map((game) => gameColumn(game, progress));
  const stars = games.flatMap((game) => courseStars(game, progress));
  const legend = STAR_LEGEND.map(([count, about]) => [starsSpan(count), ` ${about}`]);
  if (stars.some(Boolean)) columns.at(-1)?.push('', ...legend);
  const game = inCourse.find((each) => nextPuzzle(each, progress)) ?? inCourse[0];
  const [id, number] = [game?.info.id, (game && nextPuzzle(game, progress)?.number) ?? 1];
  const example = {
    prompt: `type 'puzzle ${id} ${number}'`,
    shell: `run 'matchbox ${id} --puzzle ${number}'`,
  }[typedAt];
  const ladder = { prompt: "type 'ladder'", shell: "run 'matchbox ladder'" }[typedAt];
  const way = stars.includes(0)
    ? `For any puzzle, ${example}`
    : `For endless rated puzzles, ${ladder}`;
  return {
    message: `The course: ${describeStarTotal(stars)}. ${way}.`,
    detail: sideBySide(columns),
  };
}

/** Each chapter by its first puzzle's number. Only a begun or next chapter lists its puzzles. */
function gameColumn(game: Game, progress: Progress): StyledLine[] {
  const stars = courseStars(game, progress);
  const next = nextPuzzle(game, progress)?.number;
  const mark = ({ number }: NumberedPuzzle): Span => {
    const earned = stars[number - 1] ?? 0;
    if (earned > 0) return starsSpan(earned);
    const text = `${number === next ? '>' : ''}${number}`.padEnd(MAX_STARS);
    return { text, colour: 'cyan', bold: number === next };
  };
  return [
    [{ text: game.info.title, bold: true }],
    ...courseChapters(game).flatMap((puzzles): StyledLine[] => {
      const isOpen = puzzles.some(({ number }) => number === next || stars[number - 1]);
      const text = `${`${puzzles[0]?.number}`.padStart(2)} ${puzzles[0]?.chapter.title}`;
      if (!isOpen) return [[{ text, colour: 'grey' }]];
      return [text, ['  ', ...puzzles.flatMap((puzzle) => [' ', mark(puzzle)])]];
    }),
  ];
}

function starsSpan(stars: number): Span {
  return { text: '*'.repeat(stars).padEnd(MAX_STARS), colour: 'yellow', bold: stars === MAX_STARS };
}

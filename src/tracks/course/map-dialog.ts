// The course's map, where any puzzle can be chosen.

import type { Control, Layer, RenderContext } from '../../frontends/fullscreen/ui-state.ts';
import { wrapToBox } from '../../frontends/fullscreen/widgets.ts';
import { describeStarTotal, STAR_LEGEND, starSymbols } from '../../frontends/text/stars.ts';
import type { Game } from '../../games/game.ts';
import type { Progress } from '../../ledger/progress.ts';
import { type Box, boxAt, centred, inset, rowOf } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { label } from '../../screen/draw.ts';
import { type CellStyle, HIGHLIGHT } from '../../screen/paint.ts';
import { MAX_STARS } from '../../session/stars.ts';
import { COURSE, courseChapters, courseStars, type NumberedPuzzle, puzzleOf } from './puzzles.ts';
import { ideaOf, puzzleName } from './text.ts';

const SIZE = { width: 78, height: 23 };
const COLUMN_WIDTH = 26;
const CELL_WIDTH = 5;
/** The rows above the first chapter, and the rows of the selected puzzle's caption. */
const HEADING_ROWS = 3;
const CAPTION_ROWS = 3;

interface Cell extends Control {
  readonly game: Game;
  readonly puzzle: NumberedPuzzle;
  readonly stars: number;
}

export function mapDialog(progress: Progress, area: Box, { session }: RenderContext): Layer {
  const box = centred(SIZE, area);
  const games = session.games.filter(({ course }) => course);
  const columnOf = (at: number): Box =>
    boxAt(box.x + at * COLUMN_WIDTH, box.y + HEADING_ROWS, COLUMN_WIDTH - 1, 16);
  const cells = games.flatMap((game, at) => cellsOf(game, progress, columnOf(at)));
  // The cursor starts on the first control: the puzzle in play, or else the first unsolved.
  const { round } = session;
  const start =
    cells.find(
      ({ game, puzzle }) => game === round?.game && puzzle.number === puzzleOf(round)?.number,
    ) ?? cells.find(({ stars }) => stars === 0);
  return {
    name: COURSE,
    controls: [...new Set([start ?? [], cells].flat())],
    draw(canvas, pointed) {
      canvas.fill(area, 'night');
      const top = boxAt(area.x, box.y, area.width);
      canvas.fill(top, 'panel');
      label(canvas, box, ' The course', { foreground: 'accent', bold: true });
      const total = describeStarTotal(cells.map(({ stars }) => stars));
      label(canvas, inset(box, 1, 0), `${session.player} · ${total}`, {}, 'right');
      for (const [at, game] of games.entries()) drawColumn(canvas, game, columnOf(at));
      for (const cell of cells) drawCell(canvas, cell, cell.id === pointed);
      drawLegend(canvas, columnOf(games.length - 1));
      const caption = cells.find(({ id }) => id === pointed);
      const foot = boxAt(box.x + 1, box.y + box.height - CAPTION_ROWS, box.width - 2, CAPTION_ROWS);
      if (caption) drawCaption(canvas, foot, caption);
    },
  };
}

function cellsOf(game: Game, progress: Progress, column: Box): Cell[] {
  const stars = courseStars(game, progress);
  return courseChapters(game).flatMap((puzzles, row) =>
    puzzles.map((puzzle, at) => {
      const act = `puzzle ${game.info.id} ${puzzle.number}`;
      const box = boxAt(column.x + at * CELL_WIDTH, column.y + 2 * row + 1, CELL_WIDTH);
      return { id: act, act, box, game, puzzle, stars: stars[puzzle.number - 1] ?? 0 };
    }),
  );
}

function drawColumn(canvas: Canvas, { info, course = [] }: Game, column: Box): void {
  const text = boxAt(column.x + 1, column.y, column.width - 1, column.height);
  label(canvas, { ...text, y: text.y - 1 }, info.title, { foreground: 'cyan', bold: true });
  for (const [at, { title }] of course.entries())
    label(canvas, rowOf(text, 2 * at), title, { foreground: 'dim' });
}

/** A puzzle shows its number until solved. */
function drawCell(canvas: Canvas, { box, puzzle, stars }: Cell, isPointed: boolean): void {
  const text = stars === 0 ? `${puzzle.number}`.padStart(2).padEnd(MAX_STARS) : starSymbols(stars);
  const style: CellStyle = { foreground: stars === 0 ? 'text' : 'accent', background: 'panel' };
  canvas.write(box, ` ${text} `, isPointed ? HIGHLIGHT : style);
}

function drawLegend(canvas: Canvas, column: Box): void {
  for (const [at, [stars, about]] of STAR_LEGEND.entries()) {
    const { x, y } = rowOf(column, at - STAR_LEGEND.length);
    const after = canvas.write({ x: x + 1, y }, starSymbols(stars), { foreground: 'accent' });
    canvas.write({ x: after + 1, y }, about, { foreground: 'dim' });
  }
}

function drawCaption(canvas: Canvas, box: Box, { game, puzzle }: Cell): void {
  label(canvas, box, `${game.info.title} · ${puzzleName(puzzle)}`, { bold: true });
  const below = boxAt(box.x, box.y + 1, box.width, box.height - 1);
  for (const [row, text] of wrapToBox(ideaOf(puzzle), below).entries())
    label(canvas, rowOf(below, row), text, { foreground: 'dim' });
}

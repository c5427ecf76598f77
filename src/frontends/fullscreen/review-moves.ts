// The two pictures of a whole game: the strip along the top, and the list at the side.
import type { Game } from '../../games/game.ts';
import { isMistake, SIGNS } from '../../games/reviewer.ts';
import { type Box, boxAt, rowOf } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { label } from '../../screen/draw.ts';
import { type CellStyle, HIGHLIGHT } from '../../screen/paint.ts';
import { mistakesIn, moveCount, type Place } from '../../session/walkthrough.ts';

/** Something to click, which goes to a move. */
export interface MoveButton {
  readonly box: Box;
  readonly number: number;
  draw(canvas: Canvas, pointed: boolean): void;
}

const WIDEST_CELL = 3;
const STRIP = {
  open: { line: '=', colour: 'green' },
  lost: { line: '-', colour: 'red' },
  unknown: { line: '·', colour: 'grey' },
} as const;
const NOTES = { good: '', neutral: '', mistake: 'mistake', losing: 'lost it' } as const;

/**
 * A cell for each move, or for several in a long game. Cells are green while a win is possible,
 * and red from the losing move on. Without pixels, green is a double line and red a single line.
 */
export function stripButtons(
  { walkthrough, number }: Place,
  row: Box,
  pixels: boolean,
): MoveButton[] {
  const { kind, verdicts } = walkthrough;
  const moves = moveCount(walkthrough);
  const width = Math.max(1, Math.min(WIDEST_CELL, Math.floor(row.width / moves)));
  const each = Math.ceil(moves / Math.floor(row.width / width));
  const lostAt = verdicts.findIndex((verdict) => verdict?.grade === 'losing') + 1 || Infinity;
  const mistakes = mistakesIn(walkthrough);
  return Array.from({ length: moves && Math.ceil(moves / each) }, (_, cell) => {
    const first = 1 + cell * each;
    const holds = (move: number): boolean => move >= first && move < first + each;
    const shown = [lostAt, ...mistakes].find(holds) ?? first;
    const verdict = verdicts[shown - 1];
    const part =
      STRIP[shown >= lostAt ? 'lost' : verdict || kind === 'solution' ? 'open' : 'unknown'];
    const sign = verdict && isMistake(verdict) ? SIGNS[verdict.grade] : undefined;
    const line = pixels ? ' ' : part.line;
    const text = (sign?.text ?? line).padStart(Math.ceil(width / 2), line).padEnd(width, line);
    const box = boxAt(row.x + cell * width, row.y, width);
    const style: CellStyle = pixels
      ? { foreground: 'night', background: sign?.colour ?? part.colour, bold: true }
      : { foreground: sign?.colour ?? part.colour };
    return {
      box,
      number: shown,
      draw(canvas, pointed) {
        const lit = holds(number) || pointed;
        canvas.write(box, text, lit ? { ...HIGHLIGHT, background: 'white.light' } : style);
      },
    };
  });
}

/** A row for each move and for the end, scrolled to keep the current move in the middle. */
export function listButtons(
  { walkthrough, number }: Place,
  { rules }: Game,
  box: Box,
): MoveButton[] {
  const { steps, verdicts } = walkthrough;
  const rows = Math.max(0, Math.min(box.height, steps.length));
  const first = Math.max(1, Math.min(number - Math.floor(rows / 2), steps.length - rows + 1));
  const digits = `${moveCount(walkthrough)}`.length;
  return Array.from({ length: rows }, (_, at) => {
    const rowMove = first + at;
    const [step, verdict, row] = [steps[rowMove], verdicts[rowMove - 1], rowOf(box, at)];
    const text = step
      ? `${`${rowMove}`.padStart(digits)}. ${rules.formatMove(step.move)}`
      : 'The end';
    const sign = SIGNS[verdict?.grade ?? 'neutral'];
    const full = verdict ? `${NOTES[verdict.grade]} ${sign.text}` : '';
    const note = text.length + full.length < row.width ? full : verdict ? sign.text : '';
    return {
      box: row,
      number: rowMove,
      draw(canvas, pointed) {
        const isHere = rowMove === number;
        if (isHere || pointed) canvas.fill(row, isHere ? 'accent' : 'glass');
        label(canvas, row, text, isHere ? HIGHLIGHT : { foreground: step ? 'text' : 'dim' });
        label(canvas, row, note, isHere ? HIGHLIGHT : { foreground: sign.colour }, 'right');
      },
    };
  });
}

// The two pictures of a whole game: the strip along the top, and the list at the side.
import type { Game } from '../../games/game.ts';
import { SIGNS, type Sign, type Verdict } from '../../games/reviewer.ts';
import { type Box, boxAt, rowOf } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { label } from '../../screen/draw.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import { moveCount, type Place, type Walkthrough } from '../../session/walkthrough.ts';

/** Something to click, which goes to a move. */
export interface MoveButton {
  readonly box: Box;
  readonly number: number;
  draw(canvas: Canvas, pointed: boolean): void;
}

const WIDEST_CELL = 3;
const NOTES = { good: '', mistake: 'mistake', losing: 'lost it' } as const;

/**
 * A cell for each move, or for several in a long game. The line is green while the win is within
 * reach, and red and broken from the move that lost it.
 */
export function stripButtons({ walkthrough, number }: Place, row: Box): MoveButton[] {
  const moves = moveCount(walkthrough);
  const width = Math.max(1, Math.min(WIDEST_CELL, Math.floor(row.width / moves)));
  const each = Math.ceil(moves / Math.floor(row.width / width));
  const lostAt =
    walkthrough.verdicts.findIndex((verdict) => verdict?.grade === 'losing') + 1 || Infinity;
  return Array.from({ length: moves && Math.ceil(moves / each) }, (_, cell) => {
    const first = 1 + cell * each;
    const verdicts = walkthrough.verdicts.slice(first - 1, first - 1 + each);
    const worst = Math.max(
      0,
      ...(['losing', 'mistake'] as const)
        .map((grade) => verdicts.findIndex((verdict) => verdict?.grade === grade))
        .filter((at) => at >= 0)
        .slice(0, 1),
    );
    const sign = signOf(walkthrough, verdicts[worst]);
    const isFault = sign === SIGNS.mistake || sign === SIGNS.losing;
    const isLost = first >= lostAt;
    const line = sign === SIGNS.unjudged ? sign.text : isLost ? '-' : '=';
    const text = isFault
      ? sign.text.padStart(Math.ceil(width / 2), line).padEnd(width, line)
      : line.repeat(width);
    const foreground = isFault || sign === SIGNS.unjudged ? sign.colour : isLost ? 'red' : 'green';
    const box = boxAt(row.x + cell * width, row.y, width);
    const isHere = number >= first && number < first + each;
    return {
      box,
      number: first + worst,
      draw(canvas, pointed) {
        const background = pointed ? 'line' : undefined;
        canvas.write(box, text, isHere ? HIGHLIGHT : { foreground, background, bold: isFault });
      },
    };
  });
}

/** A row for each move and one for the end, scrolled to keep the present one in the middle. */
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
    const own = first + at;
    const [step, verdict, row] = [steps[own], verdicts[own - 1], rowOf(box, at)];
    const text = step ? `${`${own}`.padStart(digits)} ${rules.formatMove(step.move)}` : 'The end';
    const sign = signOf(walkthrough, verdict);
    const full = verdict ? `${NOTES[verdict.grade]} ${sign.text}` : '';
    const note = text.length + full.length < row.width ? full : verdict ? sign.text : '';
    return {
      box: row,
      number: own,
      draw(canvas, pointed) {
        const isHere = own === number;
        if (isHere || pointed) canvas.fill(row, isHere ? 'accent' : 'glass');
        label(canvas, row, text, isHere ? HIGHLIGHT : { foreground: step ? 'text' : 'dim' });
        label(canvas, row, note, isHere ? HIGHLIGHT : { foreground: sign.colour }, 'right');
      },
    };
  });
}

function signOf({ kind }: Walkthrough, verdict: Verdict | undefined): Sign {
  return SIGNS[verdict?.grade ?? (kind === 'solution' ? 'good' : 'unjudged')];
}

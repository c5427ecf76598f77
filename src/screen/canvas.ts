import { type Box, contains, inPixels, type Point, type Size } from './box.ts';
import { type CellStyle, faded, type ThemeColour } from './paint.ts';
import { escapeControlCodes } from './text.ts';
import { widthOf } from './width.ts';

/** In a half-block cell the foreground is the upper pixel, and the background the lower. */
export const HALF_BLOCK = '▀';

export interface Cell extends Required<CellStyle> {
  /** The cell's character. It is empty in the second cell of a wide character. */
  readonly text: string;
}

/** A screen being drawn. Whatever falls outside it is left out. */
export interface LongLine {
  /** The row that it starts on, at the left edge. */
  readonly y: number;
  readonly text: string;
}

export interface Canvas extends Size {
  /** The cells, row by row. */
  readonly cells: readonly Cell[];
  /** Where the terminal's own cursor is left. */
  readonly cursor?: Point;
  /** Lines that are drawn over several rows, which a terminal should know to be one when selecting. */
  readonly longLines?: readonly LongLine[];
  /** Draws text, with any control codes spelled out. Gives the column after it. */
  write(at: Point, text: string, style?: CellStyle): number;
  fill(box: Box, background: ThemeColour): void;
  /** Fills a box that is measured in pixels. */
  fillPixels(box: Box, colour: ThemeColour): void;
  /** Dims all that has been drawn. */
  fade(): void;
}

export function blankCanvas({ width, height }: Size): Canvas {
  const whole = { x: 0, y: 0, width, height };
  const cells = new Array<Cell>(width * height).fill(blank('night'));
  const cellAt = (x: number, y: number): Cell => cells[y * width + x] ?? blank('night');

  function put(x: number, y: number, cell: Cell): void {
    if (!contains(whole, { x, y })) return;
    const at = y * width + x;
    // Overwriting half of a wide character blanks its other half.
    if (cell.text !== '' && cells[at]?.text === '')
      cells[at - 1] = blank(cellAt(x - 1, y).background);
    if (cells[at + 1]?.text === '') cells[at + 1] = blank(cellAt(x + 1, y).background);
    cells[at] = cell;
  }

  function putPixel(x: number, y: number, colour: ThemeColour): void {
    const { text, foreground, background } = cellAt(x, y >> 1);
    const [upper, lower] =
      y % 2 === 0 ? [colour, background] : [text === HALF_BLOCK ? foreground : background, colour];
    const halved = { text: HALF_BLOCK, foreground: upper, background: lower, bold: false };
    put(x, y >> 1, upper === lower ? blank(lower) : halved);
  }

  return {
    width,
    height,
    cells,
    write({ x, y }, text, { foreground = 'text', background, bold = false } = {}) {
      let column = x;
      for (const character of graphemes(escapeControlCodes(text))) {
        const wide = widthOf(character) > 1;
        const cell = {
          text: character,
          foreground,
          background: background ?? cellAt(column, y).background,
          bold,
        };
        if (!wide || (column >= 0 && column + 1 < width)) {
          put(column, y, cell);
          if (wide) put(column + 1, y, { ...cell, text: '' });
        }
        column += wide ? 2 : 1;
      }
      return column;
    },
    fill: (box, background) => eachPoint(box, whole, (x, y) => put(x, y, blank(background))),
    fillPixels: (box, colour) => eachPoint(box, inPixels(whole), (x, y) => putPixel(x, y, colour)),
    fade() {
      for (const [at, { text, foreground, background }] of cells.entries()) {
        const faint = text === HALF_BLOCK ? faded(foreground) : 'line';
        cells[at] = { text, foreground: faint, background: faded(background), bold: false };
      }
    },
  };
}

/** Splits text into visible characters, keeping accents and joined emoji together. */
export function graphemes(text: string): string[] {
  const characters: string[] = [];
  for (const point of text) {
    const last = characters.at(-1) ?? '';
    const joins = widthOf(point) === 0 || last.endsWith('\u200d');
    if (!joins) characters.push(point);
    else if (last !== '') characters[characters.length - 1] = last + point;
  }
  return characters;
}

function blank(background: ThemeColour): Cell {
  return { text: ' ', foreground: 'text', background, bold: false };
}

function eachPoint(box: Box, limit: Size, visit: (x: number, y: number) => void): void {
  const right = Math.min(box.x + box.width, limit.width);
  const bottom = Math.min(box.y + box.height, limit.height);
  for (let y = Math.max(0, box.y); y < bottom; y++) {
    for (let x = Math.max(0, box.x); x < right; x++) visit(x, y);
  }
}

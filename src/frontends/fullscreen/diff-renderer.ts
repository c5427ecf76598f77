import type { Point } from '../../screen/box.ts';
import { type Canvas, type Cell, HALF_BLOCK } from '../../screen/canvas.ts';
import { type ColourDepth, sgrCode } from './palette.ts';

export const MOUSE_ON = '\x1b[?1000h\x1b[?1003h\x1b[?1006h';
export const MOUSE_OFF = '\x1b[?1006l\x1b[?1003l\x1b[?1000l';

/** The alternate screen; no cursor or wrapping; bracketed paste; SGR mouse presses and moves. */
export const ENTER_ALT_SCREEN = `\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h${MOUSE_ON}`;
export const LEAVE_ALT_SCREEN = `${MOUSE_OFF}\x1b[?2004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l`;

/** Synchronized output: a terminal that supports it shows a frame only once it is whole. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

/** Every character outside ASCII that we draw, but for the half block, and its ASCII form. */
const SYMBOLS = '─│╭╮╰╯┃◀▶▲▼…·★✗✓';
const ASCII_SYMBOLS = "-|..''#<>^v~-*x+";

export interface Display {
  readonly depth: ColourDepth;
  readonly ascii: boolean;
}

/** The output that turns one screen into the next. With no `before`, the whole screen is drawn. */
export function diffFrames(before: Canvas | undefined, after: Canvas, display: Display): string {
  const old = before?.width === after.width && before.height === after.height ? before.cells : [];
  const styleCode = createStyleEncoder(display.depth);
  let written = '';
  let cursor = -1;
  for (const [at, cell] of after.cells.entries()) {
    if (cell.text === '' || looksSame(cell, old[at])) continue;
    const column = at % after.width;
    if (at !== cursor || column === 0)
      written += moveTo({ x: column, y: (at - column) / after.width });
    const symbol = SYMBOLS.indexOf(cell.text);
    written += styleCode(cell);
    // A terminal may draw a wide character in one column, and would leave the old text in the other.
    if (after.cells[at + 1]?.text === '')
      written += `  ${moveTo({ x: column, y: (at - column) / after.width })}`;
    written += (display.ascii && ASCII_SYMBOLS[symbol]) || cell.text;
    // Terminals disagree on the width of other characters, so the cursor is placed again after each.
    const narrow = symbol >= 0 || cell.text === HALF_BLOCK || /^[ -~]$/.test(cell.text);
    cursor = narrow ? at + 1 : -1;
  }
  if (written === '' && moveTo(before?.cursor) === moveTo(after.cursor)) return '';
  // A terminal joins rows in a selection only if it wrapped them itself, so it is given each again.
  for (const { y, text } of after.longLines ?? []) {
    const style = styleCode(after.cells[y * after.width] as Cell);
    written += `${moveTo({ x: 0, y })}${style}\x1b[?7h${text}\x1b[?7l`;
  }
  return BEGIN_FRAME + written + moveTo(after.cursor) + END_FRAME;
}

function moveTo({ x, y }: Point = { x: 0, y: 0 }): string {
  return `\x1b[${y + 1};${x + 1}H`;
}

function looksSame(cell: Cell, old: Cell | undefined): boolean {
  if (cell.text !== old?.text || cell.background !== old.background) return false;
  return cell.text === ' ' || (cell.foreground === old.foreground && cell.bold === old.bold);
}

/** Gives the escape code for each cell in turn, naming only what differs from the last. */
function createStyleEncoder(depth: ColourDepth): (cell: Cell) => string {
  let current: readonly (string | undefined)[] = [];
  let last: Cell | undefined;
  return (cell) => {
    // Finding the nearest colours is slow, and most cells look like the previous cell.
    if (looksSame(cell, last)) return '';
    last = cell;
    const { text, foreground, background, bold } = cell;
    const hasText = text !== ' ';
    const wanted = [
      sgrCode(background, 'background', depth),
      hasText && depth !== 'none' ? sgrCode(foreground, 'foreground', depth) : current[1],
      // Among 16 colours, many terminals show bold black as grey.
      hasText
        ? bold && (foreground !== 'night' || depth === 'none' || depth > 4)
          ? '1'
          : '22'
        : current[2],
    ];
    const codes = wanted.filter((code, at) => code !== current[at]);
    current = wanted;
    return codes.length === 0 ? '' : `\x1b[${codes.join(';')}m`;
  };
}

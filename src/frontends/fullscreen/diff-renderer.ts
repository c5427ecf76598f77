import { type Canvas, type Cell, HALF_BLOCK } from '../../screen/canvas.ts';
import { type ColourDepth, sgrCode } from './palette.ts';

/** The other screen; no cursor or wrapping; marked pastes; mouse presses and moves, in decimal. */
export const ENTER_ALT_SCREEN =
  '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1000h\x1b[?1003h\x1b[?1006h';
export const LEAVE_ALT_SCREEN =
  '\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?2004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Between these, a terminal that knows them shows nothing until the frame is whole. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

/** Every character outside ASCII that we draw, but for the half block, and what stands in for it. */
const ORNAMENTS = '─│╭╮╰╯┃◀▶▲▼…·★✗✓';
const STAND_INS = "-|..''#<>^v~-*x+";

export interface Display {
  readonly depth: ColourDepth;
  readonly ascii: boolean;
}

/** What to write to turn one screen into the next. With no `before`, that is all of it. */
export function diffFrames(before: Canvas | undefined, after: Canvas, display: Display): string {
  const old = before?.width === after.width && before.height === after.height ? before.cells : [];
  const changePen = penChanger(display.depth);
  let written = '';
  let cursor = -1;
  for (const [at, cell] of after.cells.entries()) {
    if (cell.text === '' || looksAlike(cell, old[at])) continue;
    const column = at % after.width;
    if (at !== cursor || column === 0)
      written += `\x1b[${(at - column) / after.width + 1};${column + 1}H`;
    const ornament = ORNAMENTS.indexOf(cell.text);
    written += changePen(cell) + ((display.ascii && STAND_INS[ornament]) || cell.text);
    // Terminals disagree on how wide other characters are, so the cursor is placed anew after one.
    const narrow = ornament >= 0 || cell.text === HALF_BLOCK || /^[ -~]$/.test(cell.text);
    cursor = narrow ? at + 1 : -1;
  }
  return written === '' ? '' : BEGIN_FRAME + written + END_FRAME;
}

function looksAlike(cell: Cell, old: Cell | undefined): boolean {
  if (cell.text !== old?.text || cell.background !== old.background) return false;
  return cell.text === ' ' || (cell.foreground === old.foreground && cell.bold === old.bold);
}

/** Gives the escape code for each cell in turn, naming only what differs from the last. */
function penChanger(depth: ColourDepth): (cell: Cell) => string {
  let current: readonly (string | undefined)[] = [];
  return ({ text, foreground, background, bold }) => {
    const inked = text !== ' ';
    const wanted = [
      sgrCode(background, 'background', depth),
      inked && depth !== 'none' ? sgrCode(foreground, 'foreground', depth) : current[1],
      // Among 16 colours, many terminals show bold black as grey.
      inked ? (bold && (depth !== 16 || foreground !== 'night') ? '1' : '22') : current[2],
    ];
    const codes = wanted.filter((code, at) => code !== current[at]);
    current = wanted;
    return codes.length === 0 ? '' : `\x1b[${codes.join(';')}m`;
  };
}

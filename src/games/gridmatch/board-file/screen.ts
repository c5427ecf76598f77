import { err, ok } from '../../../base/result.ts';
import { widthOf } from '../../../screen/width.ts';
import { EMPTY } from '../board.ts';
import type { BoardResult, Line } from './error.ts';

const FRAMED = /^\s*([A-Z]) \| (.*)\| \1\s*$/;
/** A framed row with something before or after it, such as an email's quoting. */
const AROUND_FRAMED = /\s([A-Z]) \| [^|]{2,120}\| \1(\s|$)/;
const PART_OF_FRAMED = /^\s*[A-Z] ?\||\| [A-Z]\s*$/;
/** Words, as in the program's own prompts and replies. */
const PROSE = /[A-Z][a-z]{2}|[A-Za-z]{2}[.,:]? +\S|\S +[A-Za-z]{2}/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with ESC
const TERMINAL_CODE = /\x1b(\[[\d;?]*[A-Za-z]|\(B)/g;

export function withoutColour(text: string): string {
  return text.replace(TERMINAL_CODE, '');
}

/** True for a row of a board as our own screen shows it. */
export function isFramed({ text }: Pick<Line, 'text'>): boolean {
  if (!text.includes('|')) return false;
  const plain = withoutColour(text);
  return FRAMED.test(plain) || AROUND_FRAMED.test(plain);
}

export function isProse({ text }: Line): boolean {
  return PROSE.test(withoutColour(text));
}

/** Inside our frame a square is two columns wide, and an empty one is blank. */
export function framedRows(block: readonly Line[]): BoardResult<Line[]> {
  const rows: Line[] = [];
  for (const { text, line } of block) {
    const plain = withoutColour(text);
    const [, found = '', inside] = FRAMED.exec(plain) ?? [];
    if (inside === undefined) {
      if (PART_OF_FRAMED.test(plain) || AROUND_FRAMED.test(plain))
        return err({ kind: 'brokenFrame' }, line);
      continue;
    }
    const expected = String.fromCharCode(65 + rows.length);
    if (found !== expected) return err({ kind: 'missingFrameRow', expected, found }, line);

    const cells = [...inside]
      .map((symbol) => (widthOf(symbol) > 1 ? `${symbol} ` : symbol))
      .join('');
    if (!/^(. )+$/u.test(cells)) return err({ kind: 'misalignedFrame' }, line);
    rows.push({ text: cells.replace(/(.) /gu, '$1').replace(/\s/g, EMPTY), line });
  }
  return ok(rows);
}

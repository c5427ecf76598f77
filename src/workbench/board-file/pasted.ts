// Boards pasted from a program: our own screen, and Simon Tatham's Same Game.
import { err, ok } from '../../base/result.ts';
import { EMPTY, MAX_COLUMNS, MAX_ROWS } from '../../board/board.ts';
import type { Line } from '../../board/rows.ts';
import { widthOf } from '../../screen/width.ts';
import { isPartedBy } from './cells.ts';
import type { BoardResult } from './errors.ts';

const FRAMED = /^\s*([A-Z]) \| (.*)\| \1\s*$/;
/** A framed row with something before or after it, such as an email's quoting. */
const AROUND_FRAMED = /\s([A-Z]) \| [^|]{2,120}\| \1(\s|$)/;
const WIDE_FRAMED = /^\s*[A-Z] \| [^|]{4,}\| [A-Z]\s*$/;
const PART_OF_FRAMED = /^\s*[A-Z] ?\||\| [A-Z]\s*$/;
/** Words, as in the program's own prompts and replies. */
const PROSE = /[A-Z][a-z]{2}|[A-Za-z]{2}[.,:]? +\S|\S +[A-Za-z]{2}/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with ESC
const TERMINAL_CODE = /\x1b(\[[\d;?]*[A-Za-z]|\(B)/g;

export function withoutColour(text: string): string {
  return text.replace(TERMINAL_CODE, '');
}

/** True for lines that hold a board as our own screen shows it. */
export function hasFrame(lines: readonly Line[]): boolean {
  if (!lines.some(({ text }) => text.includes('|'))) return false;
  const plain = lines.map(({ text }) => withoutColour(text));
  const framed = plain.filter((text) => FRAMED.test(text) || AROUND_FRAMED.test(text));
  // `B | R | B` is three squares, unless the frame's top or bottom is there too.
  const hasRule = plain.some((text) => /^\s*-{3,}\s*$/.test(text));
  return framed.some((text) => hasRule || !isPartedBy(text, '|') || WIDE_FRAMED.test(text));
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

/** A game ID has ':' after its parameters, and a random seed '#'. Either may end a link. */
const ID = /^\s*["<]?(?:[^\s#]+#|#)?(\d+)x(\d+)c\d+(?:s\d)?r?(:|%3A|#|%23)(.*)$/i;
/** A line of a save: a key padded to eight characters, the value's length, and the value. */
const SAVE_FIELD = /^\s*([A-Z][A-Z ]{1,7}):\d+:(.*)$/;

/** True for a line that names a game of Simon Tatham's Same Game. */
export function isGameId({ text }: Line): boolean {
  return ID.test(text);
}

export function startsSave({ text }: Line): boolean {
  return text.trimStart().startsWith('SAVEFILE:');
}

export function isSaveField({ text }: Line): boolean {
  return /^\s*(SAVEFILE|C?PARAMS *|DESC *):\d+:/.test(text);
}

export function gameIdRows({ text, line }: Line): BoardResult<Line[]> {
  const [, width, height, mark, values] = ID.exec(text) ?? [];
  if (values === undefined) return err({ kind: 'incompleteSave' }, line);
  if (mark === '#' || mark === '%23') return err({ kind: 'randomSeed' }, line);
  const [columns, rows] = [Number(width), Number(height)];
  if (columns > MAX_COLUMNS || rows > MAX_ROWS) return err({ kind: 'tooLarge' }, line);
  const colours = values
    .trim()
    .replace(/[">]$/, '')
    .split(/,|%2C/i)
    .map((value) => value.trim());
  if (colours.length !== columns * rows)
    return err({ kind: 'wrongIdLength', rows, columns, numbers: colours.length }, line);
  const wrong = colours.find((colour) => !/^\d$/.test(colour));
  if (wrong !== undefined) return err({ kind: 'wrongIdColour', text: wrong }, line);
  const squares = colours.join('').replaceAll('0', EMPTY);
  return ok(
    Array.from({ length: rows }, (_, row) => ({
      text: squares.slice(row * columns, (row + 1) * columns),
      line,
    })),
  );
}

/** The opening board of a save. The save's moves are ignored. */
export function saveRows(block: readonly Line[]): BoardResult<Line[]> {
  const fields = new Map<string, Line>();
  for (const { text, line } of block) {
    const [, key, value = ''] = SAVE_FIELD.exec(text) ?? [];
    if (key === undefined) return err({ kind: 'notOneSymbol', text: text.trim() }, line);
    fields.set(key.trim(), { text: value.trim(), line });
  }
  const game = fields.get('GAME');
  if (game && game.text !== 'Same Game')
    return err({ kind: 'otherPuzzle', text: game.text }, game.line);
  // CPARAMS describes this game, where PARAMS may already be set for the next.
  const parameters = fields.get('CPARAMS') ?? fields.get('PARAMS');
  const squares = fields.get('DESC');
  if (!parameters || !squares) return err({ kind: 'incompleteSave' }, block[0]?.line);
  return gameIdRows({ text: `${parameters.text}:${squares.text}`, line: squares.line });
}

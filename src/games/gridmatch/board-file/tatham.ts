import { err, ok } from '../../../base/result.ts';
import { EMPTY, MAX_COLUMNS, MAX_ROWS } from '../board.ts';
import type { BoardResult, Line } from './error.ts';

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

/** The opening board of a save. Its moves are not replayed. */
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

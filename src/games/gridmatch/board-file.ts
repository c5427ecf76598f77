import { plural, quote } from '../../base/format.ts';
import { err, ok, type Result } from '../../base/result.ts';
import { widthOf } from '../../screen/width.ts';
import { type Board, boardFromRows, EMPTY, MAX_COLUMNS, MAX_ROWS, MAX_SYMBOLS } from './board.ts';

/** A line of a board file, or the squares read from it, and its line number. */
interface Row {
  readonly text: string;
  readonly line: number;
}

const FRAMED = /^\s*([A-Z]) \| (.*)\| \1\s*$/;
const SAME_GAME_ID = /^\s*(\d+)x(\d+)c\d+(?:s\d)?r?:(.*)$/;
/** Words, as in the program's own prompts and replies. */
const PROSE = /[A-Z][a-z]{2}|[A-Za-z]{2}[.,:]? +\S|\S +[A-Za-z]{2}/;
/** A row from a spreadsheet that puts semicolons between its cells. */
const SEMICOLONS = /^(("[^"]"|[^;]);)+("[^"]"|[^;])?$/u;
const TOO_LARGE = `the limit is ${MAX_ROWS} rows by ${MAX_COLUMNS} columns`;

/** Every board in a file: plain rows, our own screen pasted, or Same Game IDs. */
export function parseBoards(lines: readonly string[]): Result<[Board, ...Board[]]> {
  const pasted = isPasted(lines);
  const boards: Board[] = [];
  for (const block of blocksOf(lines)) {
    const rows = rowsIn(block, pasted);
    if (!rows.ok) return rows;
    if (rows.value.length === 0) continue;
    const board = checkedBoard(rows.value);
    if (!board.ok) return board;
    boards.push(board.value);
  }
  const [first, ...others] = boards;
  return first ? ok([first, ...others]) : err('There is no board in it.');
}

/** The board to play: a file's first, but of a pasted screen the last, where its game stands. */
export function parseBoard(lines: readonly string[]): Result<Board> {
  const boards = parseBoards(lines);
  return boards.ok ? ok(boards.value.at(isPasted(lines) ? -1 : 0) as Board) : boards;
}

/** A board from bare rows of symbols, top row first. */
export function parseRows(rows: readonly string[]): Result<Board> {
  return checkedBoard(rows.map((text, at) => ({ text, line: at + 1 })));
}

function isPasted(lines: readonly string[]): boolean {
  return lines.some((line) => FRAMED.test(line));
}

/** Runs of lines between blank ones, less comments. A Same Game ID is a block of its own. */
function* blocksOf(lines: readonly string[]): Generator<Row[]> {
  let block: Row[] = [];
  for (const [at, text] of lines.entries()) {
    if (text.trimStart().startsWith(';')) continue;
    const isBlank = /^[\s,]*$/.test(text);
    const isId = SAME_GAME_ID.test(text);
    if ((isBlank || isId) && block.length > 0) {
      yield block;
      block = [];
    }
    if (isId) yield [{ text, line: at + 1 }];
    else if (!isBlank)
      block.push({ text: text.normalize('NFC').replaceAll('\ufe0f', ''), line: at + 1 });
  }
  if (block.length > 0) yield block;
}

function rowsIn(block: readonly Row[], pasted: boolean): Result<Row[]> {
  const [first] = block;
  const id = first && SAME_GAME_ID.exec(first.text);
  if (id) return sameGameRows(id, first.line);
  if (block.some(({ text }) => FRAMED.test(text))) return framedRows(block);
  if (pasted && block.some(({ text }) => PROSE.test(text))) return ok([]);

  const separator = block.every(({ text }) => SEMICOLONS.test(text.trim())) ? ';' : /[\s,]+/;
  const rows: Row[] = [];
  for (const { text, line } of block) {
    const cells = cellsOf(text.trim(), separator);
    const word = cells.length > 1 ? cells.find((cell) => [...cell].length > 1) : undefined;
    if (word) return err(`${quote(word)} is not one symbol. A comment starts with ';'.`, line);
    rows.push({ text: cells.join(''), line });
  }
  return ok(rows);
}

/** A row's cells, without the quotes that spreadsheets add. */
function cellsOf(text: string, separator: string | RegExp): string[] {
  return text
    .split(separator)
    .filter((cell) => cell !== '')
    .map((cell) => cell.replace(/^"([^"]+)"$/, '$1'));
}

/** Inside our frame a square is two columns wide, and an empty one is blank. */
function framedRows(block: readonly Row[]): Result<Row[]> {
  const rows: Row[] = [];
  for (const { text, line } of block) {
    const [, letter, inside] = FRAMED.exec(text) ?? [];
    if (inside === undefined && !/^\s*[A-Z] ?\|/.test(text)) continue;
    if (inside === undefined) return err('This row of the frame is not whole.', line);
    const expected = String.fromCharCode(65 + rows.length);
    if (letter !== expected)
      return err(`Row ${expected} should come here, not row ${letter}.`, line);

    const cells = [...inside]
      .map((symbol) => (widthOf(symbol) > 1 ? `${symbol} ` : symbol))
      .join('');
    if (!/^(. )+$/u.test(cells)) return err('The squares of this row are out of line.', line);
    rows.push({ text: cells.replace(/(.) /gu, '$1').replace(/\s/g, EMPTY), line });
  }
  return ok(rows);
}

function sameGameRows(
  [, columns, height, values = '']: RegExpExecArray,
  line: number,
): Result<Row[]> {
  const [width, rows] = [Number(columns), Number(height)];
  if (width > MAX_COLUMNS || rows > MAX_ROWS)
    return err(`This board is too large: ${TOO_LARGE}.`, line);
  const colours = values.split(',').map((value) => value.trim());
  if (colours.length !== width * rows) {
    return err(
      `A ${width}x${rows} game ID needs ${width * rows} numbers; this has ${colours.length}.`,
      line,
    );
  }
  const wrong = colours.find((colour) => !/^\d$/.test(colour));
  if (wrong !== undefined) return err(`${quote(wrong)} is not a colour from 0 to 9.`, line);
  const squares = colours.join('').replaceAll('0', EMPTY);
  return ok(
    Array.from({ length: rows }, (_, row) => ({
      text: squares.slice(row * width, (row + 1) * width),
      line,
    })),
  );
}

function checkedBoard(rows: readonly Row[]): Result<Board> {
  const symbols = new Set<string>();
  let above: string[] | undefined;
  for (const [at, { text, line }] of rows.entries()) {
    const row = [...text];
    if (at >= MAX_ROWS || row.length > MAX_COLUMNS)
      return err(`This board is too large: ${TOO_LARGE}.`, line);
    if (above && row.length !== above.length) {
      return err(
        `This row has ${plural(row.length, 'square')}, but the row above has ${above.length}.`,
        line,
      );
    }
    const unseen = /[\p{C}\p{M}\p{Z}]/u.exec(text);
    if (unseen) return err(`${quote(unseen[0])} is not a printable symbol.`, line);
    for (const symbol of row) if (symbol !== EMPTY) symbols.add(symbol);
    if (symbols.size > MAX_SYMBOLS)
      return err(`There are too many symbols: the limit is ${MAX_SYMBOLS}.`, line);
    const gap = row.findIndex(
      (symbol, column) => symbol === EMPTY && above && above[column] !== EMPTY,
    );
    if (gap >= 0)
      return err(`The square in column ${gap} is floating above an empty one.`, rows[at - 1]?.line);
    above = row;
  }
  const open =
    above?.findIndex(
      (symbol, column) => symbol === EMPTY && (above[column + 1] ?? EMPTY) !== EMPTY,
    ) ?? -1;
  if (open >= 0)
    return err(
      `Column ${open} is empty, so the columns to its right should have slid left.`,
      rows.at(-1)?.line,
    );
  return ok(boardFromRows(rows.map(({ text }) => text)));
}

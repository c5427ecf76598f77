import { err, ok } from '../../base/result.ts';
import type { Board } from '../../board/board.ts';
import { checkedBoard, type Line } from '../../board/rows.ts';
import { type Block, createBlockSplitter } from './blocks.ts';
import { boardWith, countIn } from './board-count.ts';
import { isComment, type Row, splitRows, squaresOf } from './cells.ts';
import type { BoardResult, Size } from './errors.ts';
import { readGrid, splitAtSizes } from './grid.ts';
import { jsonRows } from './json.ts';
import {
  framedRows,
  gameIdRows,
  hasFrame,
  isGameId,
  isProse,
  isSaveField,
  saveRows,
} from './pasted.ts';
import { isSizeLine, readingsUnder, sizeOf } from './sizes.ts';
import { couldBeHeading } from './titles.ts';

export interface FoundBoard {
  readonly board: Board;
  /** The line number of the board's top row. */
  readonly line: number;
}

type Found = BoardResult<FoundBoard>;

/**
 * How many blocks to read past prose, looking for a frame that shows the file is a pasted screen.
 */
const LOOKAHEAD = 200;
/** Far more than a row has, with its labels and its box. Separators are not counted. */
const LONGEST_ROW = 200;

/** Every board in a file: plain rows, our own screen pasted, or games of Tatham's Same Game. */
export function parseBoards(lines: readonly string[]): BoardResult<[Board, ...Board[]]> {
  return readAll(new BoardReader(), lines);
}

function readAll(reader: BoardReader, lines: readonly string[]): BoardResult<[Board, ...Board[]]> {
  const boards: Board[] = [];
  for (const text of [...lines, undefined]) {
    for (const found of text === undefined ? reader.end() : reader.push(text)) {
      if (!found.ok) return found;
      boards.push(found.value.board);
    }
  }
  // The reader refuses a file that has no board.
  return ok(boards as [Board, ...Board[]]);
}

/** The board to play: a file's first, or a pasted screen's last, which is the current position. */
export function parseBoard(
  lines: readonly string[],
): BoardResult<{ board: Board; number: number; of: number }> {
  const reader = new BoardReader();
  const boards = readAll(reader, lines);
  if (!boards.ok) return boards;
  const of = boards.value.length;
  const number = reader.isPasted ? of : 1;
  return ok({ board: boards.value[number - 1] as Board, number, of });
}

/** Reads a board file a line at a time, in bounded memory. Stop at the first refusal. */
export class BoardReader {
  private readonly splitter = createBlockSplitter();
  private readonly waiting: Block[] = [];
  /** True once the file has shown itself to be our own screen, pasted. */
  isPasted = false;
  private previous: readonly Row[] = [];
  private boards = 0;
  /** A first line that counts the boards. */
  private count?: Line;
  /** A first line that was read as a row, and would count the boards if the file had `boards`. */
  private rowOrCount?: { line: number; boards: number; asRow: Size; asCount: Size };

  /** The boards that this line completes. */
  push(text: string): Found[] {
    const blocks = this.splitter.push(text);
    return blocks.length > 0 ? this.read(blocks, false) : [];
  }

  /** The last boards, and a refusal if the file had none or miscounted them. */
  end(): Found[] {
    const found = this.read(this.splitter.end(), true);
    const { boards, count } = this;
    if (boards === 0) return [err({ kind: 'noBoard' })];
    if (this.rowOrCount?.boards === boards) {
      const { line, asRow, asCount } = this.rowOrCount;
      return [...found, err({ kind: 'rowOrCount', asRow, asCount }, line)];
    }
    if (!count || Number(count.text) === boards) return found;
    return [...found, err({ kind: 'wrongCount', count: Number(count.text), boards }, count.line)];
  }

  private read(blocks: readonly Block[], atEnd: boolean): Found[] {
    const { waiting } = this;
    for (const block of blocks) {
      this.isPasted ||= hasFrame(contentOf(block));
      if (contentOf(block).length > 0 || rowsOf(block).length > 0) waiting.push(block);
    }
    const found: Found[] = [];
    for (let block = waiting[0]; block && (atEnd || !this.needsMore(block)); block = waiting[0]) {
      waiting.shift();
      const parts = this.withoutCount(block) ?? this.underLoneSize(block) ?? splitAtSizes(block);
      if (parts?.ok) waiting.unshift(...parts.value);
      const rows = parts ? (parts.ok ? undefined : parts) : this.rowsIn(block);
      if (!rows) continue;
      found.push(rows.ok ? located(rows.value) : rows);
      this.boards++;
    }
    return found;
  }

  /**
   * Whether to read on first: a single line needs the next block, and prose needs a search for a
   * frame.
   */
  private needsMore(block: Block): boolean {
    const lines = contentOf(block);
    if (!this.isPasted && this.waiting.length < LOOKAHEAD && lines.some(isProse)) return true;
    return lines.length === 1 && this.waiting.length === 1;
  }

  /** A number on the first line counts the boards, unless it could be part of the first. */
  private withoutCount(block: Block): BoardResult<Block[]> | undefined {
    if (this.boards > 0 || this.count) return undefined;
    const [first, second] = contentOf(block);
    const text = first && countIn(first);
    if (!first || !text) return undefined;
    const rest = { ...block, lines: block.lines.filter((line) => line !== first) };
    const below = rowsOf(second ? rest : this.waiting[0]);
    if (below.length < (second || text.length < 3 ? 1 : 2)) return undefined;
    const asRow = boardWith(first, below, second !== undefined);
    if (asRow) {
      const boards = Number(text) + (second ? 0 : 1);
      this.rowOrCount = { line: first.line, boards, asRow, asCount: sizeOf(below) };
      return undefined;
    }
    this.count = { text, line: first.line };
    return ok(second ? [rest] : []);
  }

  /** Undefined for the prompts and replies around a pasted board. */
  private rowsIn(block: Block): BoardResult<readonly Line[]> | undefined {
    const lines = contentOf(block);
    const [first] = lines;
    if (first && isGameId(first)) return gameIdRows(first);
    if (lines.some(isSaveField)) return saveRows(lines);
    if (hasFrame(lines)) return framedRows(lines);
    // Splitting megabytes into cells would take seconds.
    const tooLong = this.isPasted ? undefined : lines.find(isTooLong);
    if (tooLong) return err({ kind: 'tooLarge' }, tooLong.line);

    const grid = readGrid(block);
    const rows = grid.ok ? grid.value : [];
    if (this.isPasted && rows.length < 2 && isAroundScreen(lines)) return undefined;
    if (!grid.ok) return grid;
    const [only] = rows;
    if (only && rows.length === 1 && lines.length === 1 && this.isStray(only))
      return err({ kind: 'unlikeTheRest', text: only.text.trim(), size: sizeOf(rows) }, only.line);
    this.previous = rows;
    const squares = [...emptyRowsOver(block, rows), ...rows.map(squaresOf)];
    const isReply = this.isPasted && lines.some(isProse) && !checkedBoard(squares).ok;
    return isReply ? undefined : ok(squares);
  }

  /** The next block under its size, if this block is just that size, with an empty line after it. */
  private underLoneSize(block: Block): BoardResult<Block[]> | undefined {
    const [size, more] = contentOf(block);
    const [next] = this.waiting;
    if (!size || more || !next || !isSizeLine(size) || rowsOf(next).length < 2) return undefined;
    if (readingsUnder(size, next.lines, next.separator).length === 0) return undefined;
    this.waiting.shift();
    return ok([{ ...next, lines: [size, ...next.lines], hasSize: true }]);
  }

  /** Whether a line on its own is a title for the next board, or a closing word such as `END`. */
  private isStray(row: Row): boolean {
    if (row.isJson) return false;
    const next = rowsOf(this.waiting[0]);
    if (next.length > 1) return couldBeHeading(row, next);
    if (this.previous.length < 2) return false;
    const hasLetter = row.text.toLowerCase() !== row.text.toUpperCase();
    return (
      /^[\s,]*0([\s,]+0){0,2}[\s,]*$/.test(row.text) ||
      (hasLetter && couldBeHeading(row, this.previous))
    );
  }
}

function contentOf({ lines }: Block): Line[] {
  return lines.filter((line) => !isComment(line));
}

function isTooLong(line: Line): boolean {
  if (line.text.length <= LONGEST_ROW) return false;
  const { length } = line.text.replace(/[\s,;"|:]+/g, '');
  return length > LONGEST_ROW && !isProse(line) && !jsonRows(line.text);
}

function rowsOf(block: Block | undefined): Row[] {
  return block ? splitRows(block.lines, block.separator) : [];
}

/** True for words, and for a line such as a shell's prompt, which has no two symbols alike. */
function isAroundScreen(lines: readonly Line[]): boolean {
  return (
    lines.some(isProse) ||
    (lines.length === 1 && !/([^\s>-])[\s,]*\1|---/u.test(lines[0]?.text ?? ''))
  );
}

/** Where empty cells are squares, lines of only empty cells above the board are its top rows. */
function emptyRowsOver({ emptyRows }: Block, [top]: readonly Row[]): Line[] {
  if (!top?.cells.includes('')) return [];
  const width = (text: string): number => text.split(/[^\s"]|\t/u).length;
  return emptyRows
    .filter(({ text }) => width(text) >= top.cells.length)
    .map(({ line }) => squaresOf({ ...top, line, cells: top.cells.map(() => '') }));
}

/** A full-width `０` on a board that also has `0` is the same symbol. */
function located(rows: readonly Line[]): Found {
  const all = rows.map(({ text }) => text).join('');
  const narrow = (wide: string): string =>
    all.includes(wide.normalize('NFKC')) ? wide.normalize('NFKC') : wide;
  const board = checkedBoard(
    rows.map(({ text, line }) => ({ text: text.replace(/[！-～]/g, narrow), line })),
  );
  return board.ok ? ok({ board: board.value, line: rows[0]?.line ?? 0 }) : board;
}

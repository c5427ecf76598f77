import { lazyRegExp } from '../../../base/lazy-regexp.ts';
import { err, ok } from '../../../base/result.ts';
import type { Board } from '../board.ts';
import { type Block, createBlockSplitter } from './blocks.ts';
import { isComment, type Row, splitRows } from './cells.ts';
import { checkedBoard } from './check.ts';
import type { BoardResult, Line } from './error.ts';
import { isSizeLine, readGrid, readSized, squaresOf } from './grid.ts';
import { isHeading } from './likeness.ts';
import { framedRows, isFramed, isProse } from './screen.ts';
import { gameIdRows, isGameId, isSaveField, saveRows } from './tatham.ts';

const LETTER = lazyRegExp`\p{L}`;

export interface FoundBoard {
  readonly board: Board;
  /** The line of its top row. */
  readonly line: number;
}

/** Reads a board file a line at a time, in bounded memory. Stop at the first refusal. */
export interface BoardReader {
  /** The boards that this line completes. */
  push(text: string): BoardResult<FoundBoard>[];
  /** The last boards, or a refusal if the file had none. */
  end(): BoardResult<FoundBoard>[];
}

type Found = BoardResult<FoundBoard>;

/** How many blocks after some words a frame may come, and show the file to be a pasted screen. */
const LOOKAHEAD = 200;

export function createBoardReader(): BoardReader {
  const splitter = createBlockSplitter();
  const waiting: Block[] = [];
  let pasted = false;
  let previous: readonly Row[] = [];
  let isEmpty = true;

  function read(blocks: readonly Block[], atEnd: boolean): Found[] {
    for (const block of blocks) {
      pasted ||= contentOf(block).some(isFramed);
      if (contentOf(block).length > 0 || splitRows(block.lines).length > 0) waiting.push(block);
    }
    const found: Found[] = [];
    for (let block = waiting[0]; block && (atEnd || !needsMore(block)); block = waiting[0]) {
      waiting.shift();
      const rows = rowsIn(block);
      if (rows) found.push(rows.ok ? located(rows.value) : rows);
    }
    isEmpty &&= found.length === 0;
    return atEnd && isEmpty ? [err({ kind: 'noBoard' })] : found;
  }

  /** A single line is judged by the block after it, and words by whether a frame follows. */
  function needsMore(block: Block): boolean {
    const lines = contentOf(block);
    if (!pasted && waiting.length < LOOKAHEAD && lines.some(isProse)) return true;
    return lines.length === 1 && waiting.length === 1;
  }

  /** Undefined for the prompts and replies around a pasted board. */
  function rowsIn(block: Block): BoardResult<readonly Line[]> | undefined {
    const lines = contentOf(block);
    const [first] = lines;
    if (first && isGameId(first)) return gameIdRows(first);
    if (lines.some(isSaveField)) return saveRows(lines);
    if (lines.some(isFramed)) return framedRows(lines);

    const grid =
      (lines.length === 1 && sizedByLine(block)) || readGrid(block.lines, block.separator);
    const rows = grid.ok ? grid.value : [];
    if (pasted && rows.length < 2 && isAroundScreen(lines)) return undefined;
    if (!grid.ok) return grid;
    const [only] = rows;
    if (only && rows.length === 1 && lines.length === 1 && isStray(only))
      return err({ kind: 'unlikeTheRest', text: only.text.trim() }, only.line);
    previous = rows;
    const squares = [...emptyRowsOver(block, rows), ...rows.map(squaresOf)];
    const isText = pasted && lines.some(isProse) && !checkedBoard(squares).ok;
    return isText ? undefined : ok(squares);
  }

  /** The next block's rows, if this block is their size with an empty line after it. */
  function sizedByLine(block: Block): BoardResult<readonly Row[]> | undefined {
    const [[size], next] = [contentOf(block), waiting[0]];
    if (!size || !next || !isSizeLine(size) || contentOf(next).length < 2) return undefined;
    const rows = readSized(size, next.lines, next.separator);
    if (!rows?.ok) return undefined;
    waiting.shift();
    return rows;
  }

  function isStray(row: Row): boolean {
    const next = waiting[0] ? splitRows(waiting[0].lines, waiting[0].separator) : [];
    if (next.length > 1) return isHeading(row, next);
    return previous.length > 1 && LETTER.test(row.text) && isHeading(row, previous);
  }

  return {
    push(text) {
      const blocks = splitter.push(text);
      return blocks.length > 0 ? read(blocks, false) : [];
    },
    end: () => read(splitter.end(), true),
  };
}

function contentOf({ lines }: Block): Line[] {
  return lines.filter((line) => !isComment(line));
}

/** True for words, and for a line such as a shell's prompt, which has no two symbols alike. */
function isAroundScreen(lines: readonly Line[]): boolean {
  return (
    lines.some(isProse) ||
    (lines.length === 1 && !/([^\s>-])[\s,]*\1|---/u.test(lines[0]?.text ?? ''))
  );
}

/** Where empty cells are squares, a line of nothing else above the board is a row of it. */
function emptyRowsOver({ emptyRows }: Block, [top]: readonly Row[]): Line[] {
  if (!top?.cells.includes('')) return [];
  const width = (text: string): number => text.split(/[^\s"]|\t/u).length;
  return emptyRows
    .filter(({ text }) => width(text) >= top.cells.length)
    .map(({ line }) => squaresOf({ ...top, line, cells: top.cells.map(() => '') }));
}

function located(rows: readonly Line[]): Found {
  const board = checkedBoard(rows);
  return board.ok ? ok({ board: board.value, line: rows[0]?.line ?? 0 }) : board;
}

import { plural, quote } from '../../base/format.ts';
import { err, type Result } from '../../base/result.ts';
import { describeRowsError } from '../../board/text.ts';
import type { BoardError, BoardResult, Margin } from './errors.ts';

const COMMENT = "A comment starts with ';'.";
const DOUBTS: Readonly<Record<Margin, string>> = {
  size: "This line could be a row, or the board's size. If it is the size, delete it.",
  columnLabels: 'This line could be a row, or column labels. If it is labels, delete it.',
  rowLabels: 'The outer column could be squares, or row labels. If it is labels, delete them.',
};

/** The same result, with a refusal put into words. */
export function worded<T>(result: BoardResult<T>): Result<T> {
  return result.ok ? result : err(describeBoardError(result.reason), result.line);
}

/** Says which board was taken, if the file has several. */
export function describeChoice({ number, of }: { number: number; of: number }): string | undefined {
  return of > 1 ? `This is board ${number} of ${of}. An empty line separates boards.` : undefined;
}

export function describeBoardError(error: BoardError): string {
  switch (error.kind) {
    case 'noBoard':
      return 'There is no board in it.';
    case 'notOneSymbol':
      return `${quote(error.text)} is not one symbol. ${COMMENT}`;
    case 'unlikeTheRest':
      return `${quote(error.text)} does not look like the other rows. ${COMMENT} If it is a row, put its board's size, as ROWSxCOLS, on a line above the board.`;
    case 'ambiguous':
      return `${DOUBTS[error.other]} If not, put ${error.rows}x${error.columns} on a line above the board.`;
    case 'wrongSize':
      return `${quote(error.text)} looks like a size, but does not fit the board under it, which has ${plural(error.rows, 'row')} and ${plural(error.columns, 'column')}.`;
    case 'wrongCount':
      return `This line looks like the number of boards, but the file has ${error.boards}, not ${error.count}. An empty line separates boards. If it is a row, put its board's size, as ROWSxCOLS, on a line above it.`;
    case 'rowOrComment':
      return "This line could be a row or a comment, because ';' is a symbol of this board. Use another symbol.";
    case 'brokenFrame':
      return 'This row of the frame is not whole.';
    case 'misalignedFrame':
      return 'The squares of this row are out of line.';
    case 'missingFrameRow':
      return `Row ${error.expected} should come here, not row ${error.found}.`;
    case 'wrongIdLength':
      return `A ${error.columns}x${error.rows} game ID needs ${error.columns * error.rows} numbers; this has ${error.numbers}.`;
    case 'wrongIdColour':
      return `${quote(error.text)} is not a colour from 0 to 9.`;
    case 'otherPuzzle':
      return `This is a save of ${quote(error.text)}, not of Same Game.`;
    case 'randomSeed':
      return "This is a random seed, which only Same Game itself can turn into a board. Give the game ID instead: it has a ':' and a list of numbers (Game > Specific, or the link 'by game ID').";
    case 'incompleteSave':
      return 'This Same Game save has no board: it needs its PARAMS and DESC lines.';
    default:
      return describeRowsError(error);
  }
}

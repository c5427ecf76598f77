import { plural, quote } from '../../base/format.ts';
import { err, type Result } from '../../base/result.ts';
import { describeRowsError } from '../../board/text.ts';
import type { BoardError, BoardResult, Margin, NamedReading, Size } from './errors.ts';

const COMMENT = "A comment starts with ';'.";
const MARGINS: Readonly<Record<Margin, string>> = {
  size: 'this line is its size',
  above: 'the top row is labels',
  below: 'the bottom row is labels',
  left: 'the left column is labels',
  right: 'the right column is labels',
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
      return `${quote(error.text)} does not look like the other rows. ${COMMENT}${error.size ? ` If it is a row, put ${sizeLine(error.size)} on a line above the board.` : ''}`;
    case 'ambiguous':
      return describeReadings(error.readings);
    case 'rowOrCount':
      return `This line could be part of a board, or the number of boards. If it is part of one, put ${sizeLine(error.asRow)} on a line above it. If it is the number, put ${sizeLine(error.asCount)} on a line under it.`;
    case 'oneOrSeveral':
      return `This could be one board, or ${error.several.length} that each follow a size. If it is one, put ${error.one.map(sizeLine).join(' or ')} on a line above it. If not, write each size with an x: ${error.several.map(sizeLine).join(', ')}.`;
    case 'wrongSize':
      return `${quote(error.text)} looks like a size, but does not fit the board under it, which has ${plural(error.rows, 'row')} and ${plural(error.columns, 'column')}.`;
    case 'wrongCount':
      return `This line looks like the number of boards, but the file has ${error.boards}, not ${error.count}. An empty line separates boards. If it is a row, put its board's size, as ROWSxCOLS, on a line above it.`;
    case 'rowOrComment':
      return "This line could be a row or a comment, because ';' is a symbol of this board. Use another symbol.";
    case 'spreadJson':
      return 'This looks like JSON over many lines. Write each board on one line, as [[1,1,2],[1,2,2]].';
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

function describeReadings(readings: readonly NamedReading[]): string {
  const choices = readings.map((reading) => {
    const margins = reading.margins.map((margin) => MARGINS[margin]);
    return `${sizeLine(reading)} if ${margins.join(' and ') || 'it is all squares'}`;
  });
  const sizes = new Set(readings.map(sizeLine));
  const tie = 'A size cannot settle readings of the same size: delete what is not squares.';
  const lead = `This board has ${readings.length} readings.`;
  if (sizes.size === 1) return `${lead} It is ${choices.join(', and also ')}. ${tie}`;
  const advice = `${lead} Put its size on a line above it: ${choices.join('; ')}.`;
  return sizes.size < readings.length ? `${advice} ${tie}` : advice;
}

function sizeLine({ rows, columns }: Size): string {
  return `${rows}x${columns}`;
}

import { plural, quote } from '../base/format.ts';
import { MAX_COLUMNS, MAX_ROWS, MAX_SYMBOLS } from './board.ts';
import type { RowsError } from './rows.ts';

export function describeRowsError(error: RowsError): string {
  switch (error.kind) {
    case 'tooLarge':
      return `This board is too large: the limit is ${MAX_ROWS} rows by ${MAX_COLUMNS} columns.`;
    case 'tooManySymbols':
      return `There are too many symbols: the limit is ${MAX_SYMBOLS}.`;
    case 'unprintable':
      return `${quote(error.text)} is not a printable symbol.`;
    case 'floating':
      return `The square in column ${error.column} is floating above an empty one.`;
    case 'emptyColumn':
      return `Column ${error.column} is empty, so the columns to its right should have slid left.`;
    case 'ragged':
      return `This row has ${plural(error.squares, 'square')}, but the row ${error.neighbour} has ${error.expected}.`;
  }
}

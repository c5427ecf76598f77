// Lines that could be a title. A title is never passed over, so these rules only ever refuse.
import { EMPTY } from '../../board/board.ts';
import type { Row } from './cells.ts';
import { isLetterOrDigit, isSpacedDifferently, ofAnotherKind, symbolsIn } from './symbols.ts';

const RULE_OR_NUMBER = /^([-=*_~])\1{2,}$|^#?\d\d?[.:)]?$/;
/** Boards are written in the first letters, or in colours' initials. */
const BOARD_LETTERS = /^([a-h]+|[rgbyopcmwx]+)$/i;

/** True if a board's top or bottom line could be a title for the other rows. */
export function couldBeTitle(row: Row, others: readonly Row[]): boolean {
  if (others.length > 1 && isSpacedDifferently(row, others))
    return unseenIn(row, others).length > 0;
  if (unseenIn(row, others).length < 2) return false;
  // The top rows of a board in mid-game are short, and often have rare symbols.
  if (row.cells.slice(0, -1).some((cell) => cell === '' || cell === EMPTY)) return false;
  return ofAnotherKind(row.cells, others).length > 1 || newLettersIn(row, others) > 1;
}

/** True if a line with an empty line on each side could be a title or a rule for this board. */
export function couldBeHeading(row: Row, board: readonly Row[]): boolean {
  const text = row.cells.join('');
  const isRuleOrNumber = !row.spaced && RULE_OR_NUMBER.test(text) && !/^(\d)\1$/.test(text);
  return isRuleOrNumber || newLettersIn(row, board) > 0 || couldBeTitle(row, board);
}

function unseenIn(row: Row, others: readonly Row[]): string[] {
  return [...symbolsIn([row])].filter(
    (symbol) => !others.some(({ cells }) => cells.includes(symbol)),
  );
}

/** How many letters a word has that the other rows lack. 0 for a line that is no word. */
function newLettersIn(row: Row, others: readonly Row[]): number {
  const word = /^(\p{L}{3,})\d*[.:]?$|^(\p{L}{2})\d+$/u.exec(row.cells.join(''))?.slice(1).join('');
  if (!word || row.spaced || others.length === 0 || BOARD_LETTERS.test(word)) return 0;
  return unseenIn(row, others).filter(isLetterOrDigit).length;
}

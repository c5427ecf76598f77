// A board and its rules as a code. The order of the fields must never change.
import type { Result } from '../../base/result.ts';
import { type Board, squaresLeft } from '../../board/board.ts';
import type { RuleSet } from '../../board/rules.ts';
import { type Field, formatCode, parseCode, readSubset, subsetField } from '../code.ts';
import type { OptionError } from '../options.ts';

// Not shared with the game's own lists and limits, so that those can grow.
const RULE_SETS = ['standard', 'samegame'] as const;
const SYMBOLS = [...'@#-+o%=&'];
const [ROWS, COLUMNS] = [26, 30];

export interface CodedBoard {
  readonly board: Board;
  readonly rules: RuleSet;
}

/** The symbols that a code gives a board. If any is not one of ours, all are replaced by ours. */
export function codedSymbols({ symbols }: Board): readonly string[] {
  const usesOurSymbols = symbols.every((symbol) => SYMBOLS.includes(symbol));
  return usesOurSymbols ? symbols : SYMBOLS.slice(0, symbols.length);
}

export function boardCode({ board, rules }: CodedBoard): string {
  const { height, width, columns } = board;
  const symbols = codedSymbols(board);
  const isFull = squaresLeft(board) === height * width;
  const heights = Array.from({ length: isFull ? 0 : width }, (_, at) => columns[at]?.length ?? 0);
  return formatCode('gridmatch', [
    [RULE_SETS.indexOf(rules), RULE_SETS.length],
    [height - 1, ROWS],
    [width - 1, COLUMNS],
    subsetField(SYMBOLS, symbols),
    [Number(isFull), 2],
    ...heights.map((squares): Field => [squares, height + 1]),
    ...columns.flat().map((symbol): Field => [symbol, symbols.length]),
  ]);
}

export function parseBoardCode(typed: string): Result<CodedBoard, OptionError> {
  return parseCode(typed, 'gridmatch', (next) => {
    const rules = RULE_SETS[next(RULE_SETS.length)] as RuleSet;
    const [height, width] = [next(ROWS) + 1, next(COLUMNS) + 1];
    const symbols = readSubset(SYMBOLS, next);
    const isFull = next(2) === 1;
    const heights = Array.from({ length: width }, () => (isFull ? height : next(height + 1)));
    const filled = heights.filter((squares) => squares > 0);
    if (symbols.length === 0 && filled.length > 0) return undefined;
    const columns = filled.map((length) => Array.from({ length }, () => next(symbols.length)));
    return { board: { height, width, symbols, columns }, rules };
  });
}

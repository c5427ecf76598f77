import { deriveSeed } from '../../base/random.ts';
import { err, ok, type Result } from '../../base/result.ts';
import {
  type Board,
  type BoardSize,
  formatRows,
  MAX_COLUMNS,
  MAX_ROWS,
  MAX_SYMBOLS,
} from '../../board/board.ts';
import type { RowsError } from '../../board/rows.ts';
import { parseRows } from '../../board/rows.ts';
import { initialPosition, isOver, MIN_GROUP, RULES, type RuleSet } from '../../board/rules.ts';
import {
  checkAlone,
  type OptionError,
  parseChoiceOption,
  parseNumberOption,
  type RawOptions,
} from '../options.ts';
import { RATING_RANGE } from '../rating.ts';
import { boardCode, parseBoardCode } from './code.ts';
import { levelRated } from './levels/rated.ts';
import { LEVELS, levelAt } from './levels/table.ts';

export interface Options {
  readonly rules: RuleSet;
  readonly size: BoardSize;
  readonly clearable?: boolean;
  readonly level?: number;
  /** The rating that a ladder puzzle aims at. `level` is then the nearest level. */
  readonly rating?: number;
  /** The player's own board, in place of a dealt one. */
  readonly board?: Board;
}

export type OptionsError =
  | OptionError
  | { kind: 'badSize'; typed: string }
  | { kind: 'sizeTooSmall'; typed: string; min: number }
  | { kind: 'clashesWithBoard'; option: string }
  | { kind: 'clashesWithLevel'; option: string }
  | { kind: 'badBoard'; error: RowsError }
  | { kind: 'boardHasNoMove'; min: number };

const DEFAULT_SIZE: Readonly<Record<RuleSet, BoardSize>> = {
  standard: { height: 8, width: 10, symbols: 4 },
  samegame: { height: 15, width: 15, symbols: 5 },
};

const DEAL_OPTIONS = ['level', 'size', 'symbols', 'clearable', 'rules', 'board', 'rating'];

export function parseOptions(settings: RawOptions): Result<Options, OptionsError> {
  if (settings.code !== undefined) return codeOptions(settings.code, settings);
  const rating = parseNumberOption(settings, 'rating', RATING_RANGE);
  if (!rating.ok) return rating;
  if (rating.value !== undefined) return ratedOptions(rating.value, settings);
  const chosen = parseChoiceOption(settings, 'rules', RULES);
  if (!chosen.ok) return chosen;
  const rules = chosen.value ?? 'standard';
  const level = parseNumberOption(settings, 'level', [1, LEVELS.length]);
  if (!level.ok) return level;
  if (level.value !== undefined) return levelOptions(level.value, settings, rules);
  if (settings.board !== undefined) return parseOwnBoard(settings.board, settings, rules);
  const size = parseSize(settings, rules);
  if (!size.ok) return size;
  return ok({ rules, size: size.value, clearable: settings.clearable !== undefined });
}

export function variant({ rules, size, clearable, board, level, rating }: Options): string {
  if (rating) return `rating ${rating}`;
  if (level) return `level ${level}`;
  let text = `${size.height}x${size.width}`;
  if (size.symbols !== DEFAULT_SIZE[rules].symbols) text += ` ${size.symbols}-symbol`;
  if (clearable) text += ' clearable';
  if (board) text += ' own board';
  return rules === 'samegame' ? `${text} ${rules}` : text;
}

/** A player's own board gives a random one of its size. */
export function settingsOf(name: string): RawOptions {
  const [first = '', ...rest] = name.split(' ');
  if (first === 'level' || first === 'rating') return { [first]: rest[0] ?? '' };
  const rules = rest.includes('samegame') ? 'samegame' : 'standard';
  const { height, width } = DEFAULT_SIZE[rules];
  const symbols = /(\d+)-symbol/.exec(name)?.[1];
  return {
    ...(first !== `${height}x${width}` && { size: first }),
    ...(symbols && { symbols: String(Math.max(2, Number(symbols))) }),
    ...(rest.includes('clearable') && { clearable: 'yes' }),
    ...(rules === 'samegame' && { rules }),
  };
}

/** The id depends on where the symbols lie, not on which characters stand for them. */
export function fixedDealId({ board }: Options): string | undefined {
  if (!board) return undefined;
  const order = [...new Set(board.columns.flat())];
  return deriveSeed(board.columns.map((stack) => stack.map((s) => order.indexOf(s))).join(' '));
}

export function code({ board, rules }: Options): string | undefined {
  return board && boardCode({ board, rules });
}

/** After the player's own board, a new deal is a random board of its size. */
export function nextOptions({ rules, size, board }: Options): RawOptions | undefined {
  const symbols = String(Math.max(2, size.symbols));
  return board && { rules, size: `${size.height}x${size.width}`, symbols };
}

/** The `board` setting holds the rows themselves, so that a save does not need the file. */
export function formatBoardSetting(board: Board): string {
  return formatRows(board).join(' ');
}

function codeOptions(typed: string, settings: RawOptions): Result<Options, OptionsError> {
  const coded = parseBoardCode(typed);
  if (!coded.ok) return coded;
  const { board, rules } = coded.value;
  const repeatsRules = settings.rules?.toLowerCase() === rules;
  const others = DEAL_OPTIONS.filter((name) => name !== 'rules' || !repeatsRules);
  const alone = checkAlone(settings, 'code', others);
  return alone.ok ? parseOwnBoard(formatBoardSetting(board), settings, rules) : alone;
}

function ratedOptions(rating: number, settings: RawOptions): Result<Options, OptionsError> {
  const alone = checkAlone(settings, 'rating', DEAL_OPTIONS);
  if (!alone.ok) return alone;
  const level = levelRated(rating);
  return ok({ rules: 'standard', size: levelAt(level).size, level, rating });
}

function levelOptions(
  level: number,
  settings: RawOptions,
  rules: RuleSet,
): Result<Options, OptionsError> {
  const option = ['size', 'symbols', 'board'].find((name) => settings[name] !== undefined);
  if (option || rules !== 'standard')
    return err({ kind: 'clashesWithLevel', option: option ?? `rules ${rules}` });
  return ok({ rules, size: levelAt(level).size, level });
}

function parseOwnBoard(
  rows: string,
  settings: RawOptions,
  rules: RuleSet,
): Result<Options, OptionsError> {
  const option = ['size', 'symbols', 'clearable'].find((name) => settings[name] !== undefined);
  if (option) return err({ kind: 'clashesWithBoard', option });
  const parsed = parseRows(rows.split(' '));
  if (!parsed.ok) return err({ kind: 'badBoard', error: parsed.reason });
  const board = parsed.value;
  if (isOver(initialPosition(board, rules)))
    return err({ kind: 'boardHasNoMove', min: MIN_GROUP[rules] });
  const size = { height: board.height, width: board.width, symbols: board.symbols.length };
  return ok({ rules, size, board });
}

function parseSize(settings: RawOptions, rules: RuleSet): Result<BoardSize, OptionsError> {
  const symbols = parseNumberOption(settings, 'symbols', [2, MAX_SYMBOLS]);
  if (!symbols.ok) return symbols;
  const usual = DEFAULT_SIZE[rules];
  const typed = settings.size ?? `${usual.height}x${usual.width}`;
  // Not `map(Number)`: V8 then keeps the size, and so every square, as floats, which is slow.
  const [, rows = '0', columns = '0'] = /^(\d+)x(\d+)$/i.exec(typed) ?? [];
  const height = Number(rows);
  const width = Number(columns);
  if (height < 1 || width < 1 || height > MAX_ROWS || width > MAX_COLUMNS)
    return err({ kind: 'badSize', typed });
  if (height * width < MIN_GROUP[rules])
    return err({ kind: 'sizeTooSmall', typed, min: MIN_GROUP[rules] });
  return ok({ height, width, symbols: symbols.value ?? usual.symbols });
}

import { quote } from '../../base/format.ts';
import { createRandom } from '../../base/random.ts';
import { err, ok, type Result } from '../../base/result.ts';
import {
  type OptionSpec,
  parseChoiceOption,
  parseNumberOption,
  type RawOptions,
} from '../options.ts';
import { formatRows, MAX_COLUMNS, MAX_ROWS, MAX_SYMBOLS } from './board.ts';
import { worded } from './board-file/text.ts';
import { parseBoard, parseRows } from './board-file.ts';
import { clearableBoard } from './clearable.ts';
import { type BoardSize, randomBoard } from './deal.ts';
import { initialPosition, isOver, MIN_GROUP, RULES, type RuleSet } from './rules.ts';
import type { State } from './state.ts';

const DEFAULT: Readonly<Record<RuleSet, BoardSize>> = {
  standard: { height: 8, width: 10, symbols: 4 },
  samegame: { height: 15, width: 15, symbols: 5 },
};

export const OPTIONS: readonly OptionSpec[] = [
  {
    name: 'size',
    value: 'ROWSxCOLS',
    about: `the board's size, up to ${MAX_ROWS}x${MAX_COLUMNS} (usually 8x10)`,
  },
  { name: 'symbols', value: 'N', about: `how many symbols, from 2 to ${MAX_SYMBOLS} (usually 4)` },
  { name: 'clearable', about: 'deal a board that can be cleared' },
  {
    name: 'rules',
    value: 'RULES',
    about: 'standard, or samegame: groups of 2, played for a score',
  },
  {
    name: 'board',
    value: 'FILE',
    about: 'play the board in this file',
    fromFile: boardSetting,
  },
];

export function deal(seed: string, settings: RawOptions): Result<State> {
  const chosen = parseChoiceOption(settings, 'rules', RULES);
  if (!chosen.ok) return chosen;
  const rules = chosen.value ?? 'standard';
  if (settings.board !== undefined) return givenBoard(settings.board, settings, rules);

  const shape = readShape(settings, rules);
  if (!shape.ok) return shape;
  const random = createRandom(seed, 'gridmatch');
  if (settings.clearable === undefined) {
    return ok({
      position: initialPosition(randomBoard(shape.value, rules, random), rules),
      origin: 'random',
    });
  }
  const { board, moves } = clearableBoard(shape.value, MIN_GROUP[rules], random);
  // Nothing beats clearing under the standard rules, so the dealer's own line is a proof.
  const plan = rules === 'standard' ? { left: 0, score: 0, proven: true, moves } : undefined;
  return ok({ position: initialPosition(board, rules), origin: 'clearable', plan });
}

/** After a board from a file, a new deal is a random board of its size. */
export function settingsLike({
  position: { board, rules },
  origin,
}: State): RawOptions | undefined {
  if (origin !== 'file') return undefined;
  return {
    rules,
    size: `${board.height}x${board.width}`,
    symbols: String(Math.max(2, board.symbols.length)),
  };
}

export function variant({ position: { board, rules }, origin }: State): string {
  const symbols = board.symbols.length;
  return [
    `${board.height}x${board.width}`,
    symbols === DEFAULT[rules].symbols ? '' : `${symbols}-symbol`,
    { random: '', clearable: 'clearable', file: 'own board' }[origin],
    rules === 'samegame' ? rules : '',
  ]
    .filter((word) => word !== '')
    .join(' ');
}

/** The board's rows become the setting, so that a save does not need the file. */
function boardSetting(lines: readonly string[]): Result<string> {
  const board = worded(parseBoard(lines));
  return board.ok ? ok(formatRows(board.value).join(' ')) : board;
}

function givenBoard(rows: string, settings: RawOptions, rules: RuleSet): Result<State> {
  const clash = ['size', 'symbols', 'clearable'].find((name) => settings[name] !== undefined);
  if (clash) return err(`--${clash} cannot go with --board, which gives the whole board.`);
  const board = worded(parseRows(rows.split(' ')));
  if (!board.ok) return err(board.reason);
  const position = initialPosition(board.value, rules);
  if (isOver(position))
    return err(
      `The board has no group of ${MIN_GROUP[rules]} or more, so there is no move to make.`,
    );
  return ok({ position, origin: 'file' });
}

function readShape(settings: RawOptions, rules: RuleSet): Result<BoardSize> {
  const symbols = parseNumberOption(settings, 'symbols', [2, MAX_SYMBOLS]);
  if (!symbols.ok) return symbols;
  const usual = DEFAULT[rules];
  const size = settings.size ?? `${usual.height}x${usual.width}`;
  const [height = 0, width = 0] = /^(\d+)x(\d+)$/i.exec(size)?.slice(1).map(Number) ?? [];
  if (height < 1 || width < 1 || height > MAX_ROWS || width > MAX_COLUMNS) {
    return err(
      `--size takes ROWSxCOLS, as 8x10, up to ${MAX_ROWS}x${MAX_COLUMNS}, not ${quote(size)}.`,
    );
  }
  if (height * width < MIN_GROUP[rules]) {
    return err(`--size ${size} is too small to hold a group of ${MIN_GROUP[rules]}.`);
  }
  return ok({ height, width, symbols: symbols.value ?? usual.symbols });
}

import { randomFrom } from '../../base/random.ts';
import { accept, type Result, refuse } from '../../base/result.ts';
import { quote } from '../../base/words.ts';
import { type Option, readChoice, readNumber, type Settings } from '../settings.ts';
import { MOST_COLUMNS, MOST_ROWS, MOST_SYMBOLS, rowsOf } from './board.ts';
import { parseBoard, parseRows } from './board-file.ts';
import { clearableBoard } from './clearable.ts';
import { randomBoard, type Shape } from './deal.ts';
import { isOver, MIN_GROUP, RULES, type Rules, startAt } from './rules.ts';
import type { State } from './state.ts';

const USUAL: Readonly<Record<Rules, Shape>> = {
  standard: { height: 8, width: 10, symbols: 4 },
  samegame: { height: 15, width: 15, symbols: 5 },
};

export const OPTIONS: readonly Option[] = [
  {
    name: 'size',
    value: 'ROWSxCOLS',
    about: `the board's size, up to ${MOST_ROWS}x${MOST_COLUMNS} (usually 8x10)`,
  },
  { name: 'symbols', value: 'N', about: `how many symbols, from 2 to ${MOST_SYMBOLS} (usually 4)` },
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

export function deal(seed: string, settings: Settings): Result<State> {
  const chosen = readChoice(settings, 'rules', RULES);
  if (!chosen.ok) return chosen;
  const rules = chosen.value ?? 'standard';
  if (settings.board !== undefined) return givenBoard(settings.board, settings, rules);

  const shape = readShape(settings, rules);
  if (!shape.ok) return shape;
  const random = randomFrom(seed, 'gridmatch');
  if (settings.clearable === undefined) {
    return accept({
      position: startAt(randomBoard(shape.value, rules, random), rules),
      origin: 'random',
    });
  }
  const { board, moves } = clearableBoard(shape.value, MIN_GROUP[rules], random);
  // Nothing beats clearing under the standard rules, so the dealer's own line is a proof.
  const plan = rules === 'standard' ? { left: 0, score: 0, proven: true, moves } : undefined;
  return accept({ position: startAt(board, rules), origin: 'clearable', plan });
}

/** After a board from a file, a new deal is a random board of its size. */
export function settingsLike({ position: { board, rules }, origin }: State): Settings | undefined {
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
    symbols === USUAL[rules].symbols ? '' : `${symbols}-symbol`,
    { random: '', clearable: 'clearable', file: 'own board' }[origin],
    rules === 'samegame' ? rules : '',
  ]
    .filter((word) => word !== '')
    .join(' ');
}

/** The board's rows become the setting, so that a save does not need the file. */
function boardSetting(lines: readonly string[]): Result<string> {
  const board = parseBoard(lines);
  return board.ok ? accept(rowsOf(board.value).join(' ')) : board;
}

function givenBoard(rows: string, settings: Settings, rules: Rules): Result<State> {
  const clash = ['size', 'symbols', 'clearable'].find((name) => settings[name] !== undefined);
  if (clash) return refuse(`--${clash} cannot go with --board, which gives the whole board.`);
  const board = parseRows(rows.split(' '));
  if (!board.ok) return refuse(board.reason);
  const position = startAt(board.value, rules);
  if (isOver(position))
    return refuse(
      `The board has no group of ${MIN_GROUP[rules]} or more, so there is no move to make.`,
    );
  return accept({ position, origin: 'file' });
}

function readShape(settings: Settings, rules: Rules): Result<Shape> {
  const symbols = readNumber(settings, 'symbols', [2, MOST_SYMBOLS]);
  if (!symbols.ok) return symbols;
  const usual = USUAL[rules];
  const size = settings.size ?? `${usual.height}x${usual.width}`;
  const [height = 0, width = 0] = /^(\d+)x(\d+)$/i.exec(size)?.slice(1).map(Number) ?? [];
  if (height < 1 || width < 1 || height > MOST_ROWS || width > MOST_COLUMNS) {
    return refuse(
      `--size takes ROWSxCOLS, as 8x10, up to ${MOST_ROWS}x${MOST_COLUMNS}, not ${quote(size)}.`,
    );
  }
  if (height * width < MIN_GROUP[rules]) {
    return refuse(`--size ${size} is too small to hold a group of ${MIN_GROUP[rules]}.`);
  }
  return accept({ height, width, symbols: symbols.value ?? usual.symbols });
}

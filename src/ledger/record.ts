// A line of the records, and which lines belong to one try.
import type { Game } from '../games/game.ts';

export const RECORDS_FILE = 'records.txt';

export const OUTCOMES = ['won', 'lost', 'drawn', 'quit'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Optional facts. Each is a `key=value` field at the end of the game's line. */
export interface GameFacts {
  readonly par?: number;
  /** From 0 to 3. */
  readonly stars?: number;
  /** The number of the puzzle in its game's course. */
  readonly puzzle?: number;
  /** The date of a daily, as `YYYY-MM-DD`. */
  readonly day?: string;
  /** A daily that was begun after its date or ended after the next, so it keeps no daily streak. */
  readonly late?: boolean;
  /** True unless this is the first end of the player's first try at the deal. */
  readonly replay?: boolean;
  /** The game went on from an earlier `quit` line, which this line replaces. */
  readonly resumed?: boolean;
  /** A rated puzzle's rating, and an id that is equal for puzzles that look alike. */
  readonly rated?: number;
  readonly look?: string;
  /** True for a rated puzzle that was discarded, and not left to be resumed. */
  readonly discarded?: boolean;
  /** How the first try at a daily went: a letter for each `Mark` of its card. */
  readonly story?: string;
  /** The id of the try. Lines with the same id count as one game. */
  readonly try?: string;
  /** True if the game ended where the solver could not run. Its `result` is then `quit`. */
  readonly unjudged?: boolean;
}

/** One try, played through or left: one line of the records file. */
export interface GameRecord extends GameFacts {
  /** Local date and time. Any spelling is accepted, since a spreadsheet may change it. */
  readonly when: string;
  readonly name: string;
  readonly game: string;
  /** The level or options. */
  readonly options: string;
  readonly seed: string;
  readonly result: Outcome;
  readonly moves: number;
  /** The game's own measure: squares left, attempts, guesses, a score. */
  readonly measure: number;
  readonly seconds: number;
  readonly assisted: boolean;
}

/** A deal as the records name it. `seed` is absent if the deal does not depend on it. */
export type RecordedDeal = Pick<GameRecord, 'game' | 'options'> & { readonly seed?: string };

/** A line of the older form: so many Colour Code games of unknown result. */
export interface LegacyCount {
  readonly name: string;
  readonly count: number;
}

export const COUNTED_GAME = 'colourcode';

export type RecordsEntry = GameRecord | LegacyCount;

export const COLUMN_NAMES = [
  'when',
  'name',
  'game',
  'options',
  'seed',
  'result',
  'moves',
  'measure',
  'seconds',
  'assisted',
] as const satisfies readonly (keyof GameRecord)[];

/** A deal whose options are parsed. */
interface Dealt {
  readonly game: Game;
  readonly options: unknown;
  readonly seed: string;
}

/** The `options` field of the records. Bests are kept for each value of it. */
export function recordedVariant({ game: { rules }, options }: Omit<Dealt, 'seed'>): string {
  const id = rules.fixedDealId?.(options);
  return id === undefined ? rules.variant(options) : `${rules.variant(options)} ${id}`;
}

export function recordedDeal(dealt: Dealt): RecordedDeal {
  const { game, options } = dealt;
  const isFixed = game.rules.fixedDealId?.(options) !== undefined;
  const seed = isFixed ? undefined : dealt.seed.normalize('NFC');
  return { game: game.info.id, options: recordedVariant(dealt), seed };
}

/** A line's seed. A daily's is read from `day`, since a spreadsheet may respell the seed. */
export function seedOf({ day, seed }: GameRecord): string {
  return day ?? seed.normalize('NFC');
}

export function variantKey({ game, options }: RecordedDeal): string {
  return `${game}\t${options}`;
}

/** A key that is equal for two tries at one deal. */
export function dealText(deal: RecordedDeal): string {
  return `${variantKey(deal)}\t${deal.seed}`;
}

/** Whether `record` continues the try that the `left` line recorded, at the same deal. */
export function continues(record: GameRecord, left: GameRecord): boolean {
  if (left.result !== 'quit') return false;
  if (left.try !== undefined) return record.try === left.try;
  return record.resumed === true && (left.replay === true || !record.replay);
}

/** Of two lines of one player at one deal, the one that stands for the first try. */
export function firstTryOf(earlier: GameRecord, later: GameRecord): GameRecord {
  if (continues(later, earlier)) return later;
  // A spreadsheet may have sorted the lines, so the `replay` flag counts before their order.
  return earlier.replay && !later.replay && !continues(earlier, later) ? later : earlier;
}

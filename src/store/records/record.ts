export const RECORDS_FILE = 'records.txt';

export const OUTCOMES = ['won', 'lost', 'quit'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What only some games have. Each is a `key=value` field at the end of the game's line. */
export interface GameFacts {
  readonly par?: number;
  /** From 0 to 3. */
  readonly stars?: number;
  /** The number of the puzzle in its game's course. */
  readonly puzzle?: number;
  /** The date of a daily, as `YYYY-MM-DD`. */
  readonly day?: string;
  /** A daily that ended on another date than its own, so it keeps no daily streak. */
  readonly late?: boolean;
  /** The player had met this deal before, so a win adds to no streak. */
  readonly replay?: boolean;
  /** The game went on from an earlier `quit` line, which this line replaces. */
  readonly resumed?: boolean;
}

/** One deal, played through or left: one line of the records file. */
export interface GameRecord extends GameFacts {
  /** Local date and time. Only ever shown, so any spelling of it will do. */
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

/** A deal as the records name it. One that is the same whatever the seed has none. */
export type RecordedDeal = Pick<GameRecord, 'game' | 'options'> & { readonly seed?: string };

/** A line of the older form: so many Colour Code games of unknown result. */
export interface LegacyCount {
  readonly name: string;
  readonly earlier: number;
}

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

/** Whether a line goes on with a try at its deal that was left, and is not a second try. */
export function continues(record: GameRecord, earlier: Pick<GameRecord, 'result'>): boolean {
  return earlier.result === 'quit' && record.resumed === true && !record.replay;
}

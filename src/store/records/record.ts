export const OUTCOMES = ['won', 'lost', 'quit'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One deal, played through or left: one line of the records file. */
export interface GameRecord {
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

/** As much of a game as the welcome needs. */
export type RecordSummary = Pick<GameRecord, 'name' | 'result'>;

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

/** What a program is told after a command: the object that `--json` prints. */
export interface Snapshot {
  /** Empty at the menu. */
  readonly game: string;
  readonly seed: string;
  /** False if the command was refused. */
  readonly ok: boolean;
  readonly message: string;
  readonly status: 'playing' | 'won' | 'lost';
  /** The number of the next move, from 1. */
  readonly move: number;
  /** The moves that would be accepted now. */
  readonly legal: readonly string[];
  /** Only in the reply to `hint`. */
  readonly hint?: string;
  /** What a player can see. Each game has its own keys. */
  readonly state: Readonly<Record<string, unknown>>;
}

import type { Board } from '../../games/gridmatch/board.ts';
import type { RuleSet } from '../../games/gridmatch/rules.ts';

export interface SolveRequest {
  readonly boards: readonly Board[];
  readonly rules: RuleSet;
  /** For each board. Without it the work is counted, and the answers are repeatable. */
  readonly seconds?: number;
  /** All cores, unless given. */
  readonly threads?: number;
  readonly json: boolean;
}

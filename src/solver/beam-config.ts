import { createRandom } from '../base/random.ts';
import { countsOf, squaresLeft } from '../board/board.ts';
import type { BoardState } from '../board/rules.ts';
import { FEATURES, WEIGHTS, type Weights } from './weights.ts';

/** The settings of one beam. Different settings find different lines. */
export interface BeamConfig {
  /** The symbol to be saved, and then the others, commonest first. */
  readonly symbols: readonly number[];
  /** Whether to work from the right. The rules are the same in a mirror. */
  readonly mirrored: boolean;
  readonly weights: Weights;
  /** The points for a column that no better position has. */
  readonly novelty: number;
  /** The columns that are open to play at the start. More open as squares go. */
  readonly reach: number;
  /**
   * For each of `symbols`, the value of a point that its large groups would score as they stand.
   * Only for a SameGame board that `fitsLargeGroups`.
   */
  readonly groupWeights?: readonly number[];
  /** A learned evaluation, in place of both sets of weights, for the same boards. */
  readonly learned?: LearnedConfig;
}

/** The network, and how much each part of kernel/learned-evaluator.ts counts. */
export interface LearnedConfig {
  readonly network: Uint8Array;
  readonly networkWeight: number;
  readonly secondWeight: number;
  readonly groupWeight: number;
}

const NOVELTY = { standard: 120, samegame: 320 } as const;
const REACH = { standard: 4.5, samegame: 6.3 } as const;
/** How far a variant may scale each number, up or down. */
const VARIATION = 0.4;
/** A symbol is worth saving if it has at least this share of the commonest one's squares. */
const CANDIDATE_SHARE = 0.95;

/** Variant 0 is the best single guess. Later ones mirror it, save other symbols, and scale each number at random. */
export function beamConfig({ board, rules }: BoardState, variant: number): BeamConfig {
  const counts = countsOf(board);
  const ranked = [...counts.keys()].sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  const candidates = ranked.filter(
    (s) => (counts[s] ?? 0) >= CANDIDATE_SHARE * Math.max(...counts),
  );
  const round = variant >> 1;
  const saved = candidates[round % candidates.length] ?? 0;
  // Changing this key changes every hint, and every par that is not proven.
  const random = createRandom('tactics', variant);
  const vary = (): number => (round === 0 ? 1 : 1 + VARIATION * (random.below(201) / 100 - 1));
  const weights = FEATURES.map((feature) => {
    const scale = vary();
    return [feature, WEIGHTS[rules][feature].map((weight) => weight * scale)];
  });
  return {
    symbols: [saved, ...ranked.filter((symbol) => symbol !== saved)],
    mirrored: variant % 2 === 1,
    weights: Object.fromEntries(weights) as Weights,
    novelty: NOVELTY[rules] * vary(),
    reach: REACH[rules] * vary(),
  };
}

/** The settings for continuing a sweep from `start` that has come as far as `now`. */
export function resumeConfig(
  config: BeamConfig,
  mirrored: boolean,
  start: BoardState,
  now: BoardState,
): BeamConfig {
  const cleared = 1 - squaresLeft(now.board) / squaresLeft(start.board);
  return { ...config, mirrored, reach: config.reach + cleared * start.board.columns.length };
}

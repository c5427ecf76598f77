import { createRandom } from '../../../base/random.ts';
import { type Board, squaresLeft } from '../board.ts';
import type { Position } from '../rules.ts';
import { FEATURES, WEIGHTS, type Weights } from './weights.ts';

/** How one beam goes about a board. Beams with different tactics find different lines. */
export interface BeamConfig {
  /** The board's symbols, commonest first, but for the one to be saved, which leads. */
  readonly symbols: readonly number[];
  /** Whether to work from the right. The rules are the same in a mirror. */
  readonly mirrored: boolean;
  readonly weights: Weights;
  /** The points for a column that no better position has. */
  readonly novelty: number;
  /** The columns that are open to play at the start. More open as squares go. */
  readonly reach: number;
}

const NOVELTY = { standard: 120, samegame: 320 } as const;
const REACH = { standard: 4.5, samegame: 6.3 } as const;
/** How far a straying variant may scale each number, up or down. */
const STRAY = 0.4;
/** A symbol is worth saving if it has at least this share of the commonest one's squares. */
const RIVAL_SHARE = 0.95;

/** Variant 0 is the best single guess. Later ones mirror it, save other symbols, and stray. */
export function beamConfig({ board, rules }: Position, variant: number): BeamConfig {
  const counts = countsOf(board);
  const ranked = [...counts.keys()].sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  const rivals = ranked.filter((s) => (counts[s] ?? 0) >= RIVAL_SHARE * Math.max(...counts));
  const round = variant >> 1;
  const saved = rivals[round % rivals.length] ?? 0;
  const random = createRandom('tactics', variant);
  const stray = (): number => (round === 0 ? 1 : 1 + STRAY * (random.below(201) / 100 - 1));
  const weights = FEATURES.map((feature) => {
    const scale = stray();
    return [feature, WEIGHTS[rules][feature].map((weight) => weight * scale)];
  });
  return {
    symbols: [saved, ...ranked.filter((symbol) => symbol !== saved)],
    mirrored: variant % 2 === 1,
    weights: Object.fromEntries(weights) as Weights,
    novelty: NOVELTY[rules] * stray(),
    reach: REACH[rules] * stray(),
  };
}

/** Tactics for taking up a sweep from `start` that has come as far as `now`. */
export function resumeConfig(
  tactics: BeamConfig,
  mirrored: boolean,
  start: Position,
  now: Position,
): BeamConfig {
  const cleared = 1 - squaresLeft(now.board) / squaresLeft(start.board);
  return { ...tactics, mirrored, reach: tactics.reach + cleared * start.board.columns.length };
}

function countsOf({ symbols, columns }: Board): number[] {
  const squares = columns.flat();
  return symbols.map((_, symbol) => squares.filter((square) => square === symbol).length);
}

import { inflateSync } from 'node:zlib';
import type { Random } from '../base/random.ts';
import { type Board, countsOf, squaresLeft } from '../board/board.ts';
import type { BoardState } from '../board/rules.ts';
import { type BeamConfig, beamConfig } from './beam-config.ts';
import { NETWORK } from './network.built.ts';
import { FEATURES, WEIGHTS, type Weights } from './weights.ts';

export type Range = readonly [low: number, high: number];

/** No one setting is best on every board, and within these ranges none was better on average. */
const RANGES = {
  /** Scales the weights of the features that are not points. */
  shape: [0.8, 1.25],
  /** Scales each of those weights again, separately. */
  feature: [0.8, 1.2],
  secondPotential: [0.12, 0.35],
  otherPotential: [0.06, 0.14],
  secondGroups: [0.8, 1.5],
  otherGroups: [0.7, 1.3],
  novelty: [220, 380],
  reach: [6, 10],
  /** Scales each symbol's count when the second symbol is chosen. */
  count: [1, 1.3],
} as const satisfies Record<string, Range>;
/**
 * The ranges for a beam with the network. A beam that builds on a line gives the network less
 * weight, to take risks.
 */
const LEARNED_RANGES = {
  network: [0.75, 1],
  networkOnLine: [0.55, 0.95],
  second: [0.15, 0.32],
  groups: [0.7, 1.2],
  novelty: [140, 210],
  reach: [6, 8.5],
} as const satisfies Record<string, Range>;
const STEPS = 1000;
/** The network was trained on boards of 15x15 with this many symbols. */
const NETWORK_SYMBOLS = 5;
const NETWORK_MIN_SQUARES = 180;

/** Whether a board is near enough to those that the network learned from. */
export function suitsNetwork(board: Board): boolean {
  const symbols = countsOf(board).filter((count) => count > 0).length;
  return symbols === NETWORK_SYMBOLS && squaresLeft(board) >= NETWORK_MIN_SQUARES;
}

/** The weights that `npm run train` wrote to network.bin, as kernel/network.ts takes them. */
export function loadNetwork(): Uint8Array {
  return inflateSync(Buffer.from(NETWORK, 'base64'));
}

export function between(random: Random, [low, high]: Range): number {
  return low + ((high - low) * random.below(STEPS)) / STEPS;
}

/** Random settings for a beam with the network. One that builds on a line saves that line's symbol. */
export function learnedConfig(
  position: BoardState,
  random: Random,
  network: Uint8Array,
  saved?: number,
): BeamConfig {
  const draw = (range: Range): number => between(random, range);
  const usual = beamConfig(position, random.below(STEPS));
  const others = usual.symbols.filter((symbol) => symbol !== saved);
  return {
    ...usual,
    symbols: saved === undefined ? others : [saved, ...others],
    novelty: draw(LEARNED_RANGES.novelty),
    reach: draw(LEARNED_RANGES.reach),
    learned: {
      network,
      networkWeight: draw(LEARNED_RANGES[saved === undefined ? 'network' : 'networkOnLine']),
      secondWeight: draw(LEARNED_RANGES.second),
      groupWeight: draw(LEARNED_RANGES.groups),
    },
  };
}

/** Random settings for a SameGame beam with the weighted sum, and large groups. */
export function weightedConfig(position: BoardState, random: Random): BeamConfig {
  const draw = (range: Range): number => between(random, range);
  const usual = beamConfig(position, random.below(STEPS));
  const [saved = 0] = usual.symbols;
  const others = countsOf(position.board)
    .map((count, symbol) => ({ symbol, key: count * draw(RANGES.count) }))
    .filter(({ symbol }) => symbol !== saved)
    .sort((a, b) => b.key - a.key)
    .map(({ symbol }) => symbol);
  const shape = draw(RANGES.shape);
  const scaled = FEATURES.map((feature) => {
    const scale = shape * draw(RANGES.feature);
    return [feature, WEIGHTS.samegame[feature].map((weight) => weight * scale)];
  });
  const second = draw(RANGES.secondPotential);
  const other = draw(RANGES.otherPotential);
  const otherGroups = draw(RANGES.otherGroups);
  return {
    ...usual,
    symbols: [saved, ...others],
    novelty: draw(RANGES.novelty),
    reach: draw(RANGES.reach),
    weights: {
      ...(Object.fromEntries(scaled) as Weights),
      // With the groups counted, a point that is scored keeps its value at every stage.
      banked: [1, 1, 1, 1],
      secondPotential: [1, second, second, second],
      otherPotential: [1, other, other, other],
    },
    groupWeights: [0, draw(RANGES.secondGroups), ...others.slice(1).map(() => otherGroups)],
  };
}

import type { Random } from '../../../base/random.ts';
import type { Position } from '../rules.ts';
import { type BeamConfig, beamConfig, countsOf } from './beam-config.ts';
import { FEATURES, WEIGHTS, type Weights } from './weights.ts';

type Range = readonly [low: number, high: number];

/** No one setting is best on every board, and within these ranges none was better on average. */
const RANGES = {
  /** Scales the weights of the features that are not points. */
  shape: [0.8, 1.25],
  /** Scales each of them again, separately. */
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
const STEPS = 1000;

/** Random settings for a SameGame beam that values large groups. */
export function randomConfig(position: Position, random: Random): BeamConfig {
  const draw = ([low, high]: Range): number => low + ((high - low) * random.below(STEPS)) / STEPS;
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

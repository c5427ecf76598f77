import type { RuleSet } from '../board/rules.ts';

/** The stages of a game, as squares still to clear. Between two, their weights are blended. */
export const STAGES = [0, 35, 80, 170] as const;

/**
 * What the beam counts on a position, in the order of kernel/evaluate.ts. Under SameGame rules one
 * symbol is saved for one large group, and "squares" are those of the other symbols.
 */
export const FEATURES = [
  'banked', // the score, plus what the saved symbol would score as one group
  'secondPotential', // what the next commonest symbol would score as one group
  'otherPotential', // the same, summed over the rest
  'stranded', // squares of symbols too few to make a group
  'squares',
  'upLinks', // squares under one of their own symbol
  'groups', // of any size
  'hubs', // squares that touch two or more of their own symbol
  'alone', // squares that touch none
  'aloneOnFloor', // those that can never fall
  'aloneLow', // those that can fall two rows at most
  'aloneAfterOne', // those that no fall of one row, theirs or a neighbour's, would pair
  'aloneAfterTwo',
  'aloneAfterThree',
  'low', // squares that can fall two rows at most
  'buried', // squares with no saved square under them
  'savedGroups',
  'savedAlone',
] as const;

/** For each feature, the points that one of it is worth at each stage. */
export type Weights = Readonly<Record<(typeof FEATURES)[number], readonly number[]>>;

/** Tuned on random boards, as docs/developers/solvers.md tells. */
export const WEIGHTS: Readonly<Record<RuleSet, Weights>> = {
  standard: {
    banked: [0, 0, 0, 0],
    secondPotential: [0, 0, 0, 0],
    otherPotential: [0, 0, 0, 0],
    stranded: [-130, -18, -76, -100],
    squares: [-6, 14, 9, 4],
    upLinks: [6, 0.62, 5, 18],
    groups: [-128, -43, -19, -33],
    hubs: [14, 5, -0.44, -2.37],
    alone: [5, 1.2, 2.47, 6],
    aloneOnFloor: [-30, -13, -9, -6],
    aloneLow: [-7, -7, -13, -22],
    aloneAfterOne: [-18, -8, -7, -7],
    aloneAfterTwo: [-11, -5, -2.14, -6],
    aloneAfterThree: [-22, -10, -7, -2.86],
    low: [-8, -17, -11, -27],
    buried: [0, 0, 0, 0],
    savedGroups: [0, 0, 0, 0],
    savedAlone: [0, 0, 0, 0],
  },
  samegame: {
    banked: [1.33, 0.24, 1.31, 0.9],
    secondPotential: [1, 0.12, 0.18, 0.09],
    otherPotential: [1, 0.12, 0.18, 0.09],
    stranded: [-500, -87, -176, -173],
    squares: [0, 0, -4, -12],
    upLinks: [9, 5, 13, 20],
    groups: [-60, -3, 4, 12],
    hubs: [5, 3, 5, 3],
    alone: [-64, -10, -17, -18],
    aloneOnFloor: [-30, -8, -11, -11],
    aloneLow: [0, 0, -4, -17],
    aloneAfterOne: [0, -1, -4, -10],
    aloneAfterTwo: [0, -1, -4, -9],
    aloneAfterThree: [-49, -10, -17, -25],
    low: [-16, -9, -14, -9],
    buried: [-2, -1, -2, -1],
    savedGroups: [-113, -42, -73, -25],
    savedAlone: [-48, -5, 24, 7],
  },
};

/** How much each stage counts when so many squares are still to clear. The shares add up to 1. */
export function stageWeights(squares: number): number[] {
  return STAGES.map((stage, at) => {
    const other = STAGES[squares < stage ? at - 1 : at + 1];
    return other === undefined ? 1 : Math.max(0, (other - squares) / (other - stage));
  });
}

export function weightsAt(weights: Weights, squares: number): number[] {
  const blend = stageWeights(squares);
  return FEATURES.map((feature) =>
    blend.reduce((sum, share, stage) => sum + share * (weights[feature][stage] ?? 0), 0),
  );
}

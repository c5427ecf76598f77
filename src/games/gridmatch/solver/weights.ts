import type { Rules } from '../rules.ts';

/** The stages of a game, as squares still to clear. Between two, their weights are blended. */
export const STAGES = [0, 35, 80, 170] as const;

/**
 * What the beam counts on a position, in the order of kernel/judge.ts. Under SameGame rules one
 * symbol is saved for a last great move, and "squares" are those of the other symbols.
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

/** Learned on random boards by test/games/gridmatch/solver/learn.ts. */
export const WEIGHTS: Readonly<Record<Rules, Weights>> = {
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
    banked: [1.2, 0.4, 0.7, 0.9],
    secondPotential: [1, 0.2, 0.2, 0.15],
    otherPotential: [1, 0.2, 0.2, 0.15],
    stranded: [-500, -150, -200, -300],
    squares: [0, 0, -5, -20],
    upLinks: [0, 0, 5, 25],
    groups: [-60, -5, 5, 20],
    hubs: [0, 0, 0, 0],
    alone: [-60, -14, -15, -28],
    aloneOnFloor: [-30, -14, -12, -19],
    aloneLow: [0, 0, -5, -30],
    aloneAfterOne: [0, -2, -4, -18],
    aloneAfterTwo: [0, -2, -4, -15],
    aloneAfterThree: [-40, -8, -10, -35],
    low: [0, 0, 0, 0],
    buried: [0, 0, 0, 0],
    savedGroups: [-80, -40, -50, -10],
    savedAlone: [-60, -20, 15, 0],
  },
};

/** How much each stage counts when so many squares are still to clear. The shares add up to 1. */
export function blendAt(squares: number): number[] {
  return STAGES.map((stage, at) => {
    const other = STAGES[squares < stage ? at - 1 : at + 1];
    return other === undefined ? 1 : Math.max(0, (other - squares) / (other - stage));
  });
}

export function weightsAt(weights: Weights, squares: number): number[] {
  const blend = blendAt(squares);
  return FEATURES.map((feature) =>
    blend.reduce((sum, share, stage) => sum + share * (weights[feature][stage] ?? 0), 0),
  );
}

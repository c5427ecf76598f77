export const GAMES_PER_ROUND = 125;

/**
 * The beam grows wider and the fines higher as the network improves. kernel/game.ts explains the
 * fines. The learning rate goes evenly from the first of `rates` to the second.
 */
export const STAGES = [
  {
    rounds: 80,
    width: 4,
    novelty: 60,
    fines: { first: 120, later: 60, few: 120, credit: 40 },
    rates: [0.002, 0.0015],
  },
  {
    rounds: 320,
    width: 8,
    novelty: 70,
    fines: { first: 150, later: 70, few: 200, credit: 55 },
    rates: [0.0015, 0.0007],
  },
  {
    rounds: 80,
    width: 32,
    novelty: 90,
    fines: { first: 170, later: 80, few: 240, credit: 55 },
    rates: [0.0007, 0.00002],
  },
];

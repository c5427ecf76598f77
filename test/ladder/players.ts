// Simulated players for the ladder. Each sees only a JSON reply's `state`, and gives a line to type.
import { gridmatch } from '../../src/index.ts';
import { peel } from '../games/colourcode/reference.ts';

/**
 * Before each move it tries moves in random order, depth first, for up to `patience` positions.
 * It follows a line that clears the board, and otherwise moves at random.
 */
export function gridmatchPlayer(patience, random) {
  return ({ board }) => {
    let left = patience;
    const clear = (state) => {
      if (gridmatch.observe(state).left === 0) return [];
      for (const move of random.shuffle(gridmatch.legalMoves(state))) {
        if (left-- <= 0) return undefined;
        const rest = clear(gridmatch.play(state, move));
        if (rest) return [move, ...rest];
      }
    };
    const start = gridmatch.deal(0, { board });
    return clear(start)?.join(' ') ?? random.pick(gridmatch.legalMoves(start));
  };
}

/** Tries tiles in random order from the top down, and gives up after `patience` trials. */
export function colourcodePlayer(patience, random) {
  return (state) => {
    const { right, trialsToFirst } = peel(state, (looks) => random.shuffle(looks));
    return trialsToFirst <= patience ? right[0].join(' ') : 'solve';
  };
}

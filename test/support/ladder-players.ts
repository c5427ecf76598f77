// Simulated players for the ladder. Each sees only a JSON reply's `state`, and gives a line to type.

import { createRandom } from '../../src/base/random.ts';
import { gridmatch } from '../../src/index.ts';
import { peel } from './colourcode/reference.ts';
import { lastReply, runInMemory } from './in-memory.ts';

/**
 * Before each move it tries moves in random order, depth first, for up to `patience` positions.
 * It follows a line that clears the board, and otherwise moves at random.
 */
function gridmatchPlayer(patience, random) {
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
function colourcodePlayer(patience, random) {
  return (state) => {
    const { right, trialsToFirst } = peel(state, (looks) => random.shuffle(looks));
    return trialsToFirst <= patience ? right[0].join(' ') : 'solve';
  };
}

const PLAYERS = { gridmatch: gridmatchPlayer, colourcode: colourcodePlayer };

/** One run of the program, in which a player climbs a ladder in JSON. It gives each puzzle's end. */
export async function climb(game, patience, puzzles, seed) {
  const choose = PLAYERS[game](patience, createRandom(seed, 'player'));
  const ends = [];
  let deal: string;
  await runInMemory(`ladder ${game} --name Sim --seed ${seed} --json`, (out) => {
    const { status, move, state, stars, rating, puzzleRating } = lastReply(out);
    if (status === 'playing') {
      if (move === 1) deal = `${state.board ?? state.target}`;
      return choose(state);
    }
    ends.push({ deal, won: stars === 3, rating, puzzleRating });
    return ends.length < puzzles ? 'next' : undefined;
  });
  return ends;
}

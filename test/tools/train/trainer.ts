import { createRandom } from '../../../src/base/random.ts';
import { buildBoard, countsOf } from '../../../src/board/board.ts';
import { points } from '../../../src/board/rules.ts';

export const KERNEL_SOURCE = 'test/tools/train/kernel/index.ts';
const SIZE = { height: 15, width: 15, symbols: 5 };
/** The columns that are open at the start of a game. With all open, it is like a repair. */
const REACHES = [6, 6, 7, 7, 8, 8, 9, 15];

/** An instance of kernel/index.ts, for one of the stages. Weights go in and out as floats. */
export function createTrainer(binary, { width, novelty, fines }) {
  const kernel = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
  const handle = kernel.newTrainer(width, novelty);
  kernel.setFines(handle, fines.first, fines.later, fines.few, fines.credit);
  const count = kernel.ROWS.value * kernel.CHANNELS.value;
  const floats = new Float32Array(kernel.memory.buffer, kernel.floatsAddress(handle), count);

  /** The weights as the solver's kernel takes them. */
  function rounded(weights) {
    floats.set(weights);
    return new Int16Array(kernel.memory.buffer, kernel.round(handle), count).slice();
  }

  /** Gives the game's result, less what its commonest symbol is worth as one group. */
  function playGame(random) {
    const board = buildBoard(SIZE, () => random.below(SIZE.symbols));
    const counts = countsOf(board);
    const ranked = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
    for (const [column, stack] of board.columns.entries()) {
      for (const [level, symbol] of stack.entries())
        kernel.place(handle, column, level, ranked.indexOf(symbol));
    }
    return kernel.playGame(handle, random.pick(REACHES)) - points(counts[ranked[0]]);
  }

  return {
    rounded,
    randomWeights: () => randomWeights(kernel),

    /** Learns from so many games. Gives the new weights, and the total of the games' results. */
    learn(weights, seed, games, rate) {
      rounded(weights);
      const random = createRandom('train', ...seed);
      let total = 0;
      for (let game = 0; game < games; game++) {
        total += playGame(random);
        kernel.descend(handle, rate);
      }
      return { weights: floats.slice(), total };
    },
  };
}

/** A pattern's row starts as a sum over its bits, so that like patterns start alike. */
function randomWeights({ CHANNELS, FIRST_HIDDEN_ROW, FIRST_TOTAL_ROW, PATTERN_BITS, ROWS }) {
  const random = createRandom('train');
  const upTo = (size) => (random.below(2001) / 1000 - 1) * size;
  const [channels, patterns] = [CHANNELS.value, 1 << PATTERN_BITS.value];
  const weights = new Float32Array(ROWS.value * channels);
  for (let first = 0; first < FIRST_TOTAL_ROW.value; first += patterns) {
    for (let bit = 0; bit < PATTERN_BITS.value; bit++) {
      const row = Array.from({ length: channels }, () => upTo(0.06));
      for (let at = 0; at < patterns * channels; at++) {
        const isSet = (Math.floor(at / channels) >> bit) & 1;
        weights[first * channels + at] += row[at % channels] * (isSet - 0.25);
      }
    }
  }
  for (let at = FIRST_HIDDEN_ROW.value * channels; at < weights.length; at++)
    weights[at] = upTo(0.2);
  return weights;
}

// Nested rollout policy adaptation for SameGame: the rival that our beam is measured against.
import { gridOf } from '../../../src/board/board.ts';
import { CLEARING_BONUS, points } from '../../../src/board/rules.ts';

const LEVELS = 3;
/** A move's weight is kept under a hash of its squares and symbol. */
const CODES = 2 ** 20;
/** A playout leaves the commonest symbol alone, but for its pairs after so many moves. */
const PAIRS_AFTER = 10;
const USUAL_MOVES = 60;

/** The best line found in so many positions, as its score and a square of each group. */
export function nrpa(board, positions, random) {
  const iterations = Math.ceil((positions / USUAL_MOVES) ** (1 / LEVELS));
  const playout = playouts(board, random);
  const weights = new Float64Array(CODES).fill(1);
  let left = positions;

  function search(level) {
    if (level === 0) {
      const line = playout(weights);
      left -= line.steps.length;
      return line;
    }
    // Each level learns on its caller's weights, and puts them back as it leaves.
    const before = new Map();
    let best = search(level - 1);
    for (let done = 1; done < iterations && left > 0; done++) {
      adapt(weights, best.steps, before);
      const line = search(level - 1);
      if (line.score >= best.score) best = line;
    }
    for (const [code, weight] of before) weights[code] = weight;
    return best;
  }

  let best = search(LEVELS);
  while (left > 0) {
    const line = search(LEVELS);
    if (line.score > best.score) best = line;
  }
  return { score: best.score, moves: best.steps.map(({ square }) => square) };
}

/** Makes each move of a line likelier than its alternatives. Weights are kept as exponentials. */
function adapt(weights, steps, before) {
  const changes = steps.map(({ codes, chosen }) => {
    const total = codes.reduce((sum, code) => sum + weights[code], 0);
    return codes.map((code, at) => Number(at === chosen) - weights[code] / total);
  });
  steps.forEach(({ codes }, step) => {
    codes.forEach((code, at) => {
      if (!before.has(code)) before.set(code, weights[code]);
      weights[code] *= Math.exp(changes[step][at]);
    });
  });
}

/** Gives a function that plays one game at random, by the weights. */
function playouts(board, random) {
  // Squares are numbered up each column, with a border of zeros all round.
  const stride = board.height + 1;
  const start = new Uint8Array(stride * (board.width + 2));
  gridOf(board).forEach((symbols, row) => {
    symbols.forEach((symbol, column) => {
      start[(column + 1) * stride + board.height - 1 - row] = symbol + 1;
    });
  });
  const keys = Int32Array.from({ length: start.length * 9 }, () => random.below(CODES));
  const [saved] = countsOf(start).sort(([, a], [, b]) => b - a)[0];
  const sides = [1, -1, stride, -stride];
  const seen = new Uint8Array(start.length);
  const members = new Int16Array(start.length);

  function groupsOf(cells) {
    const groups = [];
    seen.fill(0);
    for (let first = stride, end = 0; first < cells.length; first++) {
      const symbol = cells[first];
      if (symbol === 0 || seen[first]) continue;
      if (cells[first + 1] !== symbol && cells[first + stride] !== symbol) continue;
      const from = end;
      let code = 0;
      seen[first] = 1;
      members[end++] = first;
      for (let at = from; at < end; at++) {
        code ^= keys[members[at] * 9 + symbol];
        for (const side of sides) {
          const next = members[at] + side;
          if (cells[next] !== symbol || seen[next]) continue;
          seen[next] = 1;
          members[end++] = next;
        }
      }
      groups.push({ symbol, code, from, size: end - from });
    }
    return groups;
  }

  return (weights) => {
    const cells = start.slice();
    const steps = [];
    let score = 0;
    for (let groups = groupsOf(cells); groups.length > 0; groups = groupsOf(cells)) {
      const free = groups.filter(
        ({ symbol, size }) => symbol !== saved || (size === 2 && steps.length > PAIRS_AFTER),
      );
      const choices = free.length > 0 ? free : groups;
      const codes = choices.map(({ code }) => code);
      const chosen = draw(codes, weights, random);
      const { from, size } = choices[chosen];
      const row = board.height - 1 - (members[from] % stride);
      steps.push({
        codes,
        chosen,
        square: { row, column: Math.floor(members[from] / stride) - 1 },
      });
      for (let at = from; at < from + size; at++) cells[members[at]] = 0;
      settle(cells, stride);
      score += points(size);
    }
    const left = countsOf(cells);
    const penalty = left.reduce((sum, [, squares]) => sum + points(squares), 0);
    return { steps, score: score + (left.length === 0 ? CLEARING_BONUS : -penalty) };
  };
}

function draw(codes, weights, random) {
  const total = codes.reduce((sum, code) => sum + weights[code], 0);
  let rest = (total * random.below(2 ** 30)) / 2 ** 30;
  for (const [at, code] of codes.entries()) {
    rest -= weights[code];
    if (rest < 0) return at;
  }
  return codes.length - 1;
}

/** Squares fall, and columns close. */
function settle(cells, stride) {
  let to = stride;
  for (let from = stride; from < cells.length; from += stride) {
    let top = to;
    for (let at = from; at < from + stride; at++) {
      const symbol = cells[at];
      cells[at] = 0;
      if (symbol !== 0) cells[top++] = symbol;
    }
    if (top > to) to += stride;
  }
}

/** Each symbol that is left, with its number of squares. */
function countsOf(cells) {
  const counts = Array(9).fill(0);
  for (const symbol of cells) counts[symbol]++;
  return [...counts.entries()].filter(([symbol, squares]) => symbol > 0 && squares > 0);
}

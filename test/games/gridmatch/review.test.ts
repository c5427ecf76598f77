// The review is held to a plain search, which has its own rules and shares no code with the solver.
import { expect, test } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { jsonReplies, lastReply } from '../../support/in-memory.ts';

const GAMES = 150;
const SIZES = ['3x4', '4x4', '4x5', '5x4', '5x5'];

/** The squares of a group, each as `row,column`. A board is rows of characters. */
function groupAt(board, row, column, symbol = board[row][column], found = new Set()) {
  if (symbol === '.' || board[row]?.[column] !== symbol || found.has(`${row},${column}`))
    return found;
  found.add(`${row},${column}`);
  for (const [down, across] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])
    groupAt(board, row + down, column + across, symbol, found);
  return found;
}

function without(board, group) {
  const columns = [...board[0]]
    .map((_, column) =>
      board
        .map((line, row) => (group.has(`${row},${column}`) ? '.' : line[column]))
        .join('')
        .replaceAll('.', ''),
    )
    .filter(Boolean)
    .map((column) => column.padStart(board.length, '.'));
  return board.map((line, row) =>
    columns
      .map((column) => column[row])
      .join('')
      .padEnd(line.length, '.'),
  );
}

/** A position's value is the most that can still be gained: points, or minus the squares left. */
function plainSearch(rules) {
  const smallest = rules === 'samegame' ? 2 : 3;
  const known = new Map();
  const gain = (group) => (rules === 'samegame' ? (group.size - 2) ** 2 : 0);
  const afterGroup = (board, group) => gain(group) + value(without(board, group));

  function finalValue(board) {
    const left = [...board.join('').replaceAll('.', '')];
    if (rules !== 'samegame') return -left.length;
    const counts = [...new Set(left)].map((symbol) => left.filter((one) => one === symbol).length);
    return left.length === 0 ? 1000 : -counts.reduce((sum, count) => sum + (count - 2) ** 2, 0);
  }

  function value(board) {
    if (!known.has(`${board}`)) {
      const groups = board.flatMap((line, row) =>
        [...line]
          .map((_, column) => groupAt(board, row, column))
          .filter(
            (group, column) =>
              group.size >= smallest && [...group].sort()[0] === `${row},${column}`,
          ),
      );
      const values = groups.map((group) => afterGroup(board, group));
      known.set(`${board}`, values.length > 0 ? Math.max(...values) : finalValue(board));
    }
    return known.get(`${board}`);
  }

  function afterMove(board, move) {
    const group = groupAt(board, move.charCodeAt(0) - 97, Number(move.slice(1)));
    expect(group.size).toBeGreaterThanOrEqual(smallest);
    return afterGroup(board, group);
  }
  return { value, afterMove };
}

/** Plays at random, reviews every move, and then retries one of them. */
async function playAndReview(args, random) {
  const moves = [];
  let questions: string[] | undefined;
  let retry = 0;
  const replies = await jsonReplies(args, (out) => {
    const { legal } = lastReply(out);
    if (!questions && legal.length > 0) return moves[moves.push(random.pick(legal)) - 1];
    retry ||= 1 + random.below(moves.length);
    questions ??= ['review', ...moves.map((_, at) => `review ${at + 1}`), `retry ${retry}`];
    return questions.shift();
  });
  const [summary, ...reviews] = replies.slice(moves.length + 1, -1);
  return {
    moves,
    positions: replies.slice(0, moves.length),
    summary,
    reviews,
    retry,
    retried: replies.at(-1),
  };
}

test(`over ${GAMES} games, every better move and figure is right, and retry restores the position`, async () => {
  const seen = { mistakes: 0, best: 0 };
  for (let game = 0; game < GAMES; game++) {
    const random = createRandom(`${game}`, 'review');
    const rules = game % 4 === 0 ? 'samegame' : 'standard';
    const size = random.pick(rules === 'samegame' ? SIZES.slice(0, 3) : SIZES);
    const args = `gridmatch --seed ${game} --size ${size} --symbols 3 --rules ${rules}`;
    const { moves, positions, summary, reviews, retry, retried } = await playAndReview(
      args,
      random,
    );
    const { value, afterMove } = plainSearch(rules);
    const count = (amount, word) => `${amount} ${word}${amount === 1 ? '' : 's'}`;
    const listed = [];

    expect(reviews).toHaveLength(moves.length);
    for (const [at, { review, message }] of reviews.entries()) {
      const { state } = positions[at];
      const [played, { better }] = [moves[at], review];
      const [best, reached] = [value(state.board), afterMove(state.board, played)];
      const result = (gained) => {
        if (rules === 'samegame') return `a score of ${state.score + gained}`;
        return gained === 0 ? 'a cleared board' : `${count(-gained, 'square')} left`;
      };
      expect(review, args).toEqual({ move: at + 1, played, better, state });
      if (reached === best) {
        seen.best++;
        expect(better, args).toBeNull();
        expect(message, args).toContain(
          `${played} was a best move: it can lead to ${result(best)}.`,
        );
        continue;
      }
      seen.mistakes++;
      const cost = count(best - reached, rules === 'samegame' ? 'point' : 'square');
      expect(afterMove(state.board, better), args).toBe(best);
      expect(message, args).toMatch(new RegExp(`Net cost: ${cost}\\.\nBetter:|Better by ${cost}:`));
      expect(message, args).toContain(`: ${better} can lead to ${result(best)}.`);
      listed.push(`Move ${at + 1}`);
    }
    expect(summary.message.match(/^Move \d+/gm) ?? [], args).toEqual(listed);

    expect({ ...retried, message: '' }, args).toEqual({ ...positions[retry - 1], message: '' });
  }
  expect(Math.min(seen.mistakes, seen.best)).toBeGreaterThan(GAMES / 2);
}, 120_000);

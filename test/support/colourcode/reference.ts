// Slow, plain solvers to check the real one against. They know only what `--json` shows.
import { createRandom } from '../../../src/base/random.ts';

/** Every way to lay a tile, as `{ tile, move, cells }`. */
export function laysOf({ tiles, level }) {
  return Object.entries(tiles).flatMap(([tile, rows]) => {
    let face = rows;
    return (level === 1 ? [''] : ['', '/90', '/180', '/270']).map((turn) => {
      const cells = face.join('');
      face = face.map((_, column) => face.reduceRight((row, old) => row + old[column], ''));
      return { tile, move: tile + turn, cells };
    });
  });
}

/** Every right stack of up to `needed` tiles, found by building every stack there is. */
export function bruteForce(visible) {
  const target = visible.target.join('');
  const lays = laysOf(visible);
  const right = [];
  const matches = (stack) => {
    for (let at = 0; at < target.length; at++) {
      let shown = '.';
      for (const { cells } of stack) if (cells[at] !== '.') shown = cells[at];
      if (shown !== target[at]) return false;
    }
    return true;
  };
  const build = (stack) => {
    if (matches(stack)) right.push(stack.map(({ move }) => move));
    if (stack.length === visible.needed) return;
    for (const lay of lays) {
      if (stack.every(({ tile }) => tile !== lay.tile)) build([...stack, lay]);
    }
  };
  build([]);
  return right;
}

/**
 * Every right stack in which each tile shows, found as a patient player would: by holding each
 * tile, each way that looks different, under those placed so far. `trials` counts those tries,
 * and is the measure of difficulty.
 */
export function peel(visible, inOrder = (looks) => looks) {
  const target = visible.target.join('');
  const looks = new Map();
  for (const { tile, move, cells } of laysOf(visible)) {
    looks.set(tile + cells, {
      tile,
      cells,
      moves: [...(looks.get(tile + cells)?.moves ?? []), move],
    });
  }
  const right = [];
  let trials = 0;
  let trialsToFirst = 0;
  const descend = (stack, open) => {
    if (open.every((at) => target[at] === '.')) right.push(...spellings(stack));
    if (stack.length === visible.needed) return;
    for (const look of inOrder([...looks.values()])) {
      if (stack.some(({ tile }) => tile === look.tile)) continue;
      trials++;
      if (right.length === 0) trialsToFirst++;
      if (open.some((at) => look.cells[at] !== '.' && look.cells[at] !== target[at])) continue;
      const rest = open.filter((at) => look.cells[at] === '.');
      if (rest.length < open.length) descend([look, ...stack], rest);
    }
  };
  descend([], [...Array(target.length).keys()]);
  return { right, trials, trialsToFirst };
}

/**
 * The mean trials before the first right stack, with the tiles tried in random orders. Unlike
 * `trials`, it does not count a picture as harder for having several right stacks.
 */
export function meanTrialsToSolve(visible, orders = 50) {
  const random = createRandom('orders');
  let total = 0;
  for (let order = 0; order < orders; order++)
    total += peel(visible, (looks) => random.shuffle(looks)).trialsToFirst;
  return total / orders;
}

/** Whether always taking a tile that fits and settles the most cells wins, for any choice at ties. */
export function greedyWins(visible) {
  const target = visible.target.join('');
  const wins = (lays, open, room) => {
    if (open.every((at) => target[at] === '.')) return true;
    const choices = lays
      .filter(({ cells }) => open.every((at) => cells[at] === '.' || cells[at] === target[at]))
      .map(({ tile, cells }) => ({ tile, rest: open.filter((at) => cells[at] === '.') }));
    const fewest = Math.min(...choices.map(({ rest }) => rest.length));
    const others = (tile) => lays.filter((lay) => lay.tile !== tile);
    return (
      room > 0 &&
      choices.some(({ tile, rest }) => rest.length === fewest && wins(others(tile), rest, room - 1))
    );
  };
  return wins(laysOf(visible), [...Array(target.length).keys()], visible.needed);
}

/** A tile that looks the same at several turns can be typed in several ways. */
function spellings(stack) {
  return stack.reduce(
    (starts, { moves }) => starts.flatMap((begun) => moves.map((move) => [...begun, move])),
    [[]],
  );
}

// The judge is held to a brute force that has its own rules, and tries every line.
import { expect, test } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { formatSquare } from '../../../src/base/square.ts';
import { runSync } from '../../../src/base/task.ts';
import { gridmatch } from '../../../src/games/gridmatch/game.ts';
import { IS_LONG } from '../../support/fuzz.ts';
import { dealStep, playAtRandom, stepAfter } from '../../support/game.ts';
import { fromRows, movesOf, without } from '../../support/gridmatch/plain.ts';

/** In the long run, 1,000 of them are of levels 2 to 5. */
const BOARDS = IS_LONG ? 1250 : 25;
const { reviewer, rules } = gridmatch;

/** The fewest squares that a board can be left with, each way to leave so few, and all that can go. */
function explore(board, known) {
  const key = board
    .flat()
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
  if (!known.has(key)) {
    const moves = movesOf(board);
    const next = moves.map((group) => explore(without(board, group), known));
    const fewest = Math.min(board.flat().length, ...next.map((found) => found.fewest));
    const best = next.filter((found) => found.fewest === fewest);
    known.set(key, {
      fewest,
      endings: new Set(moves.length === 0 ? [board] : best.flatMap(({ endings }) => [...endings])),
      removable: new Set([...moves.flat(), ...next.flatMap(({ removable }) => [...removable])]),
    });
  }
  return known.get(key);
}

/**
 * What the best lines do with one square: after how few moves one can remove it, in which groups
 * that soon, and whether all of them remove it with a square of `tried`.
 */
function fateOf(square, tried, board, known, fates = new Map()) {
  const position = explore(board, known);
  if (!fates.has(position)) {
    const ways = movesOf(board)
      .filter((group) => explore(without(board, group), known).fewest === position.fewest)
      .map((group) => {
        if (group.includes(square))
          return { wait: 0, groups: [group], needed: group.some((one) => tried.includes(one)) };
        const later = fateOf(square, tried, without(board, group), known, fates);
        return { ...later, wait: later.wait + 1 };
      });
    const wait = Math.min(...ways.map((way) => way.wait));
    fates.set(position, {
      wait,
      groups: [...new Set(ways.flatMap((way) => (way.wait === wait ? way.groups : [])))],
      needed: ways.length > 0 && ways.every((way) => way.needed),
    });
  }
  return fates.get(position);
}

/** Every stray that a reason may name, with each set of partners that it may give. */
function rightStrays(stranded, tried, board, known, names) {
  const fates = stranded
    .map((square) => ({ square, ...fateOf(square, tried, board, known) }))
    .filter(({ wait }) => wait < Infinity);
  const soonest = Math.min(...fates.map(({ wait }) => wait));
  const isAnyNeeded = fates.some(({ needed }) => needed);
  return fates
    .filter(({ needed, wait }) => (isAnyNeeded ? needed : wait === soonest))
    .flatMap(({ square, groups, needed }) =>
      groups.map((group) => ({
        square: names([square])[0],
        partners: names(group.filter((one) => one !== square)),
        needed,
      })),
    );
}

/** Checks a verdict on a move, and gives the board after it. */
function checkVerdict({ board, height, known, label }, move, verdict) {
  const nameOf = (square) => {
    const column = board.findIndex((stack) => stack.includes(square));
    return formatSquare({ row: height - 1 - board[column].indexOf(square), column });
  };
  const names = (squares) => squares.map(nameOf).sort();
  const groupOf = (square) =>
    movesOf(board).find((one) => names(one).includes(formatSquare(square)));
  const group = groupOf(move);
  const after = without(board, group);
  const [was, is] = [explore(board, known), explore(after, known)];
  if (is.fewest === was.fewest) {
    expect([verdict.grade, verdict.why], label).toEqual(['good', undefined]);
    return after;
  }

  expect(verdict.grade, label).toMatch(/^(mistake|losing)$/);
  expect(explore(without(board, groupOf(verdict.better)), known).fewest, label).toBe(was.fewest);
  const given = { kind: verdict.why.kind, squares: verdict.why.squares.map(formatSquare).sort() };
  const alike = after.flat().filter(({ symbol }) => symbol === group[0].symbol);
  const stranded = after.flat().filter((one) => was.removable.has(one) && !is.removable.has(one));
  const right =
    alike.length === 1 || alike.length === 2
      ? [{ kind: 'tooFew', squares: names(alike) }]
      : stranded.length > 0
        ? [{ kind: 'stranded', squares: names(stranded) }]
        : [...is.endings].map((end) => ({ kind: 'bestLeaves', squares: names(end.flat()) }));
  expect(right, label).toContainEqual(given);

  const { stray } = verdict.why;
  const strays = given.kind === 'stranded' ? rightStrays(stranded, group, board, known, names) : [];
  const named = stray && {
    square: formatSquare(stray.square),
    partners: stray.partners.map(formatSquare).sort(),
    needed: stray.needed,
  };
  // So a search that passes its budget at a level fails the test too.
  expect(strays.length > 0 ? strays : [undefined], label).toContainEqual(named);
  return after;
}

test(`on ${BOARDS} lost boards of levels 1 to 5, every verdict and reason is right`, () => {
  const kinds = { tooFew: 0, stranded: 0, needed: 0, bestLeaves: 0 };
  for (let seed = 0; seed < BOARDS; seed++) {
    const level = 1 + (seed % 5);
    const random = createRandom(seed, 'judge');
    const dealt = dealStep(gridmatch, seed, { level: `${level}` });
    let steps = playAtRandom(gridmatch, dealt, random);
    while (rules.measure(steps.at(-1).state) === 0) steps = playAtRandom(gridmatch, dealt, random);

    const rows = rules.observe(dealt.state).board;
    const label = `level ${level}, seed ${seed}`;
    const position = { board: fromRows(rows), height: rows.length, known: new Map(), label };
    const reviewed = runSync(reviewer.review(steps.at(-1)));
    const lostAt = runSync(reviewer.mistakeToCoach(steps.at(-1))).number;
    for (const [at, step] of steps.slice(1).entries()) {
      // Where the coach goes back to, every move is tried. Elsewhere, the one that was played.
      const tried = at + 1 === lostAt ? rules.legalMoves(steps[at].state) : [step.move];
      for (const move of tried) {
        const verdict = runSync(reviewer.judge(stepAfter(gridmatch, steps[at], move)));
        checkVerdict(position, move, verdict);
        if (verdict.why) kinds[verdict.why.stray?.needed ? 'needed' : verdict.why.kind]++;
      }
      const clears = (board) => explore(board, position.known).fewest === 0;
      const after = checkVerdict(position, step.move, reviewed[at]);
      const loses = clears(position.board) && !clears(after);
      expect([at + 1 === lostAt, reviewed[at].grade === 'losing'], label).toEqual([loses, loses]);
      position.board = after;
    }
  }
  expect(Math.min(...Object.values(kinds)), JSON.stringify(kinds)).toBeGreaterThan(0);
}, 1_200_000);

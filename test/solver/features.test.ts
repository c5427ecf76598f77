import { expect, it } from 'vitest';
import { runSync } from '../../src/base/task.ts';
import { legalMoves, play, points } from '../../src/board/rules.ts';
import { Beam } from '../../src/solver/beam.ts';
import { beamConfig } from '../../src/solver/beam-config.ts';
import { createKernelPool } from '../../src/solver/kernel.ts';
import { NO_SEQUENCE } from '../../src/solver/plan.ts';
import { FEATURES, stageWeights } from '../../src/solver/weights.ts';
import { randomStart } from '../support/solver/boards.ts';

/** The features of a SameGame position, counted a square at a time. */
function countFeatures({ board: { columns }, score }, [saved, second, ...others]) {
  const all = columns.flatMap((stack, x) =>
    stack.map((symbol, y) => {
      const falls = stack.slice(0, y).filter((under) => under !== saved).length;
      return { x, y, symbol, falls };
    }),
  );
  const like = ({ x, y, symbol }, dx, dy) => columns[x + dx]?.[y + dy] === symbol;
  const touching = (s) =>
    [like(s, 0, 1), like(s, 0, -1), like(s, 1, 0), like(s, -1, 0)].filter(Boolean).length;
  const isJoin = (s) => like(s, 1, 0) && !(like(s, 0, 1) && like(s, 1, 1));
  const groups = (set) => set.filter((s) => !like(s, 0, 1)).length - set.filter(isJoin).length;
  const meets = (a, b, fall) => {
    const [low, high] = a.y < b.y ? [a, b] : [b, a];
    const gap = high.y - low.y;
    if (a === b || a.symbol !== b.symbol || Math.abs(a.x - b.x) > 1) return false;
    if (a.x !== b.x) return gap <= Math.min(fall, high.falls);
    return gap - 1 <= fall && high.falls - low.falls === gap;
  };
  const amount = (symbol) => all.filter((s) => s.symbol === symbol).length;
  const potential = (symbol) => points(Math.max(2, amount(symbol)));
  const kept = all.filter((s) => s.symbol === saved);
  const squares = all.filter((s) => s.symbol !== saved);
  const alone = squares.filter((s) => touching(s) === 0);
  const aloneAfter = (fall) => alone.filter((a) => !squares.some((b) => meets(a, b, fall))).length;
  return {
    banked: score + potential(saved),
    secondPotential: potential(second),
    otherPotential: others.reduce((sum, symbol) => sum + potential(symbol), 0),
    stranded: all.filter((s) => amount(s.symbol) === 1).length,
    squares: squares.length,
    upLinks: squares.filter((s) => like(s, 0, 1)).length,
    groups: groups(squares),
    hubs: squares.filter((s) => touching(s) >= 2).length,
    alone: alone.length,
    aloneOnFloor: alone.filter((s) => s.falls === 0).length,
    aloneLow: alone.filter((s) => s.falls <= 2).length,
    aloneAfterOne: aloneAfter(1),
    aloneAfterTwo: aloneAfter(2),
    aloneAfterThree: aloneAfter(3),
    low: squares.filter((s) => s.falls <= 2).length,
    buried: squares.filter((s) => s.falls === s.y).length,
    savedGroups: groups(kept),
    savedAlone: kept.filter((s) => touching(s) === 0).length,
  };
}

it.each([
  [8, 18, 4],
  [16, 10, 5],
  [18, 6, 8],
])('counts the features of every child of a %ix%i board with %i symbols', (...size) => {
  const start = randomStart(1, 'samegame', ...size);
  const config = beamConfig(start, 0);
  const beam = new Beam(createKernelPool().beam(), start, config, 100);
  runSync(beam.expand(NO_SEQUENCE.value));
  runSync(beam.narrow(100));

  const children = [...legalMoves(start)].map((move) => play(start, move).value);
  const counted = children.map((child) => countFeatures(child, config.symbols));
  const rows = counted.map((features) => FEATURES.map((name) => features[name]).join());
  expect(new Set(beam.features().map((row) => row.join()))).toEqual(new Set(rows));
});

it('blends the two stages on either side, and holds the last beyond it', () => {
  expect([0, 35, 125, 600].map(stageWeights)).toEqual([
    [1, 0, 0, 0],
    [0, 1, 0, 0],
    [0, 0, 0.5, 0.5],
    [0, 0, 0, 1],
  ]);
});

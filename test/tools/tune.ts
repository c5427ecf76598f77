// Learns the beam's weights on random boards, and prints rows for solver/weights.ts:
//
//   npx tsx test/tools/tune.ts samegame 15x15x5 [WIDTH] [ROUNDS] [BOARDS]
//
// Once a beam has ended we know which position in each of its layers led to the best line. A round
// moves the weights, by a damped Newton step, towards those that would have ranked these first.

import { runSync } from '../../src/base/task.ts';
import { Beam } from '../../src/solver/beam.ts';
import { beamConfig } from '../../src/solver/beam-config.ts';
import { createKernelPool } from '../../src/solver/kernel.ts';
import { NO_SEQUENCE } from '../../src/solver/plan.ts';
import { FEATURES, STAGES, stageWeights, WEIGHTS, weightsAt } from '../../src/solver/weights.ts';
import { randomStart } from '../support/solver/boards.ts';

/** A position that is this many points ahead is taken to be e times as likely to win. */
const TEMPERATURE = 100;
const STEP = 0.4;
const DAMPING = 30;
const SIZE = FEATURES.length * STAGES.length;

const zeros = (length) => new Array(length).fill(0);
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

/** Runs one beam. Gives its worth, and each layer on the way to it with the winner's place there. */
function lessonsOf(kernel, start, weights, width) {
  const beam = new Beam(kernel, start, { ...beamConfig(start, 0), weights }, width);
  const layers = [];
  let best = NO_SEQUENCE;
  while (beam.size > 0) {
    best = runSync(beam.expand(best.value)) ?? best;
    runSync(beam.narrow(width));
    layers.push({ rows: beam.features(), squares: beam.squaresToClear });
  }
  let winner = 0;
  const lessons = best.moves.slice(0, -1).map((move, depth) => {
    winner = beam.layers[depth].indexOf(winner * 1024 + move);
    return { ...layers[depth], winner };
  });
  return { worth: best.value, lessons };
}

/** Adds a layer to the slope and curvature of the likelihood that winners rank first. */
function study({ rows, squares, winner }, weights, { slope, curvature }) {
  const current = weightsAt(weights, squares);
  const values = rows.map((row) => dot(row, current) / TEMPERATURE);
  const top = Math.max(...values);
  const odds = values.map((value) => Math.exp(value - top));
  const total = odds.reduce((sum, odd) => sum + odd);
  const mean = FEATURES.map(
    (_, f) => rows.reduce((sum, row, at) => sum + row[f] * odds[at], 0) / total,
  );
  const spread = FEATURES.map(() => zeros(FEATURES.length));
  rows.forEach((row, at) => {
    // The winner counts a little more, so that an unlikely one cannot throw the step far.
    const chance = odds[at] / total + (at === winner ? 0.05 : 0);
    for (let f = 0; f < row.length; f++) {
      const part = chance * (row[f] - mean[f]);
      for (let g = 0; g < row.length; g++) spread[f][g] += part * (row[g] - mean[g]);
    }
  });

  const blend = stageWeights(squares);
  const terms = FEATURES.flatMap((_, f) =>
    blend.map((share, stage) => ({ f, share, at: f * STAGES.length + stage })),
  ).filter(({ share }) => share > 0);
  for (const a of terms) {
    slope[a.at] += a.share * (rows[winner][a.f] - mean[a.f]);
    for (const b of terms) curvature[a.at][b.at] += a.share * b.share * spread[a.f][b.f];
  }
}

/** Solves `curvature * step = slope` by elimination. */
function newtonStep({ slope, curvature }) {
  const rows = curvature.map((row, at) => [...row.with(at, row[at] * 1.001 + DAMPING), slope[at]]);
  rows.forEach((pivot, at) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[at] / pivot[at];
      for (let column = at; column <= SIZE; column++) row[column] -= factor * pivot[column];
    }
  });
  return rows.map((row, at) => row[SIZE] / row[at]);
}

const [rules, shapes, width = 200, rounds = 8, boards = 300] = process.argv.slice(2);
const sizes = shapes.split(',').map((shape) => shape.split('x').map(Number));
const kernel = createKernelPool().beam();
let weights = WEIGHTS[rules];
for (let round = 0; round < rounds; round++) {
  const sums = { slope: zeros(SIZE), curvature: zeros(SIZE).map(() => zeros(SIZE)) };
  let total = 0;
  for (let board = 0; board < boards; board++) {
    const start = randomStart(`${width} ${round} ${board}`, rules, ...sizes[board % sizes.length]);
    const { worth, lessons } = lessonsOf(kernel, start, weights, Number(width));
    for (const lesson of lessons) study(lesson, weights, sums);
    total += worth;
  }
  const step = newtonStep(sums).map((change) => change * STEP * TEMPERATURE);
  const moved = (feature, f) => weights[feature].map((w, at) => w + step[f * STAGES.length + at]);
  weights = Object.fromEntries(FEATURES.map((feature, f) => [feature, moved(feature, f)]));
  console.error(`round ${round + 1}: mean worth ${(total / boards).toFixed(2)}`);
}
for (const [feature, row] of Object.entries(weights)) {
  const rounded = row.map((weight) => Number(weight.toFixed(Math.abs(weight) < 5 ? 2 : 0)));
  console.log(`${feature}: [${rounded.join(', ')}],`);
}

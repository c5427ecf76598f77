// npm run train
//
// Trains the SameGame network from nothing, on random boards, and writes its weights. Every board
// is seeded and WebAssembly's arithmetic is exact, so each run gives the same weights.
// docs/developers/solvers.md describes the method.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { compile } from '../../.config/assemblyscript.js';
import { GAMES_PER_ROUND, STAGES } from './train/stages.ts';
import { createTrainer, KERNEL_SOURCE } from './train/trainer.ts';

const OUT = 'src/solver/network.bin';
/** Each plays its own games from the same weights, and after a round their weights are averaged. */
const PROCESSES = 2;
const ROUNDS_PER_REPORT = 40;

const binary = await compile(KERNEL_SOURCE);
const trainer = createTrainer(binary, STAGES[0]);
const players = Array.from({ length: PROCESSES }, () =>
  fork(new URL('train/player.ts', import.meta.url), { serialization: 'advanced' }),
);

let weights = trainer.randomWeights();
for (const [number, stage] of STAGES.entries()) {
  let total = 0;
  for (let round = 1; round <= stage.rounds; round++) {
    const replies = await Promise.all(
      players.map(async (player, index) => {
        player.send({ binary, number, round, index, weights });
        return (await once(player, 'message'))[0];
      }),
    );
    weights = weights.map((_, at) => sumOf(replies, (reply) => reply.weights[at]) / PROCESSES);
    total += sumOf(replies, (reply) => reply.total);
    if (round % ROUNDS_PER_REPORT > 0) continue;

    const mean = total / (ROUNDS_PER_REPORT * GAMES_PER_ROUND * PROCESSES);
    console.log(
      `stage ${number + 1}, round ${round} of ${stage.rounds}: ${mean.toFixed(0)} a game`,
    );
    total = 0;
  }
}
for (const player of players) player.disconnect();
writeFileSync(OUT, deflateSync(trainer.rounded(weights), { level: 9 }));

function sumOf(items, amountOf) {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

// One of the trainer's processes. For each message it plays a round, and sends its weights back.
import { GAMES_PER_ROUND, STAGES } from './stages.ts';
import { createTrainer } from './trainer.ts';

const trainers = [];

process.on('message', ({ binary, number, round, index, weights }) => {
  const stage = STAGES[number];
  trainers[number] ??= createTrainer(binary, stage);
  const [first, last] = stage.rates;
  const rate = first + ((last - first) * round) / stage.rounds;
  process.send(trainers[number].learn(weights, [number, round, index], GAMES_PER_ROUND, rate));
});

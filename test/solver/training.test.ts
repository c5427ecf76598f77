import { beforeAll, expect, it } from 'vitest';
import { compile } from '../../.config/assemblyscript.js';
import { STAGES } from '../tools/train/stages.ts';
import { createTrainer, KERNEL_SOURCE } from '../tools/train/trainer.ts';

const [STAGE] = STAGES;
const [RATE] = STAGE.rates;
let binary: Uint8Array;

beforeAll(async () => {
  binary = await compile(KERNEL_SOURCE);
});

it('training gives the same weights for the same seed, and others for another', () => {
  const [first, again, other] = ['a', 'a', 'b'].map((seed) => {
    const trainer = createTrainer(binary, STAGE);
    return Buffer.from(trainer.learn(trainer.randomWeights(), [seed], 3, RATE).weights.buffer);
  });
  expect(again.equals(first)).toBe(true);
  expect(other.equals(first)).toBe(false);
});

it('a few hundred games of training improve play on other boards', () => {
  const trainer = createTrainer(binary, STAGE);
  const meanOf = (weights) => trainer.learn(weights, ['unseen'], 40, 0).total / 40;
  const untrained = trainer.randomWeights();
  const { weights } = trainer.learn(untrained, ['seen'], 400, RATE);
  expect(meanOf(weights)).toBeGreaterThan(meanOf(untrained) + 200);
});

import { LIMITS } from '../../base/limits.ts';
import { deriveSeed } from '../../base/random.ts';

/**
 * The seeds of a series of boards: `7`, `7-2`, `7-3` and so on. Seeds drawn one from another, as
 * `r` draws them, are short, and would come round again within some thousands of boards.
 */
export function* seriesSeeds(seed: string, count: number): Generator<string> {
  // Each seed must be one word that can be copied from a comment and given to --seed.
  const fits = `${seed}-${LIMITS.dealtBoards}`.length <= LIMITS.seedCharacters;
  const stem = fits && !/[\s\p{C}]/u.test(seed) ? seed : deriveSeed(seed);
  for (let number = 1; number <= count; number++) yield number === 1 ? stem : `${stem}-${number}`;
}

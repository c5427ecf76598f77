import { LIMITS } from '../../base/limits.ts';
import { deriveSeed } from '../../base/random.ts';
import { formatRows } from '../../board/board.ts';
import { gridmatch } from '../../games/gridmatch/game.ts';
import { describeRefusal } from '../../games/gridmatch/text.ts';
import { parseNumberOption, parseSeed } from '../../games/options.ts';
import { EXIT_CODE, usageError } from '../../io/exit-code.ts';
import type { World } from '../../io/world.ts';
import { render } from '../../screen/render.ts';
import type { ToolCall } from '../tool.ts';

/** `matchbox deal --count N`: a board file, written a board at a time. */
export async function dealBoards({ flags }: ToolCall, world: World): Promise<number> {
  const count = parseNumberOption(flags, 'count', [1, LIMITS.dealtBoards]);
  if (!count.ok) return usageError(world, describeRefusal(count.reason));
  const first = parseSeed(flags.seed ?? world.randomSeed());
  if (!first.ok) return usageError(world, describeRefusal(first.reason));
  const options = gridmatch.rules.parseOptions(flags);
  if (!options.ok) return usageError(world, describeRefusal(options.reason));

  let gap: string[] = [];
  for (const seed of seriesSeeds(first.value, count.value ?? 1)) {
    if (world.stop.aborted) break;
    const { board } = gridmatch.rules.deal(seed, options.value);
    world.output.write(render([...gap, `; seed ${seed}`, ...formatRows(board)], false));
    gap = [''];
    await world.output.drained();
    // Signals and a closed pipe are only seen between tasks.
    await new Promise(setImmediate);
  }
  return EXIT_CODE.ok;
}

/**
 * The seeds of a series of boards: `7`, `7-2`, `7-3` and so on. Seeds drawn one from another, as
 * `r` draws them, are short, and would come round again within some thousands of boards.
 */
function* seriesSeeds(seed: string, count: number): Generator<string> {
  // Each seed must be one word that can be copied from a comment and given to --seed.
  const fits = `${seed}-${LIMITS.dealtBoards}`.length <= LIMITS.seedCharacters;
  const stem = fits && !/[\s\p{C}]/u.test(seed) ? seed : deriveSeed(seed);
  for (let number = 1; number <= count; number++) yield number === 1 ? stem : `${stem}-${number}`;
}

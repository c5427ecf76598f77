import { describeUsage } from '../../frontends/text/refusals.ts';
import { GAMES } from '../../games/registry.ts';
import type { World } from '../../io/world.ts';
import { parseLadder } from '../../session/commands/ladder.ts';
import type { MainFunction } from '../../transcript/virtual-world.ts';
import type { ParsedArguments } from '../arguments.ts';
import { usageError } from '../exit-code.ts';
import { play } from './play.ts';

/** `matchbox ladder [GAME]`. */
export async function openLadder(
  { operands, flags }: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const game = parseLadder(GAMES, operands.join(' '));
  if (!game.ok) return usageError(world, describeUsage(game.reason, GAMES));
  const opening = `ladder ${game.value?.info.id ?? ''}`.trim();
  return play(undefined, flags, world, program, { opening });
}

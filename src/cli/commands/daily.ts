import { dateOf } from '../../base/dates.ts';
import { describeUsage } from '../../frontends/text/refusals.ts';
import { GAMES } from '../../games/registry.ts';
import type { World } from '../../io/world.ts';
import { parseDailyChoice } from '../../session/commands/daily.ts';
import type { MainFunction } from '../../transcript/virtual-world.ts';
import type { ParsedArguments } from '../arguments.ts';
import { usageError } from '../exit-code.ts';
import { play } from './play.ts';

/** `matchbox daily [GAME] [--date DATE]`. */
export async function openDaily(
  { operands, flags }: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const today = dateOf(world.clock.stamp());
  const choice = parseDailyChoice(GAMES, operands.join(' '), flags.date, today);
  if (!choice.ok) return usageError(world, describeUsage(choice.reason, GAMES));
  const opening = ['daily', choice.value.game?.info.id, flags.date].filter(Boolean).join(' ');
  return play(undefined, flags, world, program, { opening });
}

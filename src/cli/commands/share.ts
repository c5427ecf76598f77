import { dateOf } from '../../base/dates.ts';
import { runAsync } from '../../base/task.ts';
import { describeUsage } from '../../frontends/text/refusals.ts';
import { describeCard, describeNothingToShare } from '../../frontends/text/share.ts';
import { GUEST } from '../../games/options.ts';
import { GAMES } from '../../games/registry.ts';
import { EXIT_CODE, usageError } from '../../io/exit-code.ts';
import type { World } from '../../io/world.ts';
import { progressOf } from '../../ledger/stats.ts';
import { copyCode } from '../../screen/render.ts';
import { household } from '../../session/household.ts';
import { dayCard } from '../../tracks/daily/card.ts';
import { parseDailyChoice } from '../../tracks/daily/commands.ts';
import { DAILY } from '../../tracks/daily/puzzles.ts';
import { CATALOGUE } from '../../tracks/registry.ts';
import type { ParsedArguments } from '../command.ts';
import { givenName, usesAscii } from '../environment.ts';
import { openStoreFor } from '../open-store.ts';

/** `matchbox share`: the card, and nothing else. */
export async function showCard({ flags }: ParsedArguments, world: World): Promise<number> {
  const today = dateOf(world.clock.stamp());
  const choice = parseDailyChoice(GAMES, '', flags.date, today);
  if (!choice.ok) return usageError(world, describeUsage(choice.reason, CATALOGUE));
  const { day } = choice.value;
  const { store, player: user } = await openStoreFor(flags, world);
  const stats = await runAsync(store.records().read(), world.stop);
  if (!stats) return EXIT_CODE.usage;

  // A piped run has no remembered player, so use the player of the last record line.
  const isKnown = givenName(flags, world) !== undefined || (user !== GUEST && stats.find(user));
  const player = isKnown ? user : (household(stats, today)[0]?.name ?? user);
  const card = dayCard(GAMES, progressOf(stats, player), day);
  if (!card) {
    const command = `run matchbox daily${day === today ? '' : ` --date ${day}`}`;
    return usageError(
      world,
      `${player} has finished no daily of ${day}.\n${describeNothingToShare(command)}`,
    );
  }
  const text = describeCard(CATALOGUE, { track: DAILY, facts: card }, usesAscii(flags, world));
  world.output.write(`${world.terminal ? copyCode(text, world.env.TERM) : ''}${text}\n`);
  return EXIT_CODE.ok;
}

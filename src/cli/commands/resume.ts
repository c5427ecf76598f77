import { dateOf } from '../../base/dates.ts';
import { normalizeName } from '../../base/format.ts';
import { describeReason } from '../../frontends/text/refusals.ts';
import { describeNoUnfinishedGame } from '../../frontends/text/resume.ts';
import { GAMES } from '../../games/registry.ts';
import type { World } from '../../io/world.ts';
import { resume } from '../../session/commands/resume.ts';
import { findEvent } from '../../session/session.ts';
import { unfinishedGames } from '../../session/unfinished.ts';
import type { MainFunction } from '../../transcript/virtual-world.ts';
import type { ParsedArguments } from '../arguments.ts';
import { givenName } from '../environment.ts';
import { usageError } from '../exit-code.ts';
import { openStoreFor } from '../open-store.ts';
import { play } from './play.ts';

/** `matchbox resume [CHOICE]`, for the player who is named, or else the last one. */
export async function openResume(
  { operands, flags }: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const { store } = await openStoreFor(flags, world, { offersAll: true });
  const { data } = store;
  const stamp = world.clock.stamp();
  const time = { now: world.clock.now(), stamp, today: dateOf(stamp) };
  const [latest] = data.autosaves();
  const player = givenName(flags, world)?.trim() ?? data.settings().player ?? latest?.try.player;
  const typed = operands.join(' ');
  const session = { games: GAMES, player: player ?? '', stage: 'menu', seed: '' } as const;
  // A command writes nothing, so it can be tried first.
  const refusal = findEvent(resume({ session, store, time }, typed), 'refused')?.reason;
  if (!refusal)
    return play(undefined, { ...flags, name: session.player }, world, program, {
      opening: `resume ${typed}`,
      store,
    });

  const names = new Map(
    [...data.autosaves()].map((one) => [normalizeName(one.try.player), one.try.player]),
  );
  names.delete(normalizeName(session.player));
  const others = [...names.values()].filter(
    (name) => !unfinishedGames(store, GAMES, name, time.today).next().done,
  );
  data.flush(false);
  return usageError(
    world,
    refusal.kind === 'nothingToResume'
      ? describeNoUnfinishedGame(player, others)
      : describeReason(refusal, session),
  );
}

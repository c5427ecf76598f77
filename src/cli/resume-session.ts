import { err, ok, type Result } from '../base/result.ts';
import { describeNoKeptGame } from '../frontends/text/resume.ts';
import type { RawOptions } from '../games/options.ts';
import type { World } from '../io/world.ts';
import { restartClock } from '../session/commands/resume.ts';
import type { Session } from '../session/session.ts';
import { findUnfinished, recordKilledGames } from '../session/unfinished.ts';
import type { Store } from '../store/store.ts';
import { givenName } from './environment.ts';
import { createEmptySession, withFirstRound } from './initial-session.ts';
import { otherRecords } from './remembered.ts';

/** The session for `matchbox resume`: the named player's game, else the last player's. */
export function resumeSession(flags: RawOptions, world: World, store: Store): Result<Session> {
  const created = createEmptySession(true, flags, world);
  if (!created.ok) return created;
  const empty = created.value;
  const { data } = store;
  const { clock } = world;
  const time = { now: clock.now(), stamp: clock.stamp() };
  const find = (player: string): Session['discarded'] =>
    findUnfinished({ session: { ...empty, player }, store, time }, true).next().value;
  const player =
    givenName(flags, world) === undefined
      ? (data?.settings().player ?? data?.games()[0]?.player)
      : empty.player;
  if (player !== undefined && data?.writable) recordKilledGames(store, player, empty.games);

  const paused = player === undefined ? undefined : find(player);
  if (player === undefined || !paused) {
    const others = [...new Set(data?.games().map((game) => game.player))].filter(find);
    return err(describeNoKeptGame(player, others));
  }
  const records = otherRecords(paused.round.kept?.records, flags, world, store);
  if (records !== undefined) store.useRecords(records);
  return ok(withFirstRound({ ...empty, player, stage: 'game' }, restartClock(paused, time), flags));
}

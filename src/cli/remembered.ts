// What a start takes over from earlier runs.
import { dirname } from 'node:path';
import type { RawOptions } from '../games/options.ts';
import type { World } from '../io/world.ts';
import type { Session } from '../session/session.ts';
import { type DataFolder, openDataFolder } from '../store/data/folder.ts';
import type { Store } from '../store/store.ts';
import { givenRecordsPath } from './environment.ts';

/** Undefined in a transcript. */
export async function findDataFolder(world: World): Promise<DataFolder | undefined> {
  const { machine, env } = world;
  const folder = machine && (env.MATCHBOX_HOME || (await machine.dataFolder()));
  return machine && folder ? openDataFolder(world, machine, folder) : undefined;
}

/** Whom Enter means at the name prompt. */
export function lastPlayerOf(flags: RawOptions, world: World, store: Store): Session['lastPlayer'] {
  const { player, records } = store.data?.writable ? store.data.settings() : {};
  if (player === undefined) return undefined;
  return { name: player, records: otherRecords(records, flags, world, store) };
}

/** A remembered records file, unless it is the one in use, another was asked for, or its folder has gone. */
export function otherRecords(
  path: string | undefined,
  flags: RawOptions,
  world: World,
  store: Store,
): string | undefined {
  if (path === undefined || givenRecordsPath(flags, world) !== undefined) return undefined;
  const isUsable = world.files.kindOf(dirname(path)) === 'folder';
  return isUsable && path !== store.lastingRecordsPath() ? path : undefined;
}

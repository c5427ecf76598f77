// Which files a run uses.
import { runAsync } from '../base/task.ts';
import { GUEST, type RawOptions } from '../games/options.ts';
import { GAMES } from '../games/registry.ts';
import { printError, type World } from '../io/world.ts';
import { escapeControlCodes } from '../screen/text.ts';
import { openStore, type Store } from '../store/store.ts';
import { givenName, givenRecordsPath, isInteractive } from './environment.ts';

/** The store, with the records of the named player, or else of the last player. */
export async function openStoreFor(
  flags: RawOptions,
  world: World,
  { player = givenName(flags, world), offersAll }: { player?: string; offersAll?: true } = {},
): Promise<{ store: Store; player: string }> {
  const keepsRecords = !flags['no-records'];
  const interactive = isInteractive(flags, world);
  const store = openStore(world, {
    games: GAMES,
    recordsPath: givenRecordsPath(flags, world),
    keepsRecords,
    dataFolder: keepsRecords ? world.env.MATCHBOX_HOME || (await world.dataFolder()) : undefined,
    interactive,
    offersAll,
  });
  const user = player ?? (interactive ? store.data.settings().player : undefined) ?? GUEST;
  const path = await runAsync(store.recordsFor(user), world.stop);
  if (path !== undefined) store.useRecords(path);
  return { store, player: user };
}

/** `openStoreFor`, for a subcommand that only reads. Names a records file that is missing or elsewhere. */
export async function openStoreToRead(
  flags: RawOptions,
  world: World,
  player?: string,
): ReturnType<typeof openStoreFor> {
  const opened = await openStoreFor(flags, world, { player });
  opened.store.data.flush(false);
  const missing = opened.store.recordsMissing(opened.player);
  if (missing !== undefined)
    printError(
      world,
      `The records were in ${escapeControlCodes(missing)}, which cannot be found now.`,
    );
  const path = opened.store.recordsElsewhere();
  if (path !== undefined) printError(world, `The records are in ${escapeControlCodes(path)}.`);
  return opened;
}

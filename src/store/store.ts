import { type Result, withFileLocation } from '../base/result.ts';
import { resolved, runSync, type Task } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import { encodeFile } from '../io/encoding.ts';
import { tooLarge } from '../io/file-system.ts';
import {
  checkOverwrite,
  readTextTask,
  replaceWithBackup,
  type WriteTarget,
} from '../io/text-file.ts';
import { printError, type World } from '../io/world.ts';
import { metricLookup } from '../ledger/ranking.ts';
import { RECORDS_FILE, type RecordedDeal } from '../ledger/record.ts';
import { createStats, lookUp } from '../ledger/stats.ts';
import { type DataFolder, openDataFolder } from './data/folder.ts';
import type { Autosave } from './data/format.ts';
import { recordedWithoutId } from './data/version-1.ts';
import { openRecordStore, type RecordStore } from './records/store.ts';
import {
  formatSave,
  type ParsedSave,
  parseSave,
  SAVE_FILE_TYPE,
  type Save,
} from './save-format.ts';

/** Read-only access to the files, for commands. */
export interface StoreReader {
  /** False under `--no-records`, where the records are always empty. */
  readonly keepsRecords: boolean;
  /** The records in use. */
  records(): Omit<RecordStore, 'append'>;
  /** The path of the records that a player's games go to. */
  recordsFor(player: string): Task<string>;
  /** The path of the records that an unfinished game counts in. */
  recordsOf(autosave: Autosave): string;
  /** The autosaves that this run may resume, the latest first. Each is read on demand. */
  autosaves(player: string, deal?: RecordedDeal): Iterable<Autosave>;
  /** The ledger's `lookUp`, which here also finds the lines of a try that began in version 1. */
  readonly lookUp: typeof lookUp;
  /** Reads a save. A refusal names the file and the line. */
  readSave(path: string): Task<Result<ParsedSave>>;
  checkSave(path: string): Result<WriteTarget>;
  /** Notes a file of the data folder that cannot be used, for the runner to set aside. */
  reportDamaged(path: string): void;
}

/** The files of a session. */
export interface Store extends StoreReader {
  readonly data: DataFolder;
  records(path?: string): RecordStore;
  useRecords(path: string): void;
  /** The records' path, if it is neither the current folder's nor one that the user named. */
  recordsElsewhere(): string | undefined;
  /** The records that the player last used, if they are gone and those in use have no game of theirs. */
  recordsMissing(player: string): string | undefined;
  /**
   * Stores this player as the last one, and the records in use as theirs. False if the records must
   * wait until the player has begun a game: they do not exist yet, or would replace missing ones.
   */
  remember(player: string, hasBegun: boolean): boolean;
  writeSave(path: string, save: Save, player: string): Result<void>;
}

export interface StoreOptions {
  readonly games: readonly Game[];
  /** The records file that the user named. */
  readonly recordsPath?: string;
  readonly keepsRecords?: boolean;
  /** Without a data folder, unfinished games last for this run only. */
  readonly dataFolder?: string;
  /** Whether to use each player's usual records file, and not always the current folder's. */
  readonly interactive?: boolean;
  /** Whether the unfinished games of other records files are offered. */
  readonly offersAll?: boolean;
}

export function openStore(world: World, options: StoreOptions): Store {
  const { files } = world;
  const { games, recordsPath, keepsRecords = true, interactive, offersAll = interactive } = options;
  const data = openDataFolder(world, options.dataFolder, games);
  const opened = new Map<string, RecordStore>();
  const here = recordsAt(recordsPath ?? RECORDS_FILE);
  const isFixed = !interactive || recordsPath !== undefined;
  let inUse = here;
  /** Each save that this run last loaded, or wrote for a player, by its file. */
  const knownSaves = new Map<string, { text: string; player?: string }>();

  function recordsAt(path: string): RecordStore {
    const key = files.canonicalPath(path);
    const store = opened.get(key) ?? openRecordStore(world, path, games);
    opened.set(key, store);
    return keepsRecords ? store : withoutFile(store);
  }

  const exists = (path: string | undefined): path is string =>
    path !== undefined && files.kindOf(path) === 'file';

  function* holdsGameOf(player: string, path: string): Task<boolean> {
    return (yield* recordsAt(path).read())?.find(player) !== undefined;
  }

  function missingRecordsOf(player: string): string | undefined {
    const usual = data.recordsUsedBy(player);
    if (usual === undefined || exists(usual)) return undefined;
    return runSync(holdsGameOf(player, inUse.path)) ? undefined : usual;
  }

  /**
   * Whether an autosave counts in the records in use. If its folder was renamed, match it by its
   * try id.
   */
  function countsHere({ records, try: { player, id = '' } }: Autosave): boolean {
    if (records === inUse.fullPath) return true;
    return !exists(records) && runSync(inUse.read())?.find(player)?.left.has(id) === true;
  }

  return {
    data,
    keepsRecords,
    records: (path) => (path === undefined ? inUse : recordsAt(path)),
    useRecords(path) {
      inUse = recordsAt(path);
    },
    recordsElsewhere: () => (inUse.fullPath === here.fullPath ? undefined : inUse.fullPath),
    *recordsFor(player) {
      if (isFixed || (yield* holdsGameOf(player, here.path))) return here.path;
      const usual = data.recordsUsedBy(player);
      if (exists(usual)) return usual;
      const last = data.settings().records;
      const takesLast = exists(last) && (!exists(here.path) || (yield* holdsGameOf(player, last)));
      return takesLast ? last : here.path;
    },
    recordsOf: ({ records }) =>
      recordsPath === undefined && exists(records) ? records : inUse.path,
    recordsMissing: (player) => (isFixed ? undefined : missingRecordsOf(player)),
    remember(player, hasBegun) {
      // A device, such as /dev/null, is no file, so it is never remembered.
      const isTheirs = exists(inUse.path) && (hasBegun || missingRecordsOf(player) === undefined);
      data.remember({ player, records: isTheirs ? inUse.fullPath : data.recordsUsedBy(player) });
      return isTheirs || hasBegun;
    },
    *autosaves(player, deal) {
      for (const autosave of data.autosaves(player, deal))
        if (offersAll || countsHere(autosave)) yield autosave;
    },
    lookUp(stats, playerTry, deal) {
      const found = lookUp(stats, playerTry, deal);
      const linesBefore = data.linesBefore(playerTry);
      if (found.recorded || linesBefore === undefined) return found;
      const player = stats?.find(playerTry.player);
      return { ...found, recorded: player && recordedWithoutId(player, deal, linesBefore) };
    },
    reportDamaged: data.reportDamaged,
    *readSave(path) {
      const text = yield* readTextTask(files, path, SAVE_FILE_TYPE.limit);
      if (!text.ok) return text;
      const save = parseSave(text.value.lines);
      if (save.ok) knownSaves.set(files.canonicalPath(path), { text: text.value.lines.join('\n') });
      return save.ok ? save : withFileLocation(path, save);
    },
    checkSave: (path) => checkOverwrite(files, path, SAVE_FILE_TYPE, [inUse.path, RECORDS_FILE]),
    writeSave(path, save, player) {
      const { limit } = SAVE_FILE_TYPE;
      const lines = formatSave(save);
      const bytes = encodeFile(lines);
      const key = files.canonicalPath(path);
      const known = knownSaves.get(key);
      const knownText = (known?.player ?? player) === player ? known?.text : undefined;
      const isSameGame = (old: readonly string[]): boolean =>
        isEarlierSave(old, save, knownText === old.join('\n'));
      const written =
        bytes.length > limit ? tooLarge(limit) : replaceWithBackup(world, path, bytes, isSameGame);
      if (written.ok) knownSaves.set(key, { text: lines.join('\n'), player });
      if (!written.ok) printError(world, `Cannot write ${path}: ${written.reason}.`);
      return written;
    },
  };
}

/**
 * Whether these lines are an earlier save of this game, with nothing added by hand. Another player
 * may have the same deal, so unless this run wrote or loaded the file, its moves must lead to this save.
 */
function isEarlierSave(lines: readonly string[], save: Save, isKnown: boolean): boolean {
  const old = parseSave(lines);
  if (!old.ok) return false;
  const { moves, undone } = old.value;
  const line = [...save.moves, ...save.undone];
  const isSameDeal = formatSave({ ...save, moves, undone }).join('\n') === lines.join('\n');
  return isSameDeal && (isKnown || moves.every((move, at) => move === line[at]));
}

/** Records that are always empty. */
function withoutFile(store: RecordStore): RecordStore {
  const read = () => resolved(createStats(metricLookup([])));
  return { ...store, read, create: () => undefined, append: () => true };
}

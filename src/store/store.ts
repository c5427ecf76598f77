import { type Result, withFileLocation } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import { encodeFile } from '../io/encoding.ts';
import { tooLarge } from '../io/file-system.ts';
import { checkOverwrite, readTextTask, type WriteTarget } from '../io/text-file.ts';
import { printError, type World } from '../io/world.ts';
import type { DataFolder } from './data/folder.ts';
import type { Overview } from './records/overview.ts';
import { type GameRecord, RECORDS_FILE, type RecordedDeal } from './records/record.ts';
import { openEmptyStore, openRecordStore, type RecordStore } from './records/store.ts';
import {
  formatSave,
  type ParsedSave,
  parseSave,
  SAVE_FILE_TYPE,
  type Save,
} from './save-format.ts';

/** The files of a session. */
export interface Store {
  /** The records file in use. */
  readonly recordsPath: string;
  readonly records: RecordStore;
  /** False under `--no-records`, where the records are always empty. */
  readonly keepsRecords: boolean;
  useRecords(path: string): void;
  /** Its full path, which holds in any folder. A device has none. */
  lastingRecordsPath(): string | undefined;
  recordsAt(path: string): RecordStore;
  /** Undefined if the records cannot be read. */
  overview(player: string, path?: string): Task<Overview | undefined>;
  /** A player's lines of one deal, as the file is now. */
  linesOf(path: string, player: string, deal: RecordedDeal): Task<GameRecord[]>;
  /** Absent in a transcript. */
  readonly data?: DataFolder;
  /** A refusal names the file and the line. */
  readSave(path: string): Task<Result<ParsedSave>>;
  checkSave(path: string): Result<WriteTarget>;
  writeSave(path: string, save: Save): Result<void>;
}

export function openStore(
  world: World,
  firstRecordsPath: string,
  games: readonly Game[],
  data?: DataFolder,
  keepsRecords = true,
): Store {
  const { files } = world;
  const { limit } = SAVE_FILE_TYPE;
  const opened = new Map<string, RecordStore>();
  function recordsAt(path: string): RecordStore {
    const key = files.canonicalPath(path);
    const store =
      opened.get(key) ?? (keepsRecords ? openRecordStore : openEmptyStore)(world, path, games);
    opened.set(key, store);
    return store;
  }
  const cached = <T>(path: string, question: readonly unknown[], compute: Task<T>): Task<T> =>
    data?.cache?.get(path, question, compute) ?? compute;
  let recordsPath = firstRecordsPath;
  let records = recordsAt(recordsPath);

  return {
    get recordsPath() {
      return recordsPath;
    },
    get records() {
      return records;
    },
    useRecords(path) {
      [recordsPath, records] = [path, recordsAt(path)];
    },
    lastingRecordsPath: () =>
      files.kindOf(recordsPath) === 'device' ? undefined : files.canonicalPath(recordsPath),
    keepsRecords,
    recordsAt,
    overview: (player, path = recordsPath) =>
      cached(path, ['overview', player], recordsAt(path).overview(player)),
    linesOf: (path, player, deal) =>
      cached(path, ['lines', player, deal], recordsAt(path).linesOf(player, deal)),
    data,
    *readSave(path) {
      const text = yield* readTextTask(files, path, limit);
      if (!text.ok) return text;
      const save = parseSave(text.value.lines);
      return save.ok ? save : withFileLocation(path, save);
    },
    checkSave: (path) => checkOverwrite(files, path, SAVE_FILE_TYPE, [recordsPath, RECORDS_FILE]),
    writeSave(path, save) {
      const bytes = encodeFile(formatSave(save));
      const written = bytes.length > limit ? tooLarge(limit) : files.replace(path, bytes);
      if (!written.ok) printError(world, `Cannot write ${path}: ${written.reason}.`);
      return written;
    },
  };
}

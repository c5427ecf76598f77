import { type Result, withFileLocation } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import { encodeFile } from '../io/encoding.ts';
import { tooLarge } from '../io/file-system.ts';
import { checkOverwrite, readTextTask, type WriteTarget } from '../io/text-file.ts';
import { printError, type World } from '../io/world.ts';
import { RECORDS_FILE } from './records/record.ts';
import { openRecordStore, type RecordStore } from './records/store.ts';
import {
  formatSave,
  type ParsedSave,
  parseSave,
  SAVE_FILE_TYPE,
  type Save,
} from './save-format.ts';

/** The files of a session. */
export interface Store {
  readonly recordsPath: string;
  readonly records: RecordStore;
  /** A refusal names the file and the line. */
  readSave(path: string): Task<Result<ParsedSave>>;
  checkSave(path: string): Result<WriteTarget>;
  writeSave(path: string, save: Save): Result<void>;
}

export function openStore(world: World, recordsPath: string, games: readonly Game[]): Store {
  const { files } = world;
  const { limit } = SAVE_FILE_TYPE;
  return {
    recordsPath,
    records: openRecordStore(world, recordsPath, games),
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

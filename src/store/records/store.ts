import type { Task } from '../../base/task.ts';
import type { Game } from '../../games/game.ts';
import { printError, type World } from '../../io/world.ts';
import { metricLookup } from '../../ledger/ranking.ts';
import type { GameRecord } from '../../ledger/record.ts';
import { createStats, type Stats } from '../../ledger/stats.ts';
import { createAppender } from './append.ts';
import { formatRow } from './format.ts';
import { foldRecords, openRecords } from './read.ts';

/** One records file. A file error is reported once and never stops play. */
export interface RecordStore {
  /** The path as the user gave it, and its absolute form. */
  readonly path: string;
  readonly fullPath: string;
  /** The current totals, with lines from other processes. Undefined if the file is unreadable. */
  read(): Task<Stats | undefined>;
  /** Makes the file if the last `read` found none. A failure is reported when a line is added. */
  create(): void;
  /** Adds a game's lines. False if they could not be written. */
  append(records: readonly GameRecord[]): boolean;
}

export function openRecordStore(world: World, path: string, games: readonly Game[]): RecordStore {
  const { files } = world;
  const start = () => ({
    reader: openRecords(files, path),
    stats: createStats(metricLookup(games)),
  });
  const append = createAppender(files, path);
  let fold = start();
  let isReadable = true;
  let warned = false;

  return {
    path,
    fullPath: files.canonicalPath(path),
    *read() {
      const change = fold.reader.change();
      if (change === 'rewritten') fold = start();
      if (change !== 'none') {
        const outcome = yield* foldRecords(fold.reader.read(), fold.stats);
        const warnings = outcome.ok ? outcome.value : [outcome.reason];
        if (!warned) for (const warning of warnings) printError(world, warning);
        warned ||= warnings.length > 0;
        isReadable = outcome.ok;
      }
      return isReadable ? fold.stats : undefined;
    },
    create() {
      if (!fold.reader.foundFile() && files.kindOf(path) === 'missing') append([]);
    },
    append(records) {
      const written = append(records);
      if (written.ok) return true;
      printError(world, `${written.reason} This was not saved:`);
      // Bypass `printError`: the row is already escaped, and needs its tabs to be pasted in.
      world.errors.write(records.map((record) => `${formatRow(record)}\n`).join(''));
      return false;
    },
  };
}

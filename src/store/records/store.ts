import { normalizeName } from '../../base/format.ts';
import type { Result } from '../../base/result.ts';
import type { Task } from '../../base/task.ts';
import type { Game, Metric } from '../../games/game.ts';
import { printError, type World } from '../../io/world.ts';
import { appendRecords } from './append.ts';
import { formatRow, parseRowFast } from './format.ts';
import { type Overview, overviewFor } from './overview.ts';
import { foldRecords, readRecords, type Scan } from './read.ts';
import type { GameRecord, RecordedDeal } from './record.ts';
import { createStats, type MetricLookup, type NewBest, type Stats } from './stats.ts';
import { createSummaries, type PlayerSummaries } from './summary.ts';

/** For a game in the records that this program does not have. */
const UNKNOWN_SCALE: Metric = { best: 'lowest', countsLosses: false };

const OTHER_DEAL = { name: '' } as const;

/** Keeps the records for a session. Trouble with the file is reported once and never stops play. */
export interface RecordStore {
  /** Reads just enough for an overview. Undefined if the file cannot be read. */
  skim(): Task<PlayerSummaries | undefined>;
  overview(player: string): Task<Overview | undefined>;
  /** Reads it all afresh, since other processes may have added to it. See `createStats`. */
  read(keepsSeeds?: boolean): Task<Stats | undefined>;
  /** All that was last read or written. The file is read if it has not been. */
  stats(): Task<Stats>;
  /** The same, read afresh if it can be. */
  current(): Task<Stats>;
  /** What `stats` gives, without reading. */
  known(): Stats | undefined;
  /** A player's lines of one deal, read afresh. With no seed, any seed will do. */
  linesOf(name: string, deal: RecordedDeal): Task<GameRecord[]>;
  /** Adds a game's lines. Gives the bests in `stats` that they beat, or undefined if they could not be kept. */
  write(records: readonly GameRecord[]): NewBest[] | undefined;
}

export function openRecordStore(world: World, path: string, games: readonly Game[]): RecordStore {
  const scaleOf = metricLookup(games);
  let warned = false;
  let known: Stats | undefined;
  let skimmed: { version?: string; summaries?: PlayerSummaries } | undefined;

  function reportWarnings(outcome: Result<string[]>): boolean {
    const warnings = outcome.ok ? outcome.value : [outcome.reason];
    if (!warned) for (const warning of warnings) printError(world, warning);
    warned ||= warnings.length > 0;
    return outcome.ok;
  }

  function* read(keepsSeeds = true): Task<Stats | undefined> {
    const fresh = createStats(scaleOf, keepsSeeds);
    const outcome = yield* foldRecords(readRecords(world.files, path, parseRowFast), fresh);
    known = reportWarnings(outcome) ? fresh : undefined;
    return known;
  }

  function* skim(): Task<PlayerSummaries | undefined> {
    const summaries = createSummaries();
    const batches = readRecords(world.files, path, parseRowFast, summaries.scan);
    const outcome = yield* foldRecords(batches, summaries);
    return reportWarnings(outcome) ? summaries : undefined;
  }

  function* current(): Task<Stats> {
    // A pipe cannot be read twice.
    if (world.files.kindOf(path) !== 'device') yield* read();
    known ??= createStats(scaleOf);
    return known;
  }

  return {
    skim,
    *overview(player) {
      // A pipe cannot be read twice, and an unchanged file need not be.
      const version = world.machine?.versionOf(path)?.id;
      const isSame = version ? version === skimmed?.version : world.files.kindOf(path) === 'device';
      if (!skimmed || !isSame) skimmed = { version, summaries: yield* skim() };
      return skimmed.summaries && overviewFor(player, skimmed.summaries);
    },
    read,
    *stats() {
      return known ?? (yield* current());
    },
    current,
    known: () => known,
    *linesOf(name, { game, options, seed }) {
      const lines: GameRecord[] = [];
      if (world.files.kindOf(path) !== 'file') return lines;
      const player = normalizeName(name);
      // Most lines are told apart without being parsed.
      const mark = seed !== undefined && /^\w[\w-]*$/.test(seed) ? seed : '';
      const fastPath = (line: string): GameRecord | typeof OTHER_DEAL | undefined =>
        line.includes(mark) ? parseRowFast(line) : OTHER_DEAL;
      yield* foldRecords(readRecords(world.files, path, fastPath, skipTo(mark)), {
        add(entry) {
          if (!('seed' in entry) || entry.game !== game || entry.options !== options) return;
          if ((seed ?? entry.seed) === entry.seed && normalizeName(entry.name) === player)
            lines.push(entry);
        },
      });
      return lines;
    },
    write(records) {
      const written = appendRecords(world.files, path, records);
      if (written.ok) return records.flatMap((record) => known?.add(record) ?? []);
      printError(world, `${written.reason} This was not saved:`);
      // Its fields are already escaped, and its tabs must survive for it to be pasted in.
      world.errors.write(records.map((record) => `${formatRow(record)}\n`).join(''));
      return undefined;
    },
  };
}

/** Passes over the lines before the next that has `mark`, without counting them. */
function skipTo(mark: string): Scan {
  return (bytes, from) => {
    const found = bytes.indexOf(mark, from);
    return { end: bytes.lastIndexOf('\n', found < 0 ? bytes.length : found - 1) + 1, lines: 0 };
  };
}

/** Takes the file for missing, and writes nothing. */
export function openEmptyStore(world: World, path: string, games: readonly Game[]): RecordStore {
  const files = { ...world.files, kindOf: () => 'missing' as const };
  return { ...openRecordStore({ ...world, files }, path, games), write: () => [] };
}

export function metricLookup(games: readonly Game[]): MetricLookup {
  return (id, options) =>
    games.find((game) => game.info.id === id)?.rules.metric(options) ?? UNKNOWN_SCALE;
}

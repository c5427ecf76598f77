// Everyone's first try at one seed, from any number of records files.
import { isDate, readingsOfDate } from '../../base/dates.ts';
import { normalizeName } from '../../base/format.ts';
import type { Metric } from '../../games/game.ts';
import { isRanked, type MetricLookup } from '../../ledger/ranking.ts';
import {
  firstTryOf,
  type GameRecord,
  type RecordsEntry,
  seedOf,
  variantKey,
} from '../../ledger/record.ts';

/** A try, and the time of its first line. A resumed game has several lines. */
interface TimedTry {
  readonly record: GameRecord;
  readonly when: string;
}

/** One file's first tries, by player, game and options. */
export interface FirstTries {
  readonly tries: Map<string, TimedTry>;
  /** Games left out because a spreadsheet rewrote their seed as a date with two readings. */
  readonly doubtful: GameRecord[];
  add(entry: RecordsEntry): void;
}

/** The tries at one game with one set of options, best first. Equal tries share a place. */
export interface RankedGroup extends Pick<GameRecord, 'game' | 'options'> {
  readonly places: readonly { readonly place: number; readonly record: GameRecord }[];
}

/** In one file, the earlier line is the earlier try. */
export function createFirstTries(seed: string): FirstTries {
  const wanted = seed.normalize('NFC');
  const tries = new Map<string, TimedTry>();
  const doubtful: GameRecord[] = [];
  const wantsDate = isDate(wanted);
  return {
    tries,
    doubtful,
    add(record) {
      if (!('seed' in record)) return;
      const seed = seedOf(record);
      const readings = seed !== wanted && wantsDate ? readingsOfDate(seed) : [seed];
      if (!readings.includes(wanted)) return;
      if (readings.length > 1) return void doubtful.push(record);
      const key = `${variantKey(record)}\t${normalizeName(record.name)}`;
      const [earlier, next] = [tries.get(key), { record, when: record.when }];
      tries.set(key, earlier ? firstOf(earlier, next) : next);
    },
  };
}

/** Across files the earlier time is the earlier try. The order of the files breaks ties. */
export function mergeFirstTries(files: readonly FirstTries[]): GameRecord[] {
  const merged = new Map<string, TimedTry>();
  const tries = files.flatMap((file) => [...file.tries]);
  const timed = (one: TimedTry): number => Date.parse(one.when) || Number.MAX_SAFE_INTEGER;
  for (const [key, next] of tries.sort(([, a], [, b]) => timed(a) - timed(b))) {
    const earlier = merged.get(key);
    merged.set(key, earlier ? firstOf(earlier, next) : next);
  }
  return [...merged.values()].map(({ record }) => record);
}

export function rankTries(tries: readonly GameRecord[], metricOf: MetricLookup): RankedGroup[] {
  const groups = new Map<string, GameRecord[]>();
  for (const record of tries) {
    const group = groups.get(variantKey(record)) ?? [];
    groups.set(variantKey(record), group);
    group.push(record);
  }
  return [...groups.keys()].sort().map((key) => {
    const group = groups.get(key) as [GameRecord, ...GameRecord[]];
    const [{ game, options }] = group;
    const metric = metricOf(game, options);
    let place = 0;
    const places = group
      .sort((a, b) => compareTries(a, b, metric))
      .map((record, at) => {
        const above = group[at - 1];
        if (!above || compareTries(above, record, metric) < 0) place = at + 1;
        return { place, record };
      });
    return { game, options, places };
  });
}

/** For two tries at one game with the same options: below 0 if `a` is better, and 0 for a tie. */
function compareTries(a: GameRecord, b: GameRecord, metric: Metric): number {
  const [first, second] = [a, b].map((record) => standing(record, metric)) as [number[], number[]];
  return first.map((value, at) => value - (second[at] ?? 0)).find(Boolean) ?? 0;
}

/** The figures that a try is ranked by, most important first. Less is better. */
function standing(record: GameRecord, metric: Metric): number[] {
  const { assisted, result, measure, seconds } = record;
  // Losing or leaving sooner is no better than doing so later.
  // An unjudged game has no par, but its measure compares with others at the same deal.
  if (!isRanked(record, metric) && !record.unjudged)
    return [Number(assisted), result === 'lost' ? 1 : 2, 0, 0];
  return [Number(assisted), 0, metric.best === 'lowest' ? measure : -measure, seconds];
}

function firstOf(earlier: TimedTry, later: TimedTry): TimedTry {
  return { ...earlier, record: firstTryOf(earlier.record, later.record) };
}

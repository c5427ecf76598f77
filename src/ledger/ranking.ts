// How two games at one level compare.
import type { Game, Metric } from '../games/game.ts';
import type { GameRecord } from './record.ts';

/** The metric for a game in the records that this program does not have. */
const UNKNOWN_METRIC: Metric = { best: 'lowest', countsLosses: false };

export type MetricLookup = (game: string, options: string) => Metric;

export function metricLookup(games: readonly Game[]): MetricLookup {
  return (id, options) =>
    games.find((game) => game.info.id === id)?.rules.metric(options) ?? UNKNOWN_METRIC;
}

type Ranked = Pick<GameRecord, 'result' | 'measure' | 'par' | 'seconds'>;

/** Whether a game's measure can be ranked. That of a game that was left cannot. */
export function isRanked({ result }: Ranked, metric: Metric): boolean {
  return result === 'won' || (result !== 'quit' && metric.countsLosses);
}

/** Negative if `a` is the better: by its standing, and then by its time. */
export function compareGames(a: Ranked, b: Ranked, metric: Metric): number {
  const ahead = standingOf(a, metric) - standingOf(b, metric);
  return (metric.best === 'lowest' ? ahead : -ahead) || a.seconds - b.seconds;
}

/** The figure that a game ranks by. A loss of unknown par counts as if its par were 0. */
export function standingOf(game: Ranked, metric: Metric): number {
  return overPar(game, metric) ?? game.measure;
}

/**
 * How far a game ended from par, or undefined if par does not count or is not known. A win is at
 * par, even if no par was recorded.
 */
export function overPar({ result, measure, par }: Ranked, metric: Metric): number | undefined {
  if (!metric.againstPar) return undefined;
  if (result === 'won') return 0;
  return par === undefined ? undefined : Math.max(0, measure - par);
}

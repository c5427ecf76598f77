import type { Metric } from '../../games/game.ts';
import { createPlayerMap } from './player-map.ts';
import type { GameRecord, RecordsEntry } from './record.ts';

const RECENT_GAMES = 10;

export type MetricLookup = (game: string, options: string) => Metric;

/** A player's games at one level, or with one set of options. */
export interface VariantStats {
  readonly game: string;
  readonly options: string;
  readonly scale: Metric;
  games: number;
  won: number;
  /** How many games could set a best, and the sum of their measures. */
  ranked: number;
  total: number;
  best: number | null;
  /** The deal that the best was made on. */
  seed: string | null;
}

export interface PlayerStats {
  /** As it was first typed. */
  readonly name: string;
  games: number;
  won: number;
  lost: number;
  quit: number;
  seconds: number;
  /** Wins in a row, now and at most. A loss ends a streak; leaving a game does not. */
  streak: number;
  longestStreak: number;
  /** Higher for a player who played more lately. */
  recency: number;
  readonly recent: GameRecord[];
  readonly levels: Map<string, VariantStats>;
}

/** Running totals, which take room for each player and none for each game. */
export interface Stats {
  /** Counts an entry, and says whether it beats an earlier best. */
  add(entry: RecordsEntry): boolean;
  /** In the order of their first games. */
  players(): PlayerStats[];
  find(name: string): PlayerStats | undefined;
}

export function createStats(scaleOf: MetricLookup): Stats {
  const { getOrAdd, players, find } = createPlayerMap(newPlayer);
  let entries = 0;
  return {
    add(entry) {
      const player = getOrAdd(entry.name);
      player.recency = ++entries;
      if ('earlier' in entry) {
        player.games += entry.earlier;
        return false;
      }
      countGame(player, entry);
      if (player.recent.push(entry) > RECENT_GAMES) player.recent.shift();
      return countAtLevel(levelOf(player, entry, scaleOf), entry);
    },
    players,
    find,
  };
}

function newPlayer(name: string): PlayerStats {
  return {
    name,
    games: 0,
    won: 0,
    lost: 0,
    quit: 0,
    seconds: 0,
    streak: 0,
    longestStreak: 0,
    recency: 0,
    recent: [],
    levels: new Map(),
  };
}

function countGame(player: PlayerStats, record: GameRecord): void {
  player.games++;
  player[record.result]++;
  player.seconds += record.seconds;
  if (record.result !== 'quit') player.streak = record.result === 'won' ? player.streak + 1 : 0;
  player.longestStreak = Math.max(player.longestStreak, player.streak);
}

export function variantKey({ game, options }: GameRecord): string {
  return `${game}\t${options}`;
}

function levelOf({ levels }: PlayerStats, record: GameRecord, scaleOf: MetricLookup): VariantStats {
  const key = variantKey(record);
  const known = levels.get(key);
  if (known) return known;
  const { game, options } = record;
  const level = {
    game,
    options,
    scale: scaleOf(game, options),
    games: 0,
    won: 0,
    ranked: 0,
    total: 0,
    best: null,
    seed: null,
  };
  levels.set(key, level);
  return level;
}

function countAtLevel(
  level: VariantStats,
  { result, measure, seed, assisted }: GameRecord,
): boolean {
  const { best, scale } = level;
  level.games++;
  if (result === 'won') level.won++;
  if (assisted || result === 'quit' || (result === 'lost' && !scale.countsLosses)) return false;
  level.ranked++;
  level.total += measure;
  if (best !== null && (scale.best === 'lowest' ? measure >= best : measure <= best)) return false;
  level.best = measure;
  level.seed = seed;
  return best !== null;
}

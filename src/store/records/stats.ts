import { normalizeName } from '../../base/format.ts';
import type { Metric } from '../../games/game.ts';
import { addToProgress, createProgress, type Progress } from './progress.ts';
import { compareGames, isRanked } from './ranking.ts';
import type { GameRecord, RecordedDeal, RecordsEntry } from './record.ts';
import { createResumeMatcher, dealText } from './resumed.ts';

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
  /** The best measure, whatever the par and the time. */
  best: number | null;
  /** The deal that the best was made on. */
  seed: string | null;
  /** The best game as `compareGames` ranks them. */
  top?: GameRecord;
  /** Without the course's puzzles, which are scored by their stars. */
  readonly recent: GameRecord[];
  /** Every seed played, where the seeds are kept. */
  readonly seeds: Set<string>;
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
  readonly progress: Progress;
}

/** A game that beat the player's `best` at its level, or their `top` game, or both. */
export interface NewBest {
  readonly name: string;
  readonly beatsBest: boolean;
  readonly beatsTop: boolean;
}

/** Running totals. Apart from the seeds, they take room for each player and none for each game. */
export interface Stats {
  /** Counts an entry, and says whether it beats an earlier best. */
  add(entry: RecordsEntry): NewBest | undefined;
  /** In the order of their first games. */
  players(): PlayerStats[];
  find(name: string): PlayerStats | undefined;
  /** Whether this deal is in the player's records. With no seed, any seed will do. */
  hasPlayed(name: string, deal: RecordedDeal): boolean;
}

/** Without `keepsSeeds`, memory stays flat, and `hasPlayed` finds no seed. */
export function createStats(scaleOf: MetricLookup, keepsSeeds = true): Stats {
  const { getOrAdd, players, find } = createPlayerMap(newPlayer);
  const { findReplaced } = createResumeMatcher();
  let entries = 0;
  return {
    add(entry) {
      const player = getOrAdd(entry.name);
      player.recency = ++entries;
      if ('earlier' in entry) {
        player.games += entry.earlier;
        return undefined;
      }
      const level = levelOf(player, entry, scaleOf);
      const replaced = findReplaced(player, entry);
      if (replaced !== undefined) {
        uncountQuit(player, replaced);
        level.games--;
        for (const { recent } of [player, level]) removeQuit(recent, entry);
      }
      if (keepsSeeds) level.seeds.add(entry.seed);
      countGame(player, entry);
      addToProgress(player.progress, entry);
      for (const { recent } of entry.puzzle === undefined ? [player, level] : [player])
        if (recent.push(entry) > RECENT_GAMES) recent.shift();
      return countAtLevel(level, entry);
    },
    players,
    find,
    hasPlayed(name, deal) {
      const level = find(name)?.levels.get(variantKey(deal));
      return level !== undefined && (deal.seed === undefined || level.seeds.has(deal.seed));
    },
  };
}

function uncountQuit(player: PlayerStats, seconds: number): void {
  player.games--;
  player.quit--;
  player.seconds -= seconds;
}

function removeQuit(recent: GameRecord[], resumed: GameRecord): void {
  const at = recent.findLastIndex(
    (game) => game.result === 'quit' && dealText(game) === dealText(resumed),
  );
  if (at >= 0) recent.splice(at, 1);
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
    progress: createProgress(),
  };
}

function countGame(player: PlayerStats, record: GameRecord): void {
  player.games++;
  player[record.result]++;
  player.seconds += record.seconds;
  if (record.result === 'lost') player.streak = 0;
  if (record.result === 'won' && !record.replay) player.streak++;
  player.longestStreak = Math.max(player.longestStreak, player.streak);
}

export function variantKey({ game, options }: Pick<GameRecord, 'game' | 'options'>): string {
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
    recent: [],
    seeds: new Set<string>(),
  };
  levels.set(key, level);
  return level;
}

function countAtLevel(level: VariantStats, record: GameRecord): NewBest | undefined {
  const { name, result, measure, seed, assisted } = record;
  const { best, top, scale } = level;
  level.games++;
  if (result === 'won') level.won++;
  if (assisted || !isRanked(record, scale)) return undefined;
  level.ranked++;
  level.total += measure;
  const beatsBest = best === null || (scale.best === 'lowest' ? measure < best : measure > best);
  const beatsTop = !top || compareGames(record, top, scale) < 0;
  if (beatsBest) [level.best, level.seed] = [measure, seed];
  if (beatsTop) level.top = record;
  return top && (beatsBest || beatsTop) ? { name, beatsBest, beatsTop } : undefined;
}

/** One `T` for each player, however their name is spelled. */
export interface PlayerMap<T> {
  /** The player of this name, who is added if new. */
  getOrAdd(name: string): T;
  find(name: string): T | undefined;
  /** In the order that they were added. */
  players(): T[];
}

export function createPlayerMap<T>(newPlayer: (name: string) => T): PlayerMap<T> {
  const players = new Map<string, T>();
  // Folding a name costs more than all the rest of counting a game.
  const spellings = new Map<string, T>();
  return {
    getOrAdd(name) {
      const known = spellings.get(name);
      if (known) return known;
      const key = normalizeName(name);
      const player = players.get(key) ?? newPlayer(name);
      players.set(key, player);
      spellings.set(name, player);
      return player;
    },
    find: (name) => players.get(normalizeName(name.trim())),
    players: () => [...players.values()],
  };
}

// The one fold over the records: each player's totals, bests and progress.
import { normalizeName } from '../base/format.ts';
import { addText, createHashSet, type HashSet, hasText } from '../base/hash-set.ts';
import type { Metric } from '../games/game.ts';
import { addToProgress, createProgress, type Progress } from './progress.ts';
import { compareGames, isRanked, type MetricLookup } from './ranking.ts';
import { addToClimbs, type Climbs } from './rated.ts';
import {
  COUNTED_GAME,
  continues,
  dealText,
  type GameRecord,
  type RecordedDeal,
  type RecordsEntry,
  seedOf,
  variantKey,
} from './record.ts';
import type { History, Try } from './settle.ts';

const RECENT_GAMES = 10;

export interface Totals {
  games: number;
  won: number;
  lost: number;
  drawn: number;
  quit: number;
  seconds: number;
}

/** A player's games at one level, or with one set of options. */
export interface VariantStats extends Totals {
  readonly game: string;
  readonly options: string;
  readonly scale: Metric;
  /** How many games could set a best, and the sum of their measures. */
  ranked: number;
  total: number;
  /** The best measure, whatever the par and the time, and the seed that it was made on. */
  best: number | null;
  seed: string | null;
  /** The best game as `compareGames` ranks them. */
  top?: GameRecord;
  /** The latest games of free play. Course puzzles and rated puzzles are scored in other ways. */
  readonly recent: GameRecord[];
  /** Every seed that has a line. */
  readonly seeds: HashSet;
  /** By seed, how many lines have no try id. The store matches version 1 autosaves by this count. */
  readonly linesWithoutId: Map<string, number>;
}

export interface PlayerStats extends Totals {
  /** The name as it was first typed. */
  readonly name: string;
  /** First tries won in a row, now and at most. Only a loss ends a streak. */
  streak: number;
  longestStreak: number;
  /** Higher for a player who played more lately. */
  recency: number;
  readonly recent: GameRecord[];
  readonly levels: Map<string, VariantStats>;
  readonly progress: Progress;
  readonly climbs: Climbs;
  /** The ids of the tries that have ended. */
  readonly ended: HashSet;
  /** Each try that was left, by try id, or by deal if its line has no id. */
  readonly left: Map<string, Pick<GameRecord, 'seconds' | 'replay'>>;
}

export interface Stats {
  add(entry: RecordsEntry): void;
  /** How many entries have been added. */
  size(): number;
  /** The players, in the order of their first games. */
  players(): PlayerStats[];
  find(name: string): PlayerStats | undefined;
}

export function createStats(scaleOf: MetricLookup): Stats {
  const players = new Map<string, PlayerStats>();
  // Normalizing a name costs more than all the rest of counting a game.
  const spellings = new Map<string, PlayerStats>();
  let size = 0;

  function playerNamed(name: string): PlayerStats {
    const key = normalizeName(name);
    const player = players.get(key) ?? newPlayer(name);
    players.set(key, player);
    spellings.set(name, player);
    return player;
  }

  return {
    add(entry) {
      const player = spellings.get(entry.name) ?? playerNamed(entry.name);
      player.recency = ++size;
      if ('count' in entry) player.games += entry.count;
      else addGame(player, levelOf(player, entry, scaleOf), entry);
    },
    size: () => size,
    players: () => [...players.values()],
    find: (name) => spellings.get(name) ?? players.get(normalizeName(name.trim())),
  };
}

/** A player's progress, which is empty if the records have no game of theirs. */
export function progressOf(stats: Stats | undefined, name: string): Progress {
  return stats?.find(name)?.progress ?? createProgress();
}

export function totalsOfGame(player: PlayerStats, game: string): Totals {
  const totals = noTotals();
  let counted = 0;
  for (const level of player.levels.values()) {
    counted += level.games;
    if (level.game !== game) continue;
    for (const key of Object.keys(totals) as (keyof Totals)[]) totals[key] += level[key];
  }
  // A line that is only a name and a count stands for games of Colour Code.
  if (game === COUNTED_GAME) totals.games += player.games - counted;
  return totals;
}

/** Whether the records have a line of this deal, and whether this try was left or ended. */
export function lookUp(
  stats: Stats | undefined,
  { player: name, id = '' }: Try,
  deal: RecordedDeal,
): Pick<History, 'hasPlayed' | 'recorded'> {
  const player = stats?.find(name);
  const level = player?.levels.get(variantKey(deal));
  if (!player || !level) return { hasPlayed: false };
  const { seed } = deal;
  const hasPlayed = seed === undefined ? level.games > 0 : hasText(level.seeds, seed);
  if (hasText(player.ended, id)) return { hasPlayed, recorded: 'ended' };
  return player.left.has(id) ? { hasPlayed, recorded: 'quit' } : { hasPlayed };
}

/** Whether this try of two players is a replay for the second, who is known only by the records. */
export function isReplayFor(stats: Stats | undefined, opponent: Try, deal: RecordedDeal): boolean {
  const left = stats?.find(opponent.player)?.left.get(opponent.id ?? '');
  return left ? left.replay === true : lookUp(stats, opponent, deal).hasPlayed;
}

/** Whether a game that is not yet counted beats the player's best at its level. */
export function isNewBest(stats: Stats | undefined, record: GameRecord): boolean {
  const level = stats?.find(record.name)?.levels.get(variantKey(record));
  return level?.top !== undefined && beatsTop(level, record);
}

/** Each try counts once: by its first end, or else by its last `quit` line. */
function addGame(player: PlayerStats, level: VariantStats, record: GameRecord): void {
  const { ended, left } = player;
  const { try: id, result, seconds } = record;
  const seed = seedOf(record);
  addText(level.seeds, seed);
  if (id === undefined) level.linesWithoutId.set(seed, (level.linesWithoutId.get(seed) ?? 0) + 1);
  addToProgress(player.progress, record);

  if (id !== undefined && hasText(ended, id)) return;
  const isKnown = id !== undefined && left.has(id);
  const key = isKnown ? id : record.resumed ? dealText(record) : '';
  const replaced = left.get(key);
  if (replaced !== undefined) {
    left.delete(key);
    for (const totals of [player, level]) {
      count(totals, 'quit', replaced.seconds, -1);
      removeQuit(totals.recent, record);
    }
  }
  if (result === 'quit') left.set(id ?? dealText(record), { seconds, replay: record.replay });
  else if (id !== undefined) addText(ended, id);

  count(player, result, seconds, 1);
  count(level, result, seconds, 1);
  addRecent(player.recent, record);
  if (isFreePlay(record)) addRecent(level.recent, record);
  addToClimbs(player.climbs, record);
  if (!record.replay && result === 'won') player.streak++;
  if (!record.replay && result === 'lost') player.streak = 0;
  player.longestStreak = Math.max(player.longestStreak, player.streak);
  if (canSetBest(level, record)) addToBests(level, record);
}

export function isFreePlay({ puzzle, rated }: GameRecord): boolean {
  return puzzle === undefined && rated === undefined;
}

function count(totals: Totals, result: GameRecord['result'], seconds: number, games: number): void {
  totals.games += games;
  totals[result] += games;
  totals.seconds += games * seconds;
}

function addRecent(recent: GameRecord[], record: GameRecord): void {
  if (recent.push(record) > RECENT_GAMES) recent.shift();
}

function removeQuit(recent: GameRecord[], later: GameRecord): void {
  const at = recent.findLastIndex(
    (game) => continues(later, game) && dealText(game) === dealText(later),
  );
  if (at >= 0) recent.splice(at, 1);
}

function canSetBest({ scale }: VariantStats, record: GameRecord): boolean {
  return (
    record.rated === undefined && !record.assisted && !record.replay && isRanked(record, scale)
  );
}

function beatsTop(level: VariantStats, record: GameRecord): boolean {
  const { top, scale } = level;
  return canSetBest(level, record) && (!top || compareGames(record, top, scale) < 0);
}

function addToBests(level: VariantStats, record: GameRecord): void {
  const { measure, seed } = record;
  const { best, scale } = level;
  level.ranked++;
  level.total += measure;
  if (best === null || (scale.best === 'lowest' ? measure < best : measure > best))
    [level.best, level.seed] = [measure, seed];
  if (beatsTop(level, record)) level.top = record;
}

function noTotals(): Totals {
  return { games: 0, won: 0, lost: 0, drawn: 0, quit: 0, seconds: 0 };
}

function newPlayer(name: string): PlayerStats {
  return {
    name,
    ...noTotals(),
    streak: 0,
    longestStreak: 0,
    recency: 0,
    recent: [],
    levels: new Map(),
    progress: createProgress(),
    climbs: new Map(),
    ended: createHashSet(),
    left: new Map(),
  };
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
    ...noTotals(),
    ranked: 0,
    total: 0,
    best: null,
    seed: null,
    recent: [],
    seeds: createHashSet(),
    linesWithoutId: new Map<string, number>(),
  };
  levels.set(key, level);
  return level;
}

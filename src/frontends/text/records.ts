import { formatDuration } from '../../base/format.ts';
import type { Game } from '../../games/game.ts';
import { currentRating } from '../../ledger/ladder.ts';
import { dailyStreak } from '../../ledger/progress.ts';
import { overPar } from '../../ledger/ranking.ts';
import type { GameRecord } from '../../ledger/record.ts';
import {
  type PlayerStats,
  type Totals,
  totalsOfGame,
  type VariantStats,
} from '../../ledger/stats.ts';
import { indent, table } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import { courseStars } from '../../session/course.ts';
import { ladderView } from './ladder.ts';
import { NO_PLAYERS } from './players.ts';
import { describeStarTotal } from './stars.ts';
import { describeStanding, trendView } from './trend.ts';

const ROWS_AT_PROMPT = 20;
const OTHERS_AT_PROMPT = 2;
const TOTAL_TITLES = ['Games', 'Won', 'Lost', 'Quit', 'Time'];

/** Everyone's totals and bests; or with a `charted` player, only their bests and recent games. */
export function statsView(
  players: readonly PlayerStats[],
  charted: PlayerStats | undefined,
  games: readonly Game[],
  today: string,
): StyledLine[] {
  if (players.length === 0) return [NO_PLAYERS];
  const trend = charted ? trendView(charted, games) : [];
  return [
    ...totals(players, today),
    ...(charted ? [charted] : players).flatMap((player) =>
      resultsOf(player, games, player === charted),
    ),
    ...trend,
  ];
}

/** The same at an interactive prompt, cut down if it would not fit a window of 24 rows. */
export function shortStatsView(
  ...[players, charted, games, today]: Parameters<typeof statsView>
): StyledLine[] {
  const whole = statsView(players, charted, games, today);
  if (whole.length <= ROWS_AT_PROMPT) return whole;
  const others = players.filter((one) => one !== charted).sort((a, b) => b.recency - a.recency);
  const rows = ROWS_AT_PROMPT - 1;
  const shown = charted ? [charted, ...others.slice(0, OTHERS_AT_PROMPT)] : others;
  const head = totals(shown, today);
  // A chart that is cut short would show the wrong scale.
  const chartsFit = (player: PlayerStats): boolean =>
    [...head, ...gamesOf(player, games), ...ladderView(player, games, true)].length <= rows;
  const top = [...head, ...(charted ? resultsOf(charted, games, chartsFit(charted)) : [])];
  const trend = charted ? trendView(charted, games, rows - top.length) : [];
  return [...top.slice(0, rows), ...trend, "Run 'matchbox records' for the rest."];
}

/** The same figures for a program. */
export function statsJson(players: readonly PlayerStats[], today: string): object {
  return {
    players: players.map(({ levels, progress, climbs, recency, ended, left, ...player }) => ({
      ...player,
      levels: sortedLevels(levels).map((level) => {
        const { game, options, games, won, best, seed } = level;
        const top = level.top ? topJson(level.top, level) : null;
        return { game, options, games, won, best, seed, mean: meanOf(level), top };
      }),
      dailyStreak: dailyStreak(progress, today),
      ratings: Object.fromEntries(
        [...climbs].map(([game, climb]) => [game, currentRating(climb).rating]),
      ),
    })),
  };
}

function topJson(record: GameRecord, { scale }: VariantStats): object {
  const { when, seed, measure, seconds } = record;
  return { when, seed, measure, overPar: overPar(record, scale) ?? null, seconds };
}

function totals(players: readonly PlayerStats[], today: string): StyledLine[] {
  const rows = players.map((player) => [
    player.name,
    ...totalCells(player),
    `${player.streak} (best ${player.longestStreak})`,
    `${dailyStreak(player.progress, today)}`,
  ]);
  const titles = heading('Player', ...TOTAL_TITLES, 'Wins in a row', 'Daily streak');
  return table([titles, ...rows], 'lrrrrrrr');
}

function totalCells({ games, won, lost, quit, seconds }: Totals): string[] {
  return [games, won, lost, quit, formatDuration(seconds)].map(String);
}

function resultsOf(player: PlayerStats, games: readonly Game[], isCharted: boolean): StyledLine[] {
  return [
    ...gamesOf(player, games),
    ...ladderView(player, games, isCharted),
    ...levelsOf(player, games),
  ];
}

/** A row for each game that was played, with its course. */
function gamesOf(player: PlayerStats, games: readonly Game[]): StyledLine[] {
  const rows = games.flatMap((game) => {
    const ofGame = totalsOfGame(player, game.info.id);
    const stars = courseStars(game, player.progress);
    const solved = stars.filter(Boolean).length;
    const course = solved > 0 ? `${solved} solved, ${describeStarTotal(stars)}` : '';
    return ofGame.games > 0 ? [[game.info.title, ...totalCells(ofGame), course]] : [];
  });
  const course = rows.some((row) => row.at(-1)) ? 'Course' : '';
  const titles = heading(`${player.name}, by game:`, ...TOTAL_TITLES, course);
  const indented = rows.map(([title, ...rest]) => [`  ${title}`, ...rest]);
  return rows.length > 0 ? ['', ...table([titles, ...indented], 'lrrrrrl')] : [];
}

/** A level that was played only in the course has no recent game, and no row. */
function levelsOf({ name, levels }: PlayerStats, games: readonly Game[]): StyledLine[] {
  const played = sortedLevels(levels).filter(({ recent }) => recent.length > 0);
  if (played.length === 0) return [];
  const rows = played.map((level) => [
    `${level.game} ${level.options}`,
    String(level.games),
    String(level.won),
    level.top ? describeStanding(level.top, level.scale, games) : '-',
    level.top ? formatDuration(level.top.seconds) : '-',
    meanOf(level)?.toFixed(1) ?? '-',
  ]);
  const titles = heading('Game', 'Games', 'Won', 'Best', 'In', 'Mean');
  return ['', `${name}, by level:`, ...indent(table([titles, ...rows], 'lrrlrr'))];
}

function sortedLevels(levels: ReadonlyMap<string, VariantStats>): VariantStats[] {
  return [...levels].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, level]) => level);
}

function meanOf({ ranked, total }: VariantStats): number | null {
  return ranked === 0 ? null : Math.round((total / ranked) * 10) / 10;
}

function heading(...titles: string[]): StyledLine[] {
  return titles.map((text) => [{ text, bold: true }]);
}

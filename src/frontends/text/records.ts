import { formatDuration } from '../../base/format.ts';
import type { Game } from '../../games/game.ts';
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
import type { Catalogue } from '../../session/session.ts';
import type { RecordsText } from '../../session/track-text.ts';
import { NO_PLAYERS } from './players.ts';
import { describeStanding, trendView } from './trend.ts';

const ROWS_AT_PROMPT = 20;
const OTHERS_AT_PROMPT = 2;

/** Everyone's totals and bests; or with a `charted` player, only their bests and recent games. */
export function statsView(
  players: readonly PlayerStats[],
  charted: PlayerStats | undefined,
  catalogue: Catalogue,
  today: string,
): StyledLine[] {
  if (players.length === 0) return [NO_PLAYERS];
  const trend = charted ? trendView(charted, catalogue.games) : [];
  return [
    ...totals(players, catalogue, today),
    ...(charted ? [charted] : players).flatMap((player) =>
      resultsOf(player, catalogue, player === charted),
    ),
    ...trend,
  ];
}

/** `statsView` for an interactive prompt, cut down to fit a window of 24 rows. */
export function shortStatsView(
  ...[players, charted, catalogue, today]: Parameters<typeof statsView>
): StyledLine[] {
  const whole = statsView(players, charted, catalogue, today);
  if (whole.length <= ROWS_AT_PROMPT) return whole;
  const others = players.filter((one) => one !== charted).sort((a, b) => b.recency - a.recency);
  const rows = ROWS_AT_PROMPT - 1;
  const shown = charted ? [charted, ...others.slice(0, OTHERS_AT_PROMPT)] : others;
  const head = totals(shown, catalogue, today);
  // A chart that is cut short would show the wrong scale.
  const chartsFit = (player: PlayerStats): boolean =>
    [...head, ...gamesOf(player, catalogue), ...sectionsOf(player, catalogue, true)].length <= rows;
  const top = [...head, ...(charted ? resultsOf(charted, catalogue, chartsFit(charted)) : [])];
  const trend = charted ? trendView(charted, catalogue.games, rows - top.length) : [];
  return [...top.slice(0, rows), ...trend, "Run 'matchbox records' for the rest."];
}

/** The figures of `statsView`, as JSON. */
export function statsJson(
  players: readonly PlayerStats[],
  catalogue: Catalogue,
  today: string,
): object {
  return {
    players: players.map((player) => {
      const { levels, progress, climbs, recency, ended, left, ...figures } = player;
      const ofTracks = addedByTracks(catalogue).map(({ json }) => json?.(player, today));
      return Object.assign(
        { ...figures, levels: sortedLevels(levels).map(levelJson) },
        ...ofTracks,
      );
    }),
  };
}

function levelJson(level: VariantStats): object {
  const { game, options, games, won, best, seed } = level;
  const top = level.top ? topJson(level.top, level) : null;
  return { game, options, games, won, best, seed, mean: meanOf(level), top };
}

function addedByTracks({ tracks }: Catalogue): RecordsText[] {
  return tracks.flatMap(({ text }) => text.records ?? []);
}

function topJson(record: GameRecord, { scale }: VariantStats): object {
  const { when, seed, measure, seconds } = record;
  return { when, seed, measure, overPar: overPar(record, scale) ?? null, seconds };
}

function totals(
  players: readonly PlayerStats[],
  catalogue: Catalogue,
  today: string,
): StyledLine[] {
  const columns = addedByTracks(catalogue).flatMap(({ byPlayer }) => byPlayer ?? []);
  const hasDraws = players.some(({ drawn }) => drawn > 0);
  const rows = players.map((player) => [
    player.name,
    ...totalCells(player, hasDraws),
    `${player.streak} (best ${player.longestStreak})`,
    ...columns.map(({ cell }) => cell(player, today)),
  ]);
  const titles = heading(
    'Player',
    ...totalTitles(hasDraws),
    'Wins in a row',
    ...columns.map(({ title }) => title),
  );
  return table([titles, ...rows], 'l'.padEnd(titles.length, 'r'));
}

/** Only a game for two can be drawn, so most tables have no use for that column. */
function totalTitles(hasDraws: boolean): string[] {
  return ['Games', 'Won', 'Lost', ...(hasDraws ? ['Drawn'] : []), 'Quit', 'Time'];
}

function totalCells(
  { games, won, lost, drawn, quit, seconds }: Totals,
  hasDraws: boolean,
): string[] {
  return [games, won, lost, ...(hasDraws ? [drawn] : []), quit, formatDuration(seconds)].map(
    String,
  );
}

function resultsOf(player: PlayerStats, catalogue: Catalogue, isCharted: boolean): StyledLine[] {
  return [
    ...gamesOf(player, catalogue),
    ...sectionsOf(player, catalogue, isCharted),
    ...levelsOf(player, catalogue.games),
  ];
}

function sectionsOf(player: PlayerStats, catalogue: Catalogue, isCharted: boolean): StyledLine[] {
  return addedByTracks(catalogue).flatMap(
    ({ section }) => section?.(player, catalogue.games, isCharted) ?? [],
  );
}

/** A row for each game that was played. A track's column has a title only if it has a cell. */
function gamesOf(player: PlayerStats, catalogue: Catalogue): StyledLine[] {
  const columns = addedByTracks(catalogue).flatMap(({ byGame }) => byGame ?? []);
  const played = catalogue.games.filter(({ info }) => totalsOfGame(player, info.id).games > 0);
  const hasDraws = player.drawn > 0;
  const rows = played.map((game) => [
    `  ${game.info.title}`,
    ...totalCells(totalsOfGame(player, game.info.id), hasDraws),
    ...columns.map(({ cell }) => cell(player, game)),
  ]);
  const more = columns.map(({ title, cell }) =>
    played.some((game) => cell(player, game)) ? title : '',
  );
  const titles = heading(`${player.name}, by game:`, ...totalTitles(hasDraws), ...more);
  return rows.length > 0
    ? [
        '',
        ...table(
          [titles, ...rows],
          'l'.padEnd(titles.length - more.length, 'r').padEnd(titles.length, 'l'),
        ),
      ]
    : [];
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

import { formatDuration } from '../../base/format.ts';
import type { Game } from '../../games/game.ts';
import { indent, table } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import { dailyStreak } from '../../store/records/progress.ts';
import { overPar } from '../../store/records/ranking.ts';
import type { GameRecord } from '../../store/records/record.ts';
import type { PlayerStats, VariantStats } from '../../store/records/stats.ts';
import { describePlayers } from './menu.ts';
import { describeStanding, trendView } from './trend.ts';

/** Everyone's totals and bests; or with a `charted` player, only their bests and recent games. */
export function statsView(
  players: readonly PlayerStats[],
  charted: PlayerStats | undefined,
  games: readonly Game[],
  today: string,
): StyledLine[] {
  if (players.length === 0) return [describePlayers([])];
  const bests = (charted ? [charted] : players)
    .filter(({ levels }) => levels.size > 0)
    .flatMap((player) => ['', ...levelsOf(player, games)]);
  return [
    ...totals(players, today),
    ...bests,
    ...(charted?.recent.length ? ['', ...trendView(charted, games)] : []),
  ];
}

/** The same figures for a program. */
export function statsJson(players: readonly PlayerStats[], today: string): object {
  return {
    players: players.map(({ levels, progress, recency: _, ...player }) => ({
      ...player,
      levels: sortedLevels(levels).map((level) => {
        const { game, options, games, won, best, seed } = level;
        const top = level.top ? topJson(level.top, level) : null;
        return { game, options, games, won, best, seed, mean: meanOf(level), top };
      }),
      dailyStreak: dailyStreak(progress, today),
    })),
  };
}

function topJson(record: GameRecord, { scale }: VariantStats): object {
  const { when, seed, measure, seconds } = record;
  return { when, seed, measure, overPar: overPar(record, scale) ?? null, seconds };
}

function totals(players: readonly PlayerStats[], today: string): StyledLine[] {
  const rows = players.map(({ name, games, won, lost, seconds, streak, longestStreak, progress }) =>
    [
      ...[name, games, won, lost, formatDuration(seconds)],
      `${streak}/${longestStreak}`,
      dailyStreak(progress, today),
    ].map(String),
  );
  return table(
    [heading('Player', 'Games', 'Won', 'Lost', 'Time', 'Streak/top', 'Daily'), ...rows],
    'lrrrrrr',
  );
}

function levelsOf({ name, levels }: PlayerStats, games: readonly Game[]): StyledLine[] {
  const rows = sortedLevels(levels).map((level) => [
    `${level.game} ${level.options}`,
    String(level.games),
    String(level.won),
    level.top ? describeStanding(level.top, level.scale, games) : '-',
    level.top ? formatDuration(level.top.seconds) : '-',
    meanOf(level)?.toFixed(1) ?? '-',
  ]);
  const titles = heading('Game', 'Games', 'Won', 'Best', 'In', 'Mean');
  return [`${name}, by level:`, ...indent(table([titles, ...rows], 'lrrlrr'))];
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

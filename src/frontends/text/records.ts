import { formatDuration } from '../../base/format.ts';
import type { Game } from '../../games/game.ts';
import { indent, table } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import type { GameRecord } from '../../store/records/record.ts';
import { type PlayerStats, type VariantStats, variantKey } from '../../store/records/stats.ts';
import { describePlayers } from './menu.ts';

const BAR_COLUMNS = 16;
const RESULT_COLOURS = { won: 'green', lost: 'red', quit: 'grey' } as const;

type DescribeMeasure = (variant: Pick<GameRecord, 'game' | 'options'>, measure: number) => string;

/** Everyone's totals and bests; or with a `charted` player, only their bests and recent games. */
export function statsView(
  players: readonly PlayerStats[],
  charted: PlayerStats | undefined,
  games: readonly Game[],
): StyledLine[] {
  if (players.length === 0) return [describePlayers([])];
  const describe: DescribeMeasure = ({ game, options }, measure) =>
    games.find(({ info }) => info.id === game)?.text.measure(measure, options) ?? `${measure}`;
  const bests = (charted ? [charted] : players)
    .filter(({ levels }) => levels.size > 0)
    .flatMap((player) => ['', ...levelsOf(player, describe)]);
  return [
    ...totals(players),
    ...bests,
    ...(charted?.recent.length ? ['', ...chart(charted, describe)] : []),
  ];
}

/** The same figures for a program. */
export function statsJson(players: readonly PlayerStats[]): object {
  return {
    players: players.map(({ levels, recency: _, progress: __, ...player }) => ({
      ...player,
      levels: sortedLevels(levels).map((level) => {
        const { game, options, games, won, best, seed } = level;
        return {
          game,
          options,
          games,
          won,
          best,
          seed,
          mean: meanOf(level),
        };
      }),
    })),
  };
}

function totals(players: readonly PlayerStats[]): StyledLine[] {
  const rows = players.map(({ name, games, won, lost, seconds, streak, longestStreak }) =>
    [name, games, won, lost, formatDuration(seconds), `${streak}/${longestStreak}`].map(String),
  );
  return table(
    [heading('Player', 'Games', 'Won', 'Lost', 'Time', 'Streak/top'), ...rows],
    'lrrrrr',
  );
}

function levelsOf({ name, levels }: PlayerStats, describe: DescribeMeasure): StyledLine[] {
  const rows = sortedLevels(levels).map((level) => [
    `${level.game} ${level.options}`,
    String(level.games),
    String(level.won),
    level.best === null ? '-' : describe(level, level.best),
    meanOf(level)?.toFixed(1) ?? '-',
  ]);
  return [
    `${name}, by level:`,
    ...indent(table([heading('Game', 'Games', 'Won', 'Best', 'Mean'), ...rows], 'lrrlr')),
  ];
}

/** A bar for each game's measure, drawn to the scale of the others at its level. */
function chart({ name, recent }: PlayerStats, describe: DescribeMeasure): StyledLine[] {
  const bar = (record: GameRecord): StyledLine => {
    const peers = recent.filter(
      (other) => variantKey(other) === variantKey(record) && other.result !== 'quit',
    );
    const longest = Math.max(1, ...peers.map(({ measure }) => measure));
    const length =
      record.result === 'quit'
        ? 0
        : Math.ceil((Math.max(0, record.measure) * BAR_COLUMNS) / longest);
    return ['|', { text: '#'.repeat(length), colour: RESULT_COLOURS[record.result] }];
  };
  const rows = recent.map((record) => [
    `${record.game} ${record.options}`,
    record.result + (record.assisted ? '*' : ''),
    bar(record),
    describe(record, record.measure),
  ]);
  const note = recent.some(({ assisted }) => assisted) ? ['* assisted, so it sets no best'] : [];
  return [`${name}, latest game last:`, ...indent([...table(rows, 'llll'), ...note])];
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

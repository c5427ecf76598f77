// A player's latest games, a level at a time, so that each bar can be compared with the one above.
import { formatDuration } from '../../base/format.ts';
import type { Game, Metric } from '../../games/game.ts';
import { indent, table } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import { isRanked, overPar, standingOf } from '../../store/records/ranking.ts';
import type { GameRecord } from '../../store/records/record.ts';
import { type PlayerStats, type VariantStats, variantKey } from '../../store/records/stats.ts';

const BAR_COLUMNS = 12;
const RESULT_COLOURS = { won: 'green', lost: 'red', quit: 'grey' } as const;

/** The levels of the player's latest games, each with its own latest games. */
export function trendView(
  { name, recent, levels }: PlayerStats,
  games: readonly Game[],
): StyledLine[] {
  const keys = [...new Set(recent.map(variantKey).reverse())].reverse();
  const shown = keys.flatMap((key) => levels.get(key) ?? []);
  const rows = table(
    shown.flatMap((level) => level.recent.map((record) => rowOf(record, level, games))),
    'lllrll',
  );
  const blocks = shown.flatMap(({ game, options, scale, recent: own }) => [
    `${game} ${options} (${scale.best === 'lowest' ? 'shorter' : 'longer'} is better)`,
    ...indent(rows.splice(0, own.length)),
  ]);
  const isAssisted = shown.some((level) => level.recent.some(({ assisted }) => assisted));
  const note = isAssisted ? ['* assisted, so it sets no best'] : [];
  return [`${name}, latest game last:`, ...indent([...blocks, ...note])];
}

/** The figure that a game ranks by, in words: `3 over par`, `4 guesses`. */
export function describeStanding(
  record: GameRecord,
  metric: Metric,
  games: readonly Game[],
): string {
  const { game, options, measure } = record;
  const over = overPar(record, metric);
  if (over !== undefined)
    return over > 0 ? `${over} over par` : measure === 0 ? 'cleared' : 'at par';
  return games.find(({ info }) => info.id === game)?.text.measure(measure, options) ?? `${measure}`;
}

/** The seed comes last, since it can be long. */
function rowOf(
  record: GameRecord,
  { recent, scale }: VariantStats,
  games: readonly Game[],
): StyledLine[] {
  const { when, result, assisted, seconds, seed } = record;
  const size = (game: GameRecord): number =>
    !isRanked(game, scale) ? 0 : Math.max(0, standingOf(game, scale));
  const length = Math.ceil((size(record) * BAR_COLUMNS) / Math.max(1, ...recent.map(size)));
  return [
    when.split(' ')[0] ?? '',
    result + (assisted ? '*' : ''),
    ['|', { text: '#'.repeat(length), colour: RESULT_COLOURS[result] }],
    formatDuration(seconds),
    describeStanding(record, scale, games),
    `seed ${seed}`,
  ];
}

// A player's latest games, grouped by level so that neighbouring bars can be compared.
import { formatDuration } from '../../base/format.ts';
import type { Game, Metric } from '../../games/game.ts';
import { isRanked, overPar, standingOf } from '../../ledger/ranking.ts';
import { type GameRecord, variantKey } from '../../ledger/record.ts';
import { isFreePlay, type PlayerStats, type VariantStats } from '../../ledger/stats.ts';
import { indent, table } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';

const BAR_COLUMNS = 12;
/** An empty row, the title and the note. */
const OTHER_ROWS = 3;
const RESULT_COLOURS = { won: 'green', lost: 'red', drawn: 'yellow', quit: 'grey' } as const;

/** The levels of the player's latest games, each with its own latest games, in at most `maxRows`. */
export function trendView(
  { name, recent, levels }: PlayerStats,
  games: readonly Game[],
  maxRows = Infinity,
): StyledLine[] {
  const latestFirst = recent.filter(isFreePlay).reverse();
  const shown: VariantStats[] = [];
  let spare = maxRows - OTHER_ROWS;
  for (const key of new Set(latestFirst.map(variantKey))) {
    const level = levels.get(key);
    if (!level || spare < 2) continue;
    const latest = level.recent.slice(1 - spare);
    shown.unshift({ ...level, recent: latest });
    spare -= 1 + latest.length;
  }
  if (shown.length === 0) return [];
  const rows = table(
    shown.flatMap((level) => level.recent.map((record) => rowOf(record, level, games))),
    'lllrll',
  );
  const blocks = shown.flatMap(({ game, options, recent: latest }) => [
    `${game} ${options}`,
    ...indent(rows.splice(0, latest.length)),
  ]);
  const isAssisted = shown.some((level) => level.recent.some(({ assisted }) => assisted));
  const note = isAssisted ? ['* assisted, so it sets no best'] : [];
  const title = `${name}, latest game last (a longer bar is better):`;
  return ['', title, ...indent([...blocks, ...note])];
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

/** A bar's length, from 0 to 1. Par fills the bar, or the best game does if there is no par. */
function barShare(record: GameRecord, all: readonly GameRecord[], scale: Metric): number {
  if (!isRanked(record, scale)) return 0;
  const size = (game: GameRecord): number => Math.max(0, standingOf(game, scale));
  const sizes = all.filter((game) => isRanked(game, scale)).map(size);
  if (scale.best === 'highest') return size(record) / Math.max(1, ...sizes);
  const best = scale.againstPar ? 0 : Math.min(...sizes);
  return 1 - (size(record) - best) / (Math.max(...sizes) + 1);
}

/** The seed comes last, since seeds can be long. */
function rowOf(
  record: GameRecord,
  { recent, scale }: VariantStats,
  games: readonly Game[],
): StyledLine[] {
  const { when, result, assisted, seconds, seed } = record;
  const open = record.unjudged ? 'unjudged' : 'unfinished';
  const length = Math.ceil(BAR_COLUMNS * barShare(record, recent, scale));
  return [
    when.split(' ')[0] ?? '',
    (result === 'quit' ? open : result) + (assisted ? '*' : ''),
    ['|', { text: '#'.repeat(length), colour: RESULT_COLOURS[result] }],
    formatDuration(seconds),
    describeStanding(record, scale, games),
    `seed ${seed}`,
  ];
}

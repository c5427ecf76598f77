// A player's ratings over time, for `records`.
import { plural } from '../../base/format.ts';
import type { Game } from '../../games/game.ts';
import { LOWEST_RATING } from '../../games/rating.ts';
import type { Climb } from '../../ledger/rated.ts';
import type { PlayerStats } from '../../ledger/stats.ts';
import { indent } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import { ratingHistory } from './rating.ts';

const CHART_ROWS = 4;
const CHART_COLUMNS = 60;

/** A line for each ladder that the player has a rating in, and if `charted` its history. */
export function ladderView(
  { name, climbs }: PlayerStats,
  games: readonly Game[],
  charted: boolean,
): StyledLine[] {
  const lines = games.flatMap(({ info }): StyledLine[] => {
    const climb = climbs.get(info.id);
    if (!climb?.results.size) return [];
    const ratings = ratingHistory(climb).map(({ rating }) => rating);
    const top = ratings.reduce((a, b) => Math.max(a, b));
    const best = top === ratings.at(-1) ? '' : `; best ${top}`;
    const summary = `${info.title}: ${ratings.at(-1)} after ${describeResults(climb)}${best}`;
    return [summary, ...(charted ? chart(ratings.slice(1), top) : [])];
  });
  return lines.length > 0 ? ['', `${name}, on the ladder:`, ...indent(lines)] : [];
}

function describeResults({ results }: Climb): string {
  const clean = [...results.values()].filter(({ isCleanWin }) => isCleanWin).length;
  return `${plural(results.size, 'puzzle')}, ${clean} won cleanly`;
}

/**
 * A column for each puzzle, or for several puzzles in a long history. `.` is half the height of
 * `:`.
 */
function chart(ratings: readonly number[], top: number): StyledLine[] {
  if (top === LOWEST_RATING) return [];
  const columns = Math.min(CHART_COLUMNS, ratings.length);
  const heights = Array.from({ length: columns }, (_, at) => {
    const rating = ratings[Math.ceil(((at + 1) * ratings.length) / columns) - 1] as number;
    return (
      1 + Math.round(((2 * CHART_ROWS - 1) * (rating - LOWEST_RATING)) / (top - LOWEST_RATING))
    );
  });
  return Array.from({ length: CHART_ROWS }, (_, row) => {
    const below = 2 * (CHART_ROWS - 1 - row);
    const marks = heights.map((height) => ' .:'[Math.max(0, Math.min(2, height - below))]);
    const label = row === 0 ? top : below === 0 ? LOWEST_RATING : '';
    return [`${label} |`.padStart(8), { text: marks.join('').trimEnd(), colour: 'green' }];
  });
}

// The ladder in words: a rated puzzle's heading and end, and a rating over time.
import { joinList, plural } from '../../base/format.ts';
import type { Game } from '../../games/game.ts';
import { LOWEST_RATING } from '../../games/rating.ts';
import { type Climb, ratingHistory } from '../../ledger/ladder.ts';
import type { PlayerStats } from '../../ledger/stats.ts';
import { indent } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import type { Round } from '../../session/round.ts';
import { type CommandResult, findEvent } from '../../session/session.ts';
import { starCosts, starsOf } from '../../session/stars.ts';

const CHART_ROWS = 4;
const CHART_COLUMNS = 60;

/** The two ratings, as `puzzle 1230, you 1350`. Undefined if the round is not of the ladder. */
export function describeRatings({ ladder, try: { replay } }: Round): string | undefined {
  if (!ladder) return undefined;
  const own = replay ? 'a replay, so not rated' : `your rating ${ladder.rating}`;
  return `puzzle rated ${ladder.puzzleRating}, ${own}`;
}

/** What a rated puzzle asks for, in one line. */
export function describeStakes(round: Round): string | undefined {
  const { game, ladder } = round;
  if (!ladder || round.try.replay) return undefined;
  if (starCosts(round).length > 0) return 'It is too late for a clean win.';
  const spoilers = ['hint', 'undo', ...(game.text.mistakes?.split(' or ') ?? [])];
  const bare = spoilers.map((spoiler) => spoiler.replace(/^an? /, ''));
  return `To climb, win with no ${joinList(bare, 'or')}.`;
}

/** The change and the new rating, for the end that the records count. `costs` spoilt a clean win. */
export function describeRatingChange(round: Round, costs: readonly string[]): string {
  const { rating, change } = round.ladder ?? {};
  if (change === undefined) {
    const cause = round.try.replay ? 'a replay is not rated' : 'this game is not in the records';
    return `Your rating stays at ${rating}: ${cause}.`;
  }
  if (change > 0) return `A clean win! Your rating rises by ${change} to ${rating}.`;
  const result =
    change === 0 ? `stays at ${rating}, the bottom` : `falls by ${-change} to ${rating}`;
  return starsOf(round) > 0
    ? `Not a clean win: it took ${joinList(costs, 'and')}.\nYour rating ${result}.`
    : `Your rating ${result}.`;
}

/** `ladder` alone deals one game's, so the others are named to a player who is at the bottom. */
export function offerLadders(result: CommandResult): string[] {
  const { round, games, noAssist } = result.session;
  const shown = findEvent(result, 'roundShown');
  if (!shown || shown.replaced?.ladder || noAssist || round?.ladder?.rating !== LOWEST_RATING)
    return [];
  return games
    .filter((game) => game.ladder && game !== round.game)
    .map(({ info }) => `${info.title} has a ladder too: type 'ladder ${info.id}'.`);
}

export function describeNoLadder(game: Game, games: readonly Game[]): string {
  const ids = games.filter(({ ladder }) => ladder).map(({ info }) => info.id);
  return `${game.info.title} has no ladder. The games with one are ${joinList(ids, 'and')}.`;
}

/** A line for each ladder that the player has a rating in, and if `charted` its course over time. */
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

/** A column for each puzzle, or for each few if there are many. `.` is half the height of `:`. */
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

// The ladder in words.
import { joinList } from '../../base/format.ts';
import { describeSeed } from '../../frontends/text/heading.ts';
import { nameCosts } from '../../frontends/text/stars.ts';
import type { Game } from '../../games/game.ts';
import { LOWEST_RATING } from '../../games/rating.ts';
import type { Round } from '../../session/round.ts';
import { starCosts, starsOf } from '../../session/stars.ts';
import type { TrackText } from '../../session/track-text.ts';
import { dealCommand } from '../free/text.ts';
import { ladderView } from './chart.ts';
import { currentRating } from './rating.ts';
import { isAtStake, LADDER, type LadderState, type LadderTypes } from './state.ts';

const ABOUT = 'endless rated puzzles';

export const ladderText: TrackText<LadderTypes> = {
  opening(round, rules, replaced, { games }) {
    const wasClimbing = replaced?.track === LADDER;
    const stakes = wasClimbing && replaced.game === round.game ? '' : describeStakes(round);
    return [titleOf(round), rules, stakes, ...(wasClimbing ? [] : offerLadders(round, games))];
  },
  help: (round, rules) => [
    `${titleOf(round)} Seed: ${describeSeed(round)}`,
    rules,
    describeStakes(round),
  ],
  heading: (round) => [`${round.game.info.title} ladder`, `  ${describeRatings(round)}`],
  caption: describeStakes,
  // Any help or new deal would cost the puzzle its clean win.
  otherAnswers: () => "'help', 'menu'",
  wayOn: () => ({ purpose: 'for the next puzzle' }),
  result: describeRatingChange,
  json: ({ trackState: { rating, puzzleRating } }) => ({ rating, puzzleRating }),
  dealName: () => 'the ladder',
  costOfLeaving: (round) => (isAtStake(round) ? ' and lower your rating' : ''),
  wayBack: ({ trackState: { change } }, resume) =>
    change
      ? `Throwing that puzzle away cost you ${-change}. ${resume} takes that back.`
      : undefined,
  onCard: (round) => ({
    name: `a puzzle rated ${round.trackState.puzzleRating}`,
    command: dealCommand(round),
  }),

  refusal(game, games) {
    const ids = games.filter(({ ladder }) => ladder).map(({ info }) => info.id);
    return `${game.info.title} has no ladder. The games with one are ${joinList(ids, 'and')}.`;
  },
  suggestion: (ratings) => ({
    name: 'Ladder',
    about: ratings.map(([{ info }, rating]) => `${info.title} ${rating}`).join(', ') || ABOUT,
    purpose: 'for the ladder',
  }),
  menuItem: ({ info, ladder }) =>
    ladder && {
      name: 'Ladder',
      about: 'endless puzzles that follow your rating',
      settings: { rating: `${LOWEST_RATING}` },
      act: `ladder ${info.id}`,
    },
  keys: (inPlay) => [
    { key: '^', word: 'Ladder', command: 'ladder', about: ABOUT, isListed: inPlay !== undefined },
  ],
  records: {
    section: ladderView,
    json: ({ climbs }) => ({
      ratings: Object.fromEntries(
        [...climbs].map(([game, climb]) => [game, currentRating(climb).rating]),
      ),
    }),
  },
};

function titleOf(round: Round<LadderState>): string {
  return `${round.game.info.title} ladder: ${describeRatings(round)}.`;
}

/** `puzzle rated 1230, your rating 1350`. */
function describeRatings({ trackState, try: { replay } }: Round<LadderState>): string {
  const player = replay ? 'a replay, so not rated' : `your rating ${trackState.rating}`;
  return `puzzle rated ${trackState.puzzleRating}, ${player}`;
}

/** What a rated puzzle asks for, in one line. A replay asks for nothing. */
function describeStakes(round: Round): string {
  if (round.try.replay) return '';
  if (starCosts(round).length > 0) return 'It is too late for a clean win.';
  const spoilers = ['hint', 'undo', ...(round.game.text.mistakes?.split(' or ') ?? [])];
  const bare = spoilers.map((spoiler) => spoiler.replace(/^an? /, ''));
  return `To climb, win with no ${joinList(bare, 'or')}.`;
}

function describeRatingChange(round: Round<LadderState>): string {
  const { rating, change } = round.trackState;
  if (change === undefined) {
    const cause = round.try.replay ? 'a replay is not rated' : 'this game is not in the records';
    return `Your rating stays at ${rating}: ${cause}.`;
  }
  if (change > 0) return `A clean win! Your rating rises by ${change} to ${rating}.`;
  const result =
    change === 0 ? `stays at ${rating}, the bottom` : `falls by ${-change} to ${rating}`;
  if (starsOf(round) === 0) return `Your rating ${result}.`;
  const costs = joinList(nameCosts(round, starCosts(round)), 'and');
  return `Not a clean win: it took ${costs}.\nYour rating ${result}.`;
}

/**
 * A bare `ladder` picks one game, so a player at the lowest rating is told of the other ladders.
 */
function offerLadders(round: Round<LadderState>, games: readonly Game[]): string[] {
  if (round.noAssist || round.trackState.rating !== LOWEST_RATING) return [];
  return games
    .filter((game) => game.ladder && game !== round.game)
    .map(({ info }) => `${info.title} has a ladder too: type 'ladder ${info.id}'.`);
}

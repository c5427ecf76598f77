// The ladder: endless puzzles that follow the player's rating.
import { deriveId } from '../../base/random.ts';
import { LOWEST_RATING } from '../../games/rating.ts';
import { isBegun } from '../../ledger/settle.ts';
import { currentState } from '../../session/round.ts';
import type { Track } from '../../session/session.ts';
import { isCourseFinished } from '../course/puzzles.ts';
import { freePlay, offerAgain } from '../free/track.ts';
import { LADDER_COMMANDS, nextRated } from './commands.ts';
import { changeBy, currentRating } from './rating.ts';
import { LADDER, type LadderTypes } from './state.ts';
import { ladderText } from './text.ts';

export const ladder: Track<LadderTypes> = {
  ...freePlay,
  id: LADDER,
  commands: LADDER_COMMANDS,
  aimsAtPar: () => false,
  commandsAtEnd: (round) => ['next', ...offerAgain(round)],
  recordFacts: ({ trackState }) => ({ rated: trackState.puzzleRating, look: trackState.look }),
  next: nextRated,
  reset: nextRated,
  text: ladderText,

  claim({ game, seed, settings, ...deal }) {
    if (settings.rating === undefined || ('track' in deal && deal.track === LADDER))
      return undefined;
    return { game, seed, settings, track: LADDER, trackState: { rating: LOWEST_RATING } };
  },
  whenDealt(round) {
    const [scale, dealt] = [round.game.ladder, currentState(round)];
    const look = scale && deriveId(scale.identify(dealt));
    return { puzzleRating: scale?.rate(dealt), look, rating: LOWEST_RATING };
  },
  whenCounted(round, player) {
    const climb = player?.climbs.get(round.game.info.id);
    const { rating } = currentRating(climb);
    return { ...round.trackState, rating, change: changeBy(climb, round.try.id) };
  },
  suggest({ games, player, last, progress, isNewcomer }) {
    if (isNewcomer || !games.some((game) => game.ladder)) return undefined;
    const facts = games.flatMap((game) => {
      const climb = player?.climbs.get(game.info.id);
      return climb ? [[game, currentRating(climb).rating] as const] : [];
    });
    const rank = isCourseFinished(games, progress) ? 1 : 3;
    return { line: 'ladder', rank: last?.rated === undefined ? rank : 0, facts };
  },
  commandFor({ game, seed, try: playerTry }, chosenBy, previous) {
    if (isBegun(playerTry)) return `resume ${game.info.id} ${seed}`;
    const isByRecords =
      chosenBy === 'ladder' || (chosenBy === 'next' && previous?.track !== LADDER);
    return isByRecords ? `ladder ${game.info.id}` : undefined;
  },
  restsOn(rounds) {
    const games = new Set(rounds.map(({ game }) => game.info.id));
    return ({ game, rated }) => rated !== undefined && games.has(game);
  },
};

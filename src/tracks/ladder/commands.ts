// The commands of the ladder.
import { deriveSeed } from '../../base/random.ts';
import { err, ok, type Result } from '../../base/result.ts';
import type { Game } from '../../games/game.ts';
import { nextPuzzleRating, type PlayerRating, ratingAfter } from '../../games/rating.ts';
import type { Climb } from '../../ledger/rated.ts';
import { newTry } from '../../ledger/settle.ts';
import { replacing, showRound } from '../../session/commands/deal.ts';
import { listUnfinished, resumeGame } from '../../session/commands/resume.ts';
import { beginRound } from '../../session/dealing.ts';
import { gameNamed } from '../../session/menu-choice.ts';
import type { Reason } from '../../session/reasons.ts';
import {
  type Command,
  type CommandResult,
  type Context,
  type Leaving,
  type RoundContext,
  readStats,
  reject,
  visibleRound,
} from '../../session/session.ts';
import { currentRating } from './rating.ts';
import { isAtStake, LADDER, type LadderState, ladderStateOf } from './state.ts';

export const LADDER_COMMANDS: readonly Command[] = [
  { words: ['ladder'], about: 'endless rated puzzles', takes: 'line', run: ladder },
];

/** Rating added at each redeal, because a player can run out of unseen easy puzzles. */
const RATING_PER_REDEAL = 5;

/** `ladder [GAME]` goes on with an unfinished rated puzzle, or deals the next. */
function ladder(context: Context, typed: string): CommandResult {
  const { session } = context;
  const named = parseLadder(session.games, typed);
  if (!named.ok) return reject(session, named.reason);
  const inPlay = visibleRound(session)?.game;
  const chosen = named.value ?? (inPlay?.ladder ? inPlay : undefined);
  for (const unfinished of listUnfinished(context)) {
    const { game, track, autosave } = unfinished;
    if (track !== LADDER || autosave.try.replay || autosave.try.ended) continue;
    const resumed = game === (chosen ?? game) && resumeGame(context, unfinished);
    if (resumed) return resumed;
  }
  const climbs = readStats(context)?.find(session.player)?.climbs;
  const game = chosen ?? lastClimbed(session.games, climbs?.keys() ?? []);
  return game ? dealRated(context, game, 'left') : reject(session, noLadder(session.games[0]));
}

/** The game that the words name, or undefined if nothing was typed. */
export function parseLadder(
  games: readonly Game[],
  typed: string,
): Result<Game | undefined, Reason> {
  if (typed === '') return ok(undefined);
  const game = gameNamed(games, typed);
  if (!game) return err({ kind: 'noSuchGame', typed });
  return game.ladder ? ok(game) : err(noLadder(game));
}

function noLadder(game: Game | undefined): Reason {
  return { kind: 'byTrack', track: LADDER, reason: game };
}

/** The ladder that was played last, or else the first ladder. */
function lastClimbed(games: readonly Game[], climbed: Iterable<string>): Game | undefined {
  const last = [...climbed].at(-1);
  const ladders = games.filter(({ ladder }) => ladder);
  return ladders.find(({ info }) => info.id === last) ?? ladders[0];
}

/** `next` or `r` in a rated puzzle, discarding the puzzle if unfinished. */
export function nextRated(context: RoundContext<LadderState>): CommandResult {
  const { round } = context;
  const discardedRating = isAtStake(round) ? round.trackState.puzzleRating : undefined;
  return dealRated(context, round.game, 'discarded', discardedRating);
}

/**
 * Deals a puzzle new to the player. `discardedRating` is the rating of a puzzle just discarded,
 * whose loss is not yet recorded.
 */
function dealRated(
  context: Context,
  game: Game,
  leaving: Leaving,
  discardedRating?: number,
): CommandResult {
  const { session, time } = context;
  const climb: Climb | undefined = readStats(context)
    ?.find(session.player)
    ?.climbs.get(game.info.id);
  const recorded = currentRating(climb);
  const player: PlayerRating = discardedRating
    ? ratingAfter(recorded, discardedRating, false)
    : recorded;
  for (let redeals = 0, seed = session.seed; ; redeals++) {
    const rating = nextPuzzleRating(player, RATING_PER_REDEAL * redeals);
    const deal = { game, seed, settings: { rating: `${rating}` } };
    const round = beginRound(session, deal, newTry(session.player), time.now);
    if (!round.ok) return reject(session, round.reason);
    const look = ladderStateOf(round.value)?.look;
    if (!climb?.looks.has(look) && look !== ladderStateOf(session.round)?.look)
      return showRound(context, round.value, [], replacing(leaving));
    // Mix in the count, so that a reused seed does not step through every puzzle already played.
    seed = deriveSeed(`${seed} ${climb?.looks.size} ${redeals}`);
  }
}

// The commands of the ladder.
import { deriveSeed } from '../../base/random.ts';
import { err, ok, type Result } from '../../base/result.ts';
import type { Game } from '../../games/game.ts';
import { nextPuzzleRating, type PlayerRating, ratingAfter } from '../../games/rating.ts';
import { type Climb, currentRating } from '../../ledger/ladder.ts';
import { newTry } from '../../ledger/settle.ts';
import { gameNamed } from '../menu-choice.ts';
import type { Reason } from '../reasons.ts';
import { beginRound, isAtStake, type Round } from '../round.ts';
import { type CommandResult, type Context, readStats, reject, visibleRound } from '../session.ts';
import { replaceRound } from './deal.ts';
import { listUnfinished, resumeGame } from './resume.ts';

/** Each deal that the player has had makes the next try this much harder: easy puzzles are few. */
const STEP = 5;

/** `ladder [GAME]` goes on with an unfinished rated puzzle, or deals the next. */
export function ladder(context: Context, typed: string): CommandResult {
  const { session } = context;
  const named = parseLadder(session.games, typed);
  if (!named.ok) return reject(session, named.reason);
  const inPlay = visibleRound(session)?.game;
  const chosen = named.value ?? (inPlay?.ladder ? inPlay : undefined);
  for (const unfinished of listUnfinished(context)) {
    const { game, settings, autosave } = unfinished;
    if (settings.rating === undefined || autosave.try.replay || autosave.try.ended) continue;
    const resumed = game === (chosen ?? game) && resumeGame(context, unfinished);
    if (resumed) return resumed;
  }
  const climbs = readStats(context)?.find(session.player)?.climbs;
  const game = chosen ?? lastClimbed(session.games, climbs?.keys() ?? []);
  if (!game) return reject(session, { kind: 'gameHasNoLadder', game: session.games[0] as Game });
  // A transcript is replayed without the lines of the player's other ladders.
  return { ...dealRated(context, game), recordAs: `ladder ${game.info.id}` };
}

/** The game that the words name, if there are any. */
export function parseLadder(
  games: readonly Game[],
  typed: string,
): Result<Game | undefined, Reason> {
  if (typed === '') return ok(undefined);
  const game = gameNamed(games, typed);
  if (!game) return err({ kind: 'noSuchGame', typed });
  return game.ladder ? ok(game) : err({ kind: 'gameHasNoLadder', game });
}

/** The ladder that was played last, or else the first there is. */
function lastClimbed(games: readonly Game[], climbed: Iterable<string>): Game | undefined {
  const last = [...climbed].at(-1);
  const ladders = games.filter(({ ladder }) => ladder);
  return ladders.find(({ info }) => info.id === last) ?? ladders[0];
}

/** `next` or `r` in a rated puzzle, which throws that one away if it is unfinished. */
export function nextRated(context: Context, round: Round): CommandResult {
  const discarded = isAtStake(round) ? round.ladder?.puzzleRating : undefined;
  const dealt = dealRated(context, round.game, discarded);
  return dealt.leaves ? { ...dealt, leaves: 'discarded' } : dealt;
}

/** A puzzle that the player has never had. `discarded` rates one whose loss is not yet recorded. */
function dealRated(context: Context, game: Game, discarded?: number): CommandResult {
  const { session, time } = context;
  const climb: Climb | undefined = readStats(context)
    ?.find(session.player)
    ?.climbs.get(game.info.id);
  const recorded = currentRating(climb);
  const player: PlayerRating = discarded ? ratingAfter(recorded, discarded, false) : recorded;
  for (let tries = 0, seed = session.seed; ; tries++) {
    const rating = nextPuzzleRating(player, STEP * tries);
    const deal = { game, seed, settings: { rating: `${rating}` } };
    const round = beginRound(deal, newTry(session.player), time.now);
    if (!round.ok) return reject(session, round.reason);
    const look = round.value.ladder?.look;
    if (!climb?.looks.has(look) && look !== session.round?.ladder?.look)
      return replaceRound(context, round.value);
    // With the count, a run that starts from a used seed need not pass every puzzle that followed it.
    seed = deriveSeed(`${seed} ${climb?.looks.size} ${tries}`);
  }
}

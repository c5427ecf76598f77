// `review` and `retry`: looking back at a game, and playing on from one of its moves.
import type { Task } from '../base/task.ts';
import { stepsTo } from '../games/game.ts';
import { played } from '../session/commands/play.ts';
import { type LogEntry, lastPlayed } from '../session/game-log.ts';
import { isOver, type Round } from '../session/round.ts';
import { type CommandResult, type RoundContext, reject, succeed } from '../session/session.ts';
import { factsAt, mistakesIn, type Walkthrough } from '../session/walkthrough.ts';

export function* review({ session, round }: RoundContext, typed: string): Task<CommandResult> {
  if (!isOver(round)) return reject(session, { kind: 'byCoach', cause: 'roundIsNotOver' });
  const { moves } = round.log.now;
  const number = parseMoveNumber(typed, moves);
  if (typed !== '' && !number)
    return reject(session, { kind: 'byCoach', cause: 'noSuchMove', typed, moves });

  const found = yield* findReview(round);
  const walkthrough = number
    ? yield* withHintFor(round, found.walkthrough, number)
    : found.walkthrough;
  return succeed(
    { ...session, round: { ...round, review: { ...found, walkthrough } } },
    number
      ? { kind: 'placeShown', place: { walkthrough, number } }
      : { kind: 'reviewed', walkthrough },
  );
}

/** Plays on from before a move. */
export function* retry(context: RoundContext, typed: string): Task<CommandResult> {
  const { session, round } = context;
  const { moves } = round.log.now;
  const number = typed === '' ? yield* turningPoint(round) : parseMoveNumber(typed, moves);
  if (!number) return reject(session, { kind: 'byCoach', cause: 'noSuchMove', typed, moves });

  const now = stepsTo(round.log.now)[number - 1] as LogEntry;
  return yield* played(context, { ...round, log: { now } }, { kind: 'retried', number }, 'retry');
}

export function parseMoveNumber(typed: string, moves: number): number | undefined {
  const number = /^\d+$/.test(typed) ? Number(typed) : 0;
  return number >= 1 && number <= moves ? number : undefined;
}

/** The first mistake of a finished game, or else the move at which it was given up. */
function* turningPoint(round: Round): Task<number | undefined> {
  if (!isOver(round)) return undefined;
  const { gaveUp, moves } = round.log.now;
  const [first] = mistakesIn((yield* findReview(round)).walkthrough);
  return first ?? (gaveUp ? moves + 1 : undefined);
}

function* findReview({ game, log, review }: Round): Task<NonNullable<Round['review']>> {
  if (review?.end === log.now) return review;
  const last = lastPlayed(log);
  const verdicts = game.reviewer ? yield* game.reviewer.review(last) : [];
  const walkthrough = { kind: 'review', steps: stepsTo(last), verdicts, hints: {} } as const;
  return { end: log.now, walkthrough };
}

/** Finds a hint for a move with no verdict, so that there is a move to compare. */
function* withHintFor(
  { game }: Round,
  walkthrough: Walkthrough,
  number: number,
): Task<Walkthrough> {
  const { before, verdict, hint } = factsAt({ walkthrough, number });
  if (verdict || hint) return walkthrough;
  const hints = { ...walkthrough.hints, [number]: yield* game.analysis.hint(before) };
  return { ...walkthrough, hints };
}

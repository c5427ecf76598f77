// The coach's wording. Each reason is the reviewer's sentence, as in a review.
import type { Description, Hint, Par, Reader } from '../games/game.ts';
import type { Mistake, ShownMistake } from '../games/reviewer.ts';
import { capitalise, howTo } from '../games/text.ts';
import type { CoachEvent, CoachRefusal } from '../session/events.ts';
import { currentState, marksInPlay, type Round } from '../session/round.ts';
import { type CommandResult, findEvent, type Session } from '../session/session.ts';
import {
  describeNoSuchMove,
  describePlace,
  describeReview,
  withWayToBoard,
} from './review-text.ts';
import { strayOfLastMove, tooFewOfLastMove } from './strays.ts';

/** Undefined unless the coach has turned a move down, or gone back to a mistake. */
export function mistakeShownBy(result: CommandResult, reader: Reader): ShownMistake | undefined {
  const { round } = result.session;
  const refusal = findEvent(result, 'refused')?.reason;
  if (round && refusal?.kind === 'byCoach' && refusal.cause === 'turnedDown')
    return show(refusal.mistake, round, reader);
  const mistake = findEvent(result, 'coachStarted')?.mistake;
  // With hidden cards, marking the mistake would give the answer away.
  if (!round || !mistake || round.game.info.hiddenInformation) return undefined;
  return { ...show(mistake, round, reader), wasPlayed: true };
}

export function describeCoachRefusal(refusal: CoachRefusal, round: Round, reader: Reader): string {
  switch (refusal.cause) {
    case 'turnedDown':
      return `${show(refusal.mistake, round, reader).reason}\nThe coach did not play it. Try another move.`;
    case 'noMistake':
      return 'The coach found no mistake to go back to.';
    case 'gameHasNoCoach':
      return 'This game has no coach.';
    case 'roundIsNotOver':
      return `A review comes after the game. Play on, or ${howTo('hint', reader)}.`;
    case 'solutionIsNotOpen':
      return `The solution comes after the game. To give up and see it, ${howTo('solve', reader)}.`;
    case 'noSuchMove':
      return describeNoSuchMove(refusal);
  }
}

export function describeCoachEvent(
  event: CoachEvent,
  round: Round,
  session: Session,
  reader: Reader,
): Description {
  const { text } = round.game;
  switch (event.kind) {
    case 'hinted':
      return { message: text.hint(event.hint, currentState(round), reader) };
    case 'nudged':
      return { message: describeNudge(event.hint, round, reader) };
    case 'solved':
      return withWayToBoard(text.solution(event.solution, event.from), session, reader);
    case 'reviewed':
      return withWayToBoard(describeReview(event.walkthrough, round, reader), session, reader);
    case 'placeShown':
      return describePlace(event.place, round, reader);
    case 'retried':
      return { message: `You are back before move ${event.number}. Play on from here.` };
    case 'coachStarted':
      return { message: describeStart(event, round, reader) };
    case 'coachStopped':
      return { message: event.wasOn ? 'The coach is off.' : 'The coach is not on.' };
    case 'mistakeMended':
      return { message: describeMended(round) };
    case 'tooLargeToJudge':
      return { message: 'That is too large to judge, so the coach lets it through.' };
  }
}

function describeStart(
  { mistake, par }: { mistake?: Mistake; par?: Par },
  round: Round,
  reader: Reader,
): string {
  const goal = round.game.reviewer?.goal(currentState(round), par);
  if (!mistake)
    return `No mistake found so far. ${goal}\nFrom here, the coach will stop any mistake.`;
  const { number, move } = mistake;
  const task = round.game.info.hiddenInformation
    ? `${show(mistake, round, reader).reason} Find a better move.`
    : `Find a better move than '${round.game.rules.formatMove(move)}'.`;
  const count = round.game.reviewer?.describeReturn?.(currentState(round));
  return `Back before move ${number}. ${goal}\n${count ? `${count} ` : ''}${task}`;
}

function describeMended(round: Round): string {
  const { game, log } = round;
  const [stray, tooFew] = [strayOfLastMove(round), tooFewOfLastMove(round)];
  const progress = tooFew
    ? game.reviewer?.describeCount?.(tooFew, log.now)
    : stray && game.reviewer?.describeProgress?.(stray, log.now);
  return progress ?? 'That is better! Play on: the coach will stop any mistake.';
}

function describeNudge(hint: Hint, round: Round, reader: Reader): string {
  const stray = marksInPlay(round)?.strays?.at(-1);
  const nudge = round.game.reviewer?.nudge(hint, currentState(round), stray);
  return `${nudge} ${capitalise(howTo('hint', reader))} again for the move.`;
}

function show({ move, verdict }: Mistake, round: Round, reader: Reader): ShownMistake {
  const said = round.game.reviewer?.describe(verdict, currentState(round), reader);
  return { marks: { played: move, verdict, turnedDown: true }, reason: said?.played ?? '' };
}

// The coach's wording. Each reason is the reviewer's sentence, as in a review.
import type { Description, Hint, Par, Reader } from '../../games/game.ts';
import type { Marks, Mistake } from '../../games/reviewer.ts';
import { capitalise, howTo } from '../../games/text.ts';
import type { StyledLine } from '../../screen/text.ts';
import type { SessionEvent } from '../../session/events.ts';
import { currentState, type Round } from '../../session/round.ts';
import { type CommandResult, findEvent } from '../../session/session.ts';

/** A mistake to draw on the position that is on screen. */
export interface ShownMistake {
  readonly marks: Marks;
  readonly reason: string;
  /** True if the coach has gone back to it, and did not turn it down. */
  readonly wasPlayed?: boolean;
}

/** Undefined unless the coach has turned a move down, or gone back to one. */
export function mistakeShownBy(result: CommandResult, reader: Reader): ShownMistake | undefined {
  const { round } = result.session;
  const refusal = findEvent(result, 'refused')?.reason;
  if (round && refusal?.kind === 'turnedDown') return show(refusal.mistake, round, reader);
  const mistake = findEvent(result, 'coachStarted')?.mistake;
  // A forgotten card, face up, would be the answer before the player has tried for it.
  if (!round || !mistake || round.game.info.hiddenInformation) return undefined;
  return { ...show(mistake, round, reader), wasPlayed: true };
}

/** The line mode's board with such a mistake marked. A refusal has the reason in its message. */
export function markedPosition(result: CommandResult): StyledLine[] | undefined {
  const { session } = result;
  const shown = mistakeShownBy(result, session);
  const board =
    shown && session.round?.game.reviewer?.board(currentState(session.round), shown.marks);
  return board && shown.wasPlayed ? [shown.reason, '', ...board] : board;
}

export function describeTurnedDown(mistake: Mistake, round: Round, reader: Reader): string {
  return `${show(mistake, round, reader).reason}\nThe coach did not play it. Try another move.`;
}

export function describeCoaching(
  event: SessionEvent,
  round: Round,
  reader: Reader,
): Description | undefined {
  switch (event.kind) {
    case 'coachStarted':
      return { message: describeStart(event, round, reader) };
    case 'coachStopped':
      return { message: event.wasOn ? 'The coach is off.' : 'The coach is not on.' };
    case 'mistakeMended':
      return { message: 'That is better! Play on: the coach will stop any mistake.' };
    case 'tooLargeToJudge':
      return { message: 'That is too large to judge, so the coach lets it through.' };
    case 'nudged':
      return { message: describeNudge(event.hint, round, reader) };
    default:
      return undefined;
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
  return `Back before move ${number}. ${goal}\n${task}`;
}

function describeNudge(hint: Hint, round: Round, reader: Reader): string {
  const nudge = round.game.reviewer?.nudge(hint, currentState(round));
  return `${nudge} ${capitalise(howTo('hint', reader))} again for the move.`;
}

function show({ move, verdict }: Mistake, round: Round, reader: Reader): ShownMistake {
  const said = round.game.reviewer?.describe(verdict, currentState(round), reader);
  return { marks: { played: move, verdict, turnedDown: true }, reason: said?.played ?? '' };
}

// The wording of a review or a solution that is shown on the board.
import { plural, quote } from '../base/format.ts';
import type { Description, Reader } from '../games/game.ts';
import type { Comparison } from '../games/reviewer.ts';
import type { CoachRefusal } from '../session/events.ts';
import type { Round } from '../session/round.ts';
import type { Session } from '../session/session.ts';
import {
  factsAt,
  mistakesIn,
  moveCount,
  type Place,
  type Walkthrough,
} from '../session/walkthrough.ts';

const MAX_MISTAKES_LISTED = 8;

/** The latest mistakes, each with its reason, and which moves were not judged. */
export function describeReview(
  walkthrough: Walkthrough,
  round: Round,
  reader: Reader,
): Description {
  const mistakes = mistakesIn(walkthrough);
  const listed = mistakes.slice(-MAX_MISTAKES_LISTED).map((number) => {
    const { played, better, who } = compareMoves({ walkthrough, number }, round, reader);
    return `Move ${number}${who ? `, ${who}` : ''}: ${played}${better ? `\n  ${better}` : ''}`;
  });
  const unjudged =
    walkthrough.verdicts.findLastIndex((verdict) => !verdict || verdict.tooLarge) + 1;
  const lines = [
    unjudged > 0 && `Up to move ${unjudged}, the position was too large to judge.`,
    mistakes.length === 0 && 'No mistake was found.',
    mistakes.length > listed.length && `The last ${listed.length} of ${mistakes.length} mistakes:`,
    ...listed,
  ];
  return { message: lines.filter(Boolean).join('\n') };
}

/** A place in the line mode: the played and better moves, in words and marked on the board. */
export function describePlace(place: Place, round: Round, reader: Reader): Description {
  const { reviewer, text, rules } = round.game;
  const { walkthrough, number } = place;
  const facts = factsAt(place);
  const { state } = facts.before;
  const detail = reviewer?.board(state, facts) ?? text.board(state, reader.player);
  const heading = describeNumber(place);
  if (walkthrough.kind === 'review') {
    const { played, better } = compareMoves(place, round, reader);
    return { message: [`${heading}:`, played, better].filter(Boolean).join('\n'), detail };
  }
  const result = describeResultOf(walkthrough, round);
  if (!facts.after) return { message: `The end of the solution: ${result}.`, detail };
  const move = rules.formatMove(facts.better, state);
  const aim = number === 1 ? ` It ends with ${result}.` : '';
  return { message: `${heading} of the solution: ${move}.${aim}`, detail };
}

/** `Move 3 of 21`. */
export function describeNumber({ walkthrough, number }: Place): string {
  return `Move ${number} of ${moveCount(walkthrough)}`;
}

/** Words a move and a better move. With no verdict, uses the move's message and any hint. */
export function compareMoves(place: Place, { game }: Round, reader: Reader): Comparison {
  const { before, after = before, verdict, hint } = factsAt(place);
  if (verdict && game.reviewer) return game.reviewer.describe(verdict, before.state, reader);
  return {
    played: `You played ${game.rules.formatMove(after.move)}. ${game.text.move(after, reader).message}`,
    better: hint && `Hint: ${game.text.hint(hint, before.state, reader)}`,
  };
}

/** The measure of the last position, as `4 squares left`. */
export function describeResultOf({ steps }: Walkthrough, { game, options }: Round): string {
  const { rules, text } = game;
  return text.measure(rules.measure(steps.at(-1)?.state), rules.variant(options));
}

/** After `review` or `solve` at a terminal's prompt, says how to see the moves on the board. */
export function withWayToBoard(
  said: Description,
  { stepping, noAssist }: Session,
  reader: Reader,
): Description {
  if (!stepping || reader.keyFor) return said;
  const { kind, next } = stepping;
  const way =
    kind === 'solution'
      ? 'Press Enter to see it on the board, one move at a time.'
      : `Enter or 'review ${next}' shows move ${next} on the board${noAssist ? '' : `; 'retry ${next}' plays from there`}.`;
  const { message, detail = [] } = said;
  return detail.length > 0
    ? { message, detail: [...detail, '', way] }
    : { message: `${message}\n${way}` };
}

/** The prompt while stepping. A single line leaves the most room for the board. */
export function steppingPrompt({ stepping, noAssist }: Session): string[] | undefined {
  if (stepping?.shown === undefined || stepping.next === undefined) return undefined;
  if (noAssist) return ["Enter for the next move, 'r' for a new deal, or 'help' -->"];
  const other =
    stepping.kind === 'review'
      ? `'retry ${stepping.shown}' to play from here`
      : "'again' to try it";
  return [`Enter for the next move, ${other}, or 'help' -->`];
}

export function describeNoSuchMove({
  typed,
  moves,
  of,
}: CoachRefusal & { cause: 'noSuchMove' }): string {
  if (moves === 0) return 'No move has been made in this game.';
  const range = moves === 1 ? 'only move 1' : `moves 1 to ${moves}`;
  if (typed === '')
    return `Say which move to play on from, as 'retry ${moves}'. There ${moves === 1 ? 'is' : 'are'} ${range}.`;
  return `There is no move ${quote(typed)}: ${of ? 'the solution' : 'this game'} has ${plural(moves, 'move')}, numbered from 1.`;
}

import { plural, quote } from '../../base/format.ts';
import type { RuleSet } from '../../board/rules.ts';
import type { IllegalMove } from './attempt.ts';
import type { AnswerFileError, GradedAnswer } from './verifier.ts';
import type { Notation } from './written-moves.ts';

export interface Totals {
  boards: number;
  finished: number;
  illegal: number;
  /** The squares left, summed over the finished solutions. */
  left: number;
  score: number;
}

export function describeAnswerFileError(error: AnswerFileError, boardFile: string): string {
  switch (error.kind) {
    case 'tooFew':
      return `There are too few solutions: it ends after ${error.answers}, with none for the board in ${boardFile}, line ${error.boardLine}. An empty line separates solutions.`;
    case 'tooMany':
      return `There are too many solutions: ${boardFile} has only ${plural(error.boards, 'board')}.`;
    case 'repeated':
      return `This is a second solution to board ${error.board}, and was not graded.`;
  }
}

export function describeResult(
  { left, score }: Pick<GradedAnswer, 'left' | 'score'>,
  rules: RuleSet,
): string {
  const squares = `${plural(left, 'square')} left`;
  return rules === 'samegame' ? `score ${score} with ${squares}` : squares;
}

export function describeGraded(board: number, graded: GradedAnswer, rules: RuleSet): string {
  const { finished, illegal } = graded;
  const standing = illegal ? 'illegal' : finished ? 'finished' : 'not finished';
  return `Board ${board}: ${standing}, ${describeResult(graded, rules)}.`;
}

/**
 * Why an answer fails, where `describeGraded` does not say. The text follows a colon or a comma.
 */
export function describeFault(graded: GradedAnswer, notation: Notation): string | undefined {
  const { illegal, isMissing, otherRules } = graded;
  if (isMissing) return 'no solution has its number.';
  const advice = `It is a solution for other rules: give --rules ${otherRules}.`;
  const fault = illegal && describeIllegalMove(illegal, notation);
  return otherRules ? `${fault ?? 'the game is not over.'} ${advice}` : fault;
}

export function describeIllegalMove(move: IllegalMove, notation: Notation): string {
  const subject =
    move.reason.kind === 'badJson' ? 'this' : `move ${move.number}, ${quote(move.text)},`;
  return `${subject} ${describeReason(move, notation)}.`;
}

export function describeTotals(totals: Totals, rules: RuleSet): string[] {
  const { boards, finished, illegal } = totals;
  return [
    `${plural(boards, 'board')}: ${finished} finished, ${boards - finished - illegal} not finished, ${illegal} illegal.`,
    ...(finished > 0 ? [`The finished ones in all: ${describeResult(totals, rules)}.`] : []),
  ];
}

function describeReason({ reason, text }: IllegalMove, notation: Notation): string {
  switch (reason.kind) {
    case 'empty':
      return 'is an empty square';
    case 'groupTooSmall':
      return reason.size === 1
        ? 'stands alone'
        : `is in a group of ${reason.size}; it takes ${reason.min} or more`;
    case 'offBoard':
      return `is off the board, which has ${plural(reason.rows, 'row')} and ${plural(reason.columns, 'column')}`;
    case 'gameOver':
      return 'comes after the end of the game';
    case 'badJson':
      return "is not a whole JSON object with a list of 'moves'";
    case 'notAMove':
      if (notation === 'xy') return 'is not a column and a row, as 3 0';
      return `is not a square, as c5${/^\(?\d+$/.test(text) ? '. For numbers, add --notation xy' : ''}`;
  }
}

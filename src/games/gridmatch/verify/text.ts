import { plural, quote } from '../../../base/format.ts';
import type { RuleSet } from '../rules.ts';
import type { IllegalMove, Verdict } from './attempt.ts';
import type { Notation } from './solution-file.ts';
import type { SolutionFileError } from './verifier.ts';

export interface Totals {
  boards: number;
  finished: number;
  illegal: number;
  /** Of the finished solutions. */
  left: number;
  score: number;
}

/** `place` is the board's file and line. */
export function describeSolutionFileError(error: SolutionFileError, place: string): string {
  switch (error.kind) {
    case 'badJson':
      return "This line is not a whole JSON object with a list of 'moves'.";
    case 'tooFew':
      return `There are too few solutions: it ends after ${error.solutions}, with none for the board in ${place}. An empty line separates solutions.`;
    case 'tooMany':
      return `There are too many solutions: ${place} has only ${plural(error.solutions, 'board')}.`;
    case 'wrongBoard':
      return `The solution to board ${error.expected} should come here, not board ${error.found}.`;
  }
}

export function describeResult(
  { left, score }: Pick<Verdict, 'left' | 'score'>,
  rules: RuleSet,
): string {
  const squares = `${plural(left, 'square')} left`;
  return rules === 'samegame' ? `score ${score} with ${squares}` : squares;
}

export function describeVerdict(board: number, verdict: Verdict, rules: RuleSet): string {
  const { finished, illegal } = verdict;
  const standing = illegal ? 'illegal' : finished ? 'finished' : 'not finished';
  return `Board ${board}: ${standing}, ${describeResult(verdict, rules)}.`;
}

export function describeIllegalMove(move: IllegalMove, notation: Notation): string {
  return `move ${move.number}, ${quote(move.text)}, ${describeReason(move, notation)}.`;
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
    case 'notAMove':
      if (notation === 'xy') return 'is not a column and a row, as 3 0';
      return `is not a square, as c5${/^\(?\d+$/.test(text) ? '. For numbers, add --notation xy' : ''}`;
  }
}

import { plural } from '../../base/format.ts';
import type { RuleSet } from '../../games/gridmatch/rules.ts';
import type { Solution } from '../../games/gridmatch/solver/solution.ts';
import { formatSquare } from '../../games/square.ts';
import { indent, wrap } from '../../screen/layout.ts';
import { jsonLine } from '../../screen/render.ts';
import { COLUMNS, type StyledLine } from '../../screen/text.ts';

export interface Totals {
  readonly boards: number;
  readonly proven: number;
  readonly cleared: number;
  readonly left: number;
  readonly score: number;
}

export const NO_TOTALS: Totals = { boards: 0, proven: 0, cleared: 0, left: 0, score: 0 };
const BAR_WIDTH = 30;

export function addToTotals(totals: Totals, { left, score, proven }: Solution): Totals {
  return {
    boards: totals.boards + 1,
    proven: totals.proven + Number(proven),
    cleared: totals.cleared + Number(left === 0),
    left: totals.left + left,
    score: totals.score + score,
  };
}

export function answerJson({ left, score, proven, moves }: Solution): string {
  return jsonLine({ left, score, proven, moves: moves.map(formatSquare) });
}

export function answerLines(number: number, answer: Solution, rules: RuleSet): StyledLine[] {
  const left = `${plural(answer.left, 'square')} left`;
  const result = rules === 'samegame' ? `score ${answer.score} with ${left}` : left;
  const standing = answer.proven ? 'the best there is' : 'the best found';
  const moves = answer.moves.map(formatSquare).join(' ') || 'There is no move.';
  return [`Board ${number}: ${result}, ${standing}.`, ...indent(wrap(moves, COLUMNS - 2))];
}

export function totalLines(
  { boards, proven, cleared, left, score }: Totals,
  rules: RuleSet,
): StyledLine[] {
  const sum = rules === 'samegame' ? `a score of ${score}` : `${plural(left, 'square')} left`;
  return ['', `${plural(boards, 'board')}: ${proven} proven, ${cleared} cleared, ${sum} in all.`];
}

/** `done` may have a fraction, for the board in hand. */
export function progressBar(done: number, boards: number): string {
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / boards)).padEnd(BAR_WIDTH, '.');
  return `[${bar}] board ${Math.min(boards, Math.floor(done) + 1)} of ${boards}`;
}

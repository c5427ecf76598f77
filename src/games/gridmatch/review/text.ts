import { joinList, plural } from '../../../base/format.ts';
import { formatSquare, type Square } from '../../../base/square.ts';
import { type Board, symbolAt } from '../../../board/board.ts';
import { groupAt } from '../../../board/groups.ts';
import { legalMoves } from '../../../board/rules.ts';
import { type Plan, regret } from '../../../solver/plan.ts';
import type { Par } from '../../game.ts';
import type { Comparison } from '../../reviewer.ts';
import type { Types } from '../analysis.ts';
import type { State } from '../rules.ts';
import { describePlan } from '../text.ts';
import type { MoveVerdict } from './judge.ts';
import type { Reason } from './reasons.ts';

/** More squares than this are counted and not named. The board marks them all. */
const MAX_NAMED = 2;
const THIRDS = ['on the left', 'in the middle', 'on the right'] as const;

export function goal({ plan, rules }: State, par?: Par): string {
  const best = plan as Plan;
  if (rules === 'standard' && best.left === 0) return 'The board can still be cleared.';
  if (par?.proven && best.proven && par.value !== (rules === 'samegame' ? best.score : best.left))
    return `Par was already lost: the best now is ${describePlan(best, rules)}.`;
  return `The best ${best.proven ? '' : 'found '}from here is ${describePlan(best, rules)}.`;
}

/** The symbol, or a part of the board if the symbol has one group and would name the move. */
export function nudge({ move }: Types['hint'], state: State): string {
  const { board } = state;
  const symbol = symbolOf(board, move);
  const groups = legalMoves(state).filter((other) => symbolOf(board, other) === symbol);
  if (groups.length > 1) return `Look at the groups of ${symbol}.`;
  const columns = groupAt(board, move).map(({ column }) => column);
  const middle = (Math.min(...columns) + Math.max(...columns) + 1) / 2;
  return `Look ${THIRDS[Math.floor((3 * middle) / board.columns.length)]}.`;
}

export function describe(verdict: MoveVerdict, before: State): Comparison {
  const { played, afterPlayed, why, better, line, tooLarge } = verdict;
  const { rules, level } = before;
  const [move, result] = [formatSquare(played), describePlan(afterPlayed, rules)];
  const instead =
    better && line && `${formatSquare(better)} can lead to ${describePlan(line, rules)}`;
  if (tooLarge) {
    return {
      played: `Too large to judge. The best found after ${move} is ${result}.`,
      better: instead && `The search found more: ${instead}.`,
    };
  }
  if (!why || !line) return { played: `${move} was a best move: it can lead to ${result}.` };
  const cost = plural(regret(afterPlayed, line, rules), rules === 'samegame' ? 'point' : 'square');
  const reason = describeReason(why, verdict, before);
  return {
    played: level && line.left === 0 ? reason : `${reason} Net cost: ${cost}.`,
    better: `Better: ${instead}.`,
  };
}

function describeReason(
  { kind, squares }: Reason,
  { played, afterPlayed }: MoveVerdict,
  { board, rules }: State,
): string {
  const move = formatSquare(played);
  if (kind === 'tooFew')
    return `${move} leaves just ${squares.length === 1 ? 'one' : 'two'} ${symbolOf(board, played)}, too few for a group.`;
  if (kind === 'stranded')
    return `After ${move}, nothing can ever take ${describeSquares(squares, board)}.`;
  return rules === 'samegame'
    ? `After ${move}, even the best play scores only ${afterPlayed.score}.`
    : `After ${move}, even the best play leaves ${plural(squares.length, 'square')}.`;
}

function describeSquares(squares: readonly Square[], board: Board): string {
  if (squares.length > MAX_NAMED) return `${squares.length} of the squares`;
  const [symbol, other] = new Set(squares.map((square) => symbolOf(board, square)));
  const names = joinList(squares.map(formatSquare), 'or');
  return other === undefined ? `the ${symbol} at ${names}` : names;
}

function symbolOf(board: Board, square: Square): string {
  return board.symbols[symbolAt(board, square) ?? 0] ?? '';
}

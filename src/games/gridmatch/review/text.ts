import { joinList, plural } from '../../../base/format.ts';
import { formatSquare, type Square } from '../../../base/square.ts';
import { type Board, countsOf, symbolAt } from '../../../board/board.ts';
import { groupAt } from '../../../board/groups.ts';
import { legalMoves } from '../../../board/rules.ts';
import { type Plan, regret } from '../../../solver/plan.ts';
import type { Par, ShownStray, Step } from '../../game.ts';
import type { Comparison, Stray } from '../../reviewer.ts';
import type { Types } from '../analysis.ts';
import type { State } from '../rules.ts';
import { describePlan } from '../text.ts';
import { followStray, progressOf } from './follow.ts';
import type { MoveVerdict } from './judge.ts';
import { markedSquares } from './marks.ts';
import type { Reason } from './reasons.ts';

const THIRDS = ['on the left', 'in the middle', 'on the right'] as const;

export function goal({ plan, rules }: State, par?: Par): string {
  const best = plan as Plan;
  if (rules === 'standard' && best.left === 0) return 'The board can still be cleared.';
  if (par?.proven && best.proven && par.value !== (rules === 'samegame' ? best.score : best.left))
    return `Par was already lost: the best now is ${describePlan(best, rules)}.`;
  return `The best ${best.proven ? '' : 'found '}from here is ${describePlan(best, rules)}.`;
}

export function nudge({ move }: Types['hint'], state: State, stray?: Square): string {
  const where = describeWhere(move, state);
  return stray ? `Keep the ${symbolAndSquare(state.board, stray)} in mind. ${where}` : where;
}

/** The symbol, or a part of the board if the symbol has one group and would name the move. */
function describeWhere(move: Square, state: State): string {
  const { board } = state;
  const symbol = symbolOf(board, move);
  const groups = legalMoves(state).filter((other) => symbolOf(board, other) === symbol);
  if (groups.length > 1) return `Look at the ${symbol} groups.`;
  // Goes by the square that the hint names. A last column stands on the left.
  const across = (move.column + 0.5) / Math.max(2, board.columns.length);
  return `Look ${THIRDS[Math.floor(3 * across)]}.`;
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
  const reason = why.stray
    ? describeStray(why.stray, played, line, before)
    : describeReason(why, verdict, before);
  if (level && line.left === 0) return { played: reason, better: `Better: ${instead}.` };
  // A stray's sentence leaves no room in its row for the cost.
  return why.stray
    ? { played: reason, better: `Better by ${cost}: ${instead}.` }
    : { played: `${reason} Net cost: ${cost}.`, better: `Better: ${instead}.` };
}

export function describeProgress(stray: ShownStray<Types>, step: Step<Types>): string | undefined {
  const progress = progressOf(stray, step);
  if (!progress) return undefined;
  const symbol = symbolOf(stray.at.state.board, stray.square);
  const square = formatSquare(progress.square);
  const was = formatSquare(followStray(stray, step.previous as Step<Types>) as Square);
  const it = `the ${symbol} ${square === was ? '' : 'now '}at ${square}`;
  return {
    taken: `Good: that took the ${symbol} at ${square} in time.`,
    grouped: `Good: that put ${it} in a group.`,
    nearer: `Good: that brought ${it} and a partner closer.`,
    kept:
      square === was
        ? `Good: that kept a way to take ${it}.`
        : `Good: that moved the ${symbol} from ${was} to ${square}, and kept a way to take it.`,
    left: `Good: that is a best move, even if ${it} never goes.`,
  }[progress.kind];
}

/** `square` is one of too few that a mistake would have left. A best move takes another symbol. */
export function describeCount(square: Square, { previous, state }: Step<Types>): string {
  const before = (previous as Step<Types>).state.board;
  const { board } = state;
  const symbol = symbolAt(before, square) as number;
  const count = countsOf(board)[symbol];
  const all = `all ${count} of the ${board.symbols[symbol]} squares`;
  const isOneGroup = legalMoves(state).some(
    (move) => symbolAt(board, move) === symbol && groupAt(board, move).length === count,
  );
  return isOneGroup
    ? `Good: that put ${all} in one group.`
    : `Good: that kept ${all}, which is enough for a group.`;
}

function describeStray(
  { square, partners, needed }: Stray,
  played: Square,
  best: Plan,
  { board, rules }: State,
): string {
  const [move, stray] = [formatSquare(played), symbolAndSquare(board, square)];
  if (needed) {
    // `needed` is about the best lines, so name their result unless that is a cleared board.
    const aim =
      rules === 'samegame' ? `score ${best.score}` : best.left > 0 && `leave ${best.left}`;
    return `${aim ? `To ${aim}, the` : 'The'} ${stray} can only go with ${move}'s group. Let the group wait.`;
  }
  const group = groupAt(board, played).map(formatSquare);
  const taken = partners.filter((partner) => group.includes(formatSquare(partner))).length;
  if (taken === 0) return `After ${move}, the ${stray} can never meet enough partners for a group.`;
  return `${move} takes ${taken === 1 ? 'a partner' : 'partners'} of the ${stray}, and strands it. Let the group wait.`;
}

function describeReason(
  why: Reason,
  { played, afterPlayed }: MoveVerdict,
  { board, rules }: State,
): string {
  const { kind, squares } = why;
  const move = formatSquare(played);
  if (kind === 'tooFew')
    return `Count the ${symbolOf(board, played)} squares: ${move} leaves just ${squares.length === 1 ? 'one' : 'two'}, too few for a group.`;
  if (kind === 'stranded')
    return `After ${move}, nothing can ever take ${describeSquares(why, board)}.`;
  return rules === 'samegame'
    ? `After ${move}, even the best play scores only ${afterPlayed.score}.`
    : `After ${move}, even the best play leaves ${plural(squares.length, 'square')}.`;
}

/** Names the squares that the board marks, and counts the others. */
function describeSquares(why: Reason, board: Board): string {
  const squares = markedSquares(why);
  const names = joinList(squares.map(formatSquare), 'or');
  const others = why.squares.length - squares.length;
  if (others > 0) return `${names} or ${others} others`;
  const [symbol, other] = new Set(squares.map((square) => symbolOf(board, square)));
  return other === undefined ? `the ${symbol} at ${names}` : names;
}

function symbolAndSquare(board: Board, square: Square): string {
  return `${symbolOf(board, square)} at ${formatSquare(square)}`;
}

function symbolOf(board: Board, square: Square): string {
  return board.symbols[symbolAt(board, square) ?? 0] ?? '';
}

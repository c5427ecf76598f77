import { plural } from '../../base/format.ts';
import { ok, type Result } from '../../base/result.ts';
import type { Game, MoveResult, Stat } from '../game.ts';
import { formatSquare, parseSquare, type Square } from '../square.ts';
import { hint, judge, par, review, solution } from './analysis.ts';
import { formatRows, squaresLeft, symbolAt } from './board.ts';
import { deal, OPTIONS, settingsLike, variant } from './options.ts';
import { groupAt, isOver, legalMoves, play, points } from './rules.ts';
import { scene } from './scene/scene.ts';
import type { State } from './state.ts';
import { boardView } from './view.ts';

const RULES_IN_WORDS = {
  standard:
    'Name a square to remove its group: 3 or more of one symbol, joined by their sides. Squares above fall, and empty columns close up. Leave as few as you can: par is the fewest that is possible.',
  samegame:
    'Name a square to remove its group: 2 or more of one symbol, joined by their sides. A group of n scores (n-2) squared, so save up for big ones. Clearing the board adds 1000, and squares left over cost points.',
} as const;

export const gridmatch: Game<State, Square> = {
  id: 'gridmatch',
  title: 'GridMatch',
  summary: 'remove groups of squares; the rest fall',
  options: OPTIONS,
  modes: [
    { word: 'clearable', about: 'a board that can be cleared', settings: { clearable: 'yes' } },
    { word: 'samegame', about: 'groups of 2, played for a score', settings: { rules: 'samegame' } },
  ],
  moveHelp: [['c5', 'remove the group at row c, column 5']],

  deal,
  settingsLike,
  parseMove: parseSquare,
  formatMove: formatSquare,
  play: playMove,
  legal: ({ position }) => [...legalMoves(position)],
  isOver: ({ position }) => isOver(position),

  judge,
  hint,
  solve: solution,
  review,
  par,

  rules: ({ position }) => RULES_IN_WORDS[position.rules],
  view: ({ position: { board, rules, score } }) =>
    rules === 'samegame' ? [...boardView(board), '', `Score: ${score}`] : boardView(board),
  scene,
  ask: () => 'Enter the row and column (e.g. c5)',
  stats({ position: { board, rules, score } }) {
    const left: Stat = ['Left', String(squaresLeft(board))];
    return rules === 'samegame' ? [['Score', String(score)], left] : [left];
  },
  observe: ({ position: { board, rules, score } }) => ({
    board: formatRows(board),
    left: squaresLeft(board),
    score,
    rules,
  }),

  variant,
  measure: ({ position: { board, rules, score } }) =>
    rules === 'samegame' ? score : squaresLeft(board),
  scale: (name) =>
    name.includes('samegame')
      ? { describe: (score) => plural(score, 'point'), best: 'highest', countsLosses: true }
      : {
          describe: (left) => `${plural(left, 'square')} left`,
          best: 'lowest',
          countsLosses: true,
        },
};

function playMove(before: State, move: Square): Result<MoveResult<State>> {
  const played = play(before.position, move);
  if (!played.ok) return played;
  const position = played.value;
  const { board } = before.position;
  const group = groupAt(board, move);

  const [planned, ...rest] = before.plan?.moves ?? [];
  const followed =
    planned && group.some((square) => formatSquare(square) === formatSquare(planned));
  const plan = before.plan && followed ? { ...before.plan, moves: rest } : undefined;

  const symbol = board.symbols[symbolAt(board, move) ?? 0];
  const scored =
    position.rules === 'samegame'
      ? scoring(position.score - before.position.score, group.length)
      : '';
  const left = plural(squaresLeft(position.board), 'square');
  const message = `Removed ${group.length} of ${symbol} at ${formatSquare(move)}${scored}: ${left} left.`;
  return ok({
    state: { position, origin: before.origin, last: { move, before }, plan },
    message,
  });
}

/** What a SameGame move gained, in words. The last brings a bonus or a penalty too. */
function scoring(gained: number, removed: number): string {
  const extra = gained - points(removed);
  const closing = extra > 0 ? ` and a bonus of ${extra}` : `, less a penalty of ${-extra}`;
  return ` for ${plural(points(removed), 'point')}${extra === 0 ? '' : closing}`;
}

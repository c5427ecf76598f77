import { plural, quote } from '../../base/format.ts';
import { formatSquare } from '../../base/square.ts';
import { MAX_COLUMNS, MAX_ROWS, squaresLeft } from '../../board/board.ts';
import { points, type RuleSet } from '../../board/rules.ts';
import { describeRowsError } from '../../board/text.ts';
import type { Plan } from '../../solver/plan.ts';
import type { GameText, Outcome, Stat } from '../game.ts';
import { describeInputError, SOLVER_NEEDS } from '../text.ts';
import type { Types } from './analysis.ts';
import { RANDOM_GAMES } from './review/random-games.ts';
import type { Removed, State } from './rules.ts';
import { boardView, countsView } from './view.ts';

const METHOD = `The method:
1. Count each symbol, and never leave just one or two of any.
2. Leave the fewest strays (squares in no group). Let a group wait for them.
3. Look one move further, and count both again.`;

const INSTRUCTIONS = {
  level: `Name a square to remove its group: 3 or more of one symbol, joined by their sides. Squares above fall, and empty columns close up. Clear the whole board to win: there is always a way. ${METHOD}`,
  standard: `Name a square to remove its group: 3 or more of one symbol, joined by their sides. Squares above fall, and empty columns close up. Leave as few as you can: par is the fewest that is possible. ${METHOD}`,
  samegame:
    'Name a square to remove its group: 2 or more of one symbol, joined by their sides. A group of n scores (n-2) squared, so save up for big ones. Clearing the board adds 1000, and squares left over cost points.',
} as const;

const GUIDES = {
  level: 'Remove groups of 3 or more, joined by their sides, to clear the board.',
  standard: 'Remove groups of 3 or more, to leave as few squares as you can.',
  samegame: 'Remove groups of 2 or more. Big groups score most: n squares give (n-2) squared.',
} as const;

const BRIEFS = {
  level: 'Name a group to remove it: 3 or more joined by their sides. Clear the board.',
  standard:
    'Name a square to remove its group: 3 or more of one symbol, joined by their sides. Leave as few as you can.',
  samegame: INSTRUCTIONS.samegame,
} as const;

export const text: GameText<Types> = {
  instructions: ({ rules, level }) => INSTRUCTIONS[level ? 'level' : rules],
  guide: ({ rules, level }) => GUIDES[level ? 'level' : rules],
  brief: ({ rules, level }) => BRIEFS[level ? 'level' : rules],
  board: (state) => [
    ...boardView(state.board),
    ...(state.rules === 'samegame' ? ['', `Score: ${state.score}`] : countsView(state)),
  ],
  prompt: ({ level }) => `Enter the row and column (e.g. ${level ? 'c2' : 'c5'})`,
  newDealOffer: "'r' to reset",
  moveHelp(state) {
    const { height = MAX_ROWS, width = MAX_COLUMNS } = state?.board ?? {};
    const column = Math.min(state?.level ? 2 : 5, width - 1);
    const square = formatSquare({ row: Math.min(2, height - 1), column });
    return [[square, `remove the group at row ${square[0]}, column ${square.slice(1)}`]];
  },
  stats({ board, rules, score }) {
    const left: Stat = ['Left', String(squaresLeft(board))];
    return rules === 'samegame' ? [['Score', String(score)], left] : [left];
  },
  aim: ({ level }) => (level ? 'clear it all' : undefined),
  measure: (value, variant) =>
    variant.includes('samegame') ? plural(value, 'point') : describeLeft(value),

  refusal: describeRefusal,
  move({ state, events }) {
    const removed = events[0] as Removed;
    const scored = state.rules === 'samegame' ? describePoints(removed) : '';
    const group = `${removed.size} of ${removed.symbol} at ${formatSquare(removed.square)}`;
    return { message: `Removed ${group}${scored}: ${describeLeft(squaresLeft(state.board))}.` };
  },
  hint: ({ move, plan }, { rules }) =>
    `Try ${formatSquare(move)}: it can lead to ${describePlan(plan, rules)}, the best ${plan.proven ? 'there is' : 'found'}.`,
  par({ value, proven }, { rules }) {
    const result = describePlan({ left: value, score: value, proven }, rules);
    return proven
      ? `Par is ${result}: nothing better exists.`
      : `Par is not proven. The best found is ${result}.`;
  },
  solution: (plan, { rules }) => ({
    message: `The best ${plan.proven ? 'finish' : 'found'} from ${plan.fromStart ? 'the start' : 'here'} is ${describePlan(plan, rules)}:\n${plan.moves.map(formatSquare).join(' ')}`,
  }),
  outcome: (outcome, state) => describeOutcome(outcome, state) + describeChance(outcome),
};

export function describeRefusal(reason: Types['refusal']): string {
  switch (reason.kind) {
    case 'empty':
      return `${formatSquare(reason.square)} is empty.`;
    case 'groupTooSmall':
      return `${formatSquare(reason.square)} ${reason.size === 1 ? 'stands alone' : `is in a group of ${reason.size}`}; it takes a group of ${reason.min} or more.`;
    case 'badSize':
      return `--size takes ROWSxCOLS, as 8x10, up to ${MAX_ROWS}x${MAX_COLUMNS}, not ${quote(reason.typed)}.`;
    case 'sizeTooSmall':
      return `--size ${reason.typed} is too small to hold a group of ${reason.min}.`;
    case 'clashesWithBoard':
      return `--${reason.option} cannot go with --board, which gives the whole board.`;
    case 'clashesWithLevel':
      return `--${reason.option} cannot go with --level, which sets the board and the rules.`;
    case 'badBoard':
      return describeRowsError(reason.error);
    case 'boardHasNoMove':
      return `The board has no group of ${reason.min} or more, so there is no move to make.`;
    default:
      return describeInputError(reason);
  }
}

function describePoints({ size, gained }: Removed): string {
  const extra = gained - points(size);
  const closing = extra > 0 ? ` and a bonus of ${extra}` : `, less a penalty of ${-extra}`;
  return ` for ${plural(points(size), 'point')}${extra === 0 ? '' : closing}`;
}

function describeOutcome({ won, par }: Outcome, state: State): string {
  const left = squaresLeft(state.board);
  if (state.level) {
    if (won) return 'You cleared the board and won!';
    return `No move is left, with ${plural(left, 'square')} still to clear.`;
  }
  const result = `${state.rules === 'samegame' ? `Score ${state.score} with ` : ''}${describeLeft(left)}`;
  const lead = par
    ? `${result}, against a ${par.proven ? 'par' : 'best found'} of ${par.value}.`
    : `${result}. Par is unknown: the solver cannot run here.`;
  if (left === 0) return `${lead}\nYou cleared the board and won!`;
  if (won)
    return `${lead}\n${par?.proven ? 'Nothing better exists' : 'The solver did no better'}: you won!`;
  if (!par) return `${lead}\nSo this game is neither won nor lost. ${SOLVER_NEEDS}`;
  return lead;
}

function describeChance({ randomGamesBeaten }: Types['outcome']): string {
  if (randomGamesBeaten === undefined) return '';
  return randomGamesBeaten === 0
    ? `\nAll ${RANDOM_GAMES} random games did as well or better.`
    : `\nBetter than ${randomGamesBeaten} of ${RANDOM_GAMES} random games.`;
}

export function describePlan({ left, score }: Omit<Plan, 'moves'>, rules: RuleSet): string {
  if (rules === 'samegame') return `a score of ${score}`;
  return left === 0 ? 'a cleared board' : describeLeft(left);
}

function describeLeft(squares: number): string {
  return `${plural(squares, 'square')} left`;
}

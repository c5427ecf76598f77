// The deals that the ledger's tests play, and moves that win them.
import { addDays } from '../../src/base/dates.ts';
import { formatRow, HEADER } from '../../src/store/records/format.ts';
import { MONDAY } from './computer.ts';
import { CLEARING, SMALL } from './in-memory.ts';
import { movedClock, winningMoves } from './player.ts';

export const TUESDAY = addDays(MONDAY, 1);

/** Moves that win what these arguments deal on a date. */
export const solutionOf = (args, date = MONDAY) =>
  winningMoves(args, { clock: movedClock(`${date}T12:00`) });

const deal = (args, moves) => ({
  args: `${args} --name Ann`,
  moves,
  first: moves[0],
  rest: moves.slice(1).join(' '),
  win: moves.join(' '),
});
const solved = async (args) => deal(args, await solutionOf(args));

export const FREE = { ...deal(SMALL, CLEARING), loss: 'a0 c4 d1 c3' };
export const PUZZLE = await solved('gridmatch --puzzle 2');
/** Monday's. */
export const DAILY = await solved('daily gridmatch');
export const COLOUR_DAILY = await solved('daily colourcode');
export const MEMORY = deal('memory --seed 7', ['a0', 'b2', 'a1', 'a2', 'b0', 'b1']);

/** A records file. Each game is a win of Ann's, but for the fields that it gives. */
export function recordsOf(games) {
  const played = { when: '2026-01-01 12:00:00', name: 'Ann', game: 'gridmatch', seed: 's' };
  const won = { options: 'level 1', result: 'won', moves: 3, measure: 0, seconds: 9 };
  return HEADER + games.map((game) => `${formatRow({ ...played, ...won, ...game })}\n`).join('');
}

/** Leaves so many games of Ann's unfinished, each after one move. */
export function leaveGames(computer, count) {
  return computer.run(
    'memory --name Ann',
    Array.from({ length: count }, (_, at) => [`seed other-${at}`, 'a0']).flat(),
  );
}

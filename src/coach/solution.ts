// `solve` and `solution`: a best way to finish, whole or a move at a time.
import type { Task } from '../base/task.ts';
import { played } from '../session/commands/play.ts';
import type { SessionEvent } from '../session/events.ts';
import { firstEntry } from '../session/game-log.ts';
import { giveUp, isOver, type Round } from '../session/round.ts';
import { type CommandResult, counted, type RoundContext, reject } from '../session/session.ts';
import { moveCount, playOut } from '../session/walkthrough.ts';
import { parseMoveNumber } from './review.ts';

/** Gives up a game in play. For a finished game, shows the best way from the start. */
export function* solve(context: RoundContext): Task<CommandResult> {
  const { session, round } = context;
  const solved = yield* findSolution(round);
  const over = isOver(round) ? round : giveUp(round);
  const shown = { ...over, solution: { end: over.log.now, walkthrough: solved.walkthrough } };
  return isOver(round)
    ? counted({ ...session, round: shown }, solved, { kind: 'solutionShown' })
    : yield* played(context, shown, solved, 'solve');
}

/** Shows a move of the solution that `solve` gave. The number after the last shows the end. */
export function* solution({ session, round }: RoundContext, typed: string): Task<CommandResult> {
  if (!isOver(round)) return reject(session, { kind: 'byCoach', cause: 'solutionIsNotOpen' });
  const end = round.log.now;
  const walkthrough =
    round.solution?.end === end
      ? round.solution.walkthrough
      : (yield* findSolution(round)).walkthrough;
  const moves = moveCount(walkthrough);
  const number = parseMoveNumber(typed || '1', moves + 1);
  if (!number)
    return reject(session, { kind: 'byCoach', cause: 'noSuchMove', typed, moves, of: 'solution' });
  return counted(
    { ...session, round: { ...round, solution: { end, walkthrough } } },
    { kind: 'placeShown', place: { walkthrough, number } },
    { kind: 'solutionShown' },
  );
}

function* findSolution(round: Round): Task<SessionEvent & { kind: 'solved' }> {
  const from = isOver(round) ? firstEntry(round.log) : round.log.now;
  const solution = yield* round.game.analysis.solution(from);
  const walkthrough = playOut(round.game, from, solution);
  return { kind: 'solved', solution, from: from.state, walkthrough };
}

// The commands of the course.
import { err, ok, type Result } from '../../base/result.ts';
import type { Game } from '../../games/game.ts';
import type { Progress } from '../../ledger/progress.ts';
import { coursePuzzles, type NumberedPuzzle, nextPuzzle, puzzleDeal } from '../course.ts';
import { gameNamed } from '../menu-choice.ts';
import type { Reason } from '../reasons.ts';
import { type CommandResult, type Context, readProgress, reject, succeed } from '../session.ts';
import { startDeal } from './deal.ts';

/** `course` shows the map, and `course GAME` deals that game's first unsolved puzzle. */
export function course(context: Context, typed: string): CommandResult {
  const { session } = context;
  if (typed === '') return showCourse(context, readProgress(context));
  const game = gameNamed(session.games, typed);
  if (!game) return reject(session, { kind: 'noSuchGame', typed });
  if (!game.course) return reject(session, { kind: 'noSuchPuzzle', game, typed });
  return dealUnsolved(context, [game]);
}

/** `puzzle N` is of the game in play, or else of the first. `puzzle GAME N` names another. */
export function puzzle(context: Context, typed: string): CommandResult {
  const { session } = context;
  const [first = '', second = ''] = typed.split(' ');
  const named = namesGame(first);
  const game = named ? gameNamed(session.games, first) : (session.round?.game ?? session.games[0]);
  if (!game) return reject(session, { kind: 'noSuchGame', typed: first });
  const found = findPuzzle(game, named ? second : first);
  return found.ok
    ? startDeal(context, puzzleDeal(game, found.value, session.seed))
    : reject(session, found.reason);
}

/** Whether the word after `puzzle` is a game's name, so that the number is still to come. */
export function namesGame(word = ''): boolean {
  return /^[a-z]/.test(word);
}

export function findPuzzle(game: Game, typed: string): Result<NumberedPuzzle, Reason> {
  const found = /^\d+$/.test(typed) ? coursePuzzles(game)[Number(typed) - 1] : undefined;
  return found ? ok(found) : err({ kind: 'noSuchPuzzle', game, typed });
}

/** The first unsolved puzzle of these games, or the map if there is none. */
export function dealUnsolved(context: Context, games: readonly Game[]): CommandResult {
  const progress = readProgress(context);
  for (const game of games) {
    const found = nextPuzzle(game, progress);
    if (!found) continue;
    const dealt = startDeal(context, puzzleDeal(game, found, context.session.seed));
    // A transcript is replayed without the records that chose this puzzle.
    return { ...dealt, recordAs: `puzzle ${game.info.id} ${found.number}` };
  }
  return { ...showCourse(context, progress), recordAs: 'course' };
}

function showCourse({ session }: Context, progress: Progress): CommandResult {
  return succeed(session, { kind: 'courseShown', progress });
}

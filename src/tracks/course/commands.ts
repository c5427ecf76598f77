// The commands of the course.
import { err, ok, type Result } from '../../base/result.ts';
import type { Game } from '../../games/game.ts';
import type { Progress } from '../../ledger/progress.ts';
import { startDeal } from '../../session/commands/deal.ts';
import { runCommand } from '../../session/commands/lookup.ts';
import { gameNamed } from '../../session/menu-choice.ts';
import type { Reason } from '../../session/reasons.ts';
import {
  type Command,
  type CommandResult,
  type Context,
  type RoundContext,
  readProgress,
  reject,
  succeed,
} from '../../session/session.ts';
import {
  COURSE,
  coursePuzzles,
  isCourseFinished,
  type NumberedPuzzle,
  nextPuzzle,
  puzzleDeal,
} from './puzzles.ts';

export const COURSE_COMMANDS: readonly Command[] = [
  { words: ['course'], about: 'the map of puzzles', takes: 'line', run: course },
  {
    words: ['puzzle'],
    argument: 'N',
    about: 'go to a puzzle',
    takes: (first) => (namesGame(first) ? 2 : 1),
    run: puzzle,
  },
];

/** `course` shows the map, and `course GAME` deals that game's first unsolved puzzle. */
function course(context: Context, typed: string): CommandResult {
  const { session } = context;
  if (typed === '') return showCourse(context, readProgress(context));
  const game = gameNamed(session.games, typed);
  if (!game) return reject(session, { kind: 'noSuchGame', typed });
  if (!game.course) return reject(session, noSuchPuzzle(game, typed));
  return dealUnsolved(context, [game]);
}

/** `puzzle [GAME] N`. The game defaults to the game in play, or else the first game. */
function puzzle(context: Context, typed: string): CommandResult {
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
function namesGame(word = ''): boolean {
  return /^[a-z]/.test(word);
}

export function findPuzzle(game: Game, typed: string): Result<NumberedPuzzle, Reason> {
  const found = /^\d+$/.test(typed) ? coursePuzzles(game)[Number(typed) - 1] : undefined;
  return found ? ok(found) : err(noSuchPuzzle(game, typed));
}

function noSuchPuzzle(game: Game, typed: string): Reason {
  return { kind: 'byTrack', track: COURSE, reason: { game, typed } };
}

/** `next`: the following puzzle. After a game's last puzzle, the first unsolved puzzle. */
export function dealFollowing(context: RoundContext<NumberedPuzzle>): CommandResult {
  const { session, round } = context;
  const following = coursePuzzles(round.game)[round.trackState.number];
  return following
    ? startDeal(context, puzzleDeal(round.game, following, session.seed))
    : dealOnward(context, [round.game, ...session.games]);
}

/** The first unsolved puzzle of these games. Once the course is finished, opens the ladder. */
export function dealOnward(context: Context, games = context.session.games): CommandResult {
  return isCourseFinished(games, readProgress(context)) && games.some((game) => game.ladder)
    ? runCommand(context, 'ladder')
    : dealUnsolved(context, games);
}

/** The first unsolved puzzle of these games, or the map if there is none. */
function dealUnsolved(context: Context, games: readonly Game[]): CommandResult {
  const progress = readProgress(context);
  for (const game of games) {
    const found = nextPuzzle(game, progress);
    if (found) return startDeal(context, puzzleDeal(game, found, context.session.seed));
  }
  return showCourse(context, progress);
}

function showCourse({ session }: Context, progress: Progress): CommandResult {
  return succeed(session, { kind: 'pageShown', track: COURSE, page: progress });
}

import type { Task } from '../../base/task.ts';
import type { Game } from '../../games/game.ts';
import { isOver, isParWithheld, type Round } from '../round.ts';
import {
  type CommandResult,
  type Context,
  type RoundContext,
  reject,
  type Session,
  visibleRound,
} from '../session.ts';
import { coach, coachTakes } from './coach.ts';
import { course, namesGame, puzzle } from './course.ts';
import { calendar, daily } from './daily.ts';
import { changeLevel, changeMode, chooseSeed, playCode, restart } from './deal.ts';
import { ladder } from './ladder.ts';
import { next, reset, share } from './onward.ts';
import { hint, par, redo, solve, undo } from './play.ts';
import {
  back,
  chooseFullscreen,
  chooseLines,
  endSession,
  help,
  listCommands,
  rename,
  showMenu,
} from './player.ts';
import { resume, resumeTakes } from './resume.ts';
import { retry, review, solution } from './review.ts';
import { load, save, showRecords } from './storage.ts';

/** Carries out a command. One that may search or read a file is a task. */
export type Handler<C = Context> = (
  context: C,
  argument: string,
) => CommandResult | Task<CommandResult>;

export interface CommandSpec {
  readonly words: readonly string[];
  /**
   * What follows it: one word, a number if one comes next, the rest of the line as it was typed,
   * or as many words as a function of the first one says.
   */
  readonly takes?:
    | 'word'
    | 'number'
    | 'line'
    | ((first: string | undefined, games: readonly Game[]) => number | 'line');
  /**
   * Whether `--no-assist` refuses it: always, never, or at some point of a round. Choosing a deal
   * helps, and so does showing a seed, as saves and the records do.
   */
  readonly helps: boolean | ((round: Round) => boolean);
  readonly run: Handler;
}

/** Every command that can be typed at a prompt, in the order that `commands` lists them. */
export const COMMANDS = commandTable({
  undo: { words: ['u', 'undo'], helps: true, run: inRound(undo) },
  redo: { words: ['redo'], helps: true, run: inRound(redo) },
  hint: { words: ['hint'], helps: true, run: inRound(hint) },
  par: { words: ['par'], helps: isParWithheld, run: inRound(par) },
  solve: { words: ['solve'], helps: inPlay, run: inRound(solve) },
  solution: { words: ['solution'], takes: 'number', helps: inPlay, run: inRound(solution) },
  coach: { words: ['coach'], takes: coachTakes, helps: true, run: inRound(coach) },
  review: { words: ['review'], takes: 'number', helps: inPlay, run: inRound(review) },
  retry: { words: ['retry'], takes: 'word', helps: true, run: inRound(retry) },
  reset: { words: ['r', 'reset'], helps: false, run: inRound(reset) },
  again: { words: ['again'], helps: true, run: inRound(restart) },
  level: { words: ['level'], takes: 'word', helps: false, run: inRound(changeLevel) },
  mode: { words: ['mode'], takes: 'line', helps: false, run: inRound(changeMode) },
  seed: { words: ['seed'], takes: 'line', helps: true, run: chooseSeed },
  next: { words: ['next'], helps: true, run: next },
  course: { words: ['course'], takes: 'line', helps: true, run: course },
  puzzle: {
    words: ['puzzle'],
    takes: (first) => (namesGame(first) ? 2 : 1),
    helps: true,
    run: puzzle,
  },
  daily: { words: ['daily'], takes: 'line', helps: true, run: daily },
  calendar: { words: ['calendar'], helps: true, run: calendar },
  ladder: { words: ['ladder'], takes: 'line', helps: true, run: ladder },
  code: { words: ['code'], takes: 'word', helps: true, run: playCode },
  share: { words: ['share'], helps: inPlay, run: share },
  menu: { words: ['menu'], helps: false, run: showMenu },
  back: { words: ['back'], helps: false, run: back },
  resume: { words: ['resume'], takes: resumeTakes, helps: true, run: resume },
  save: { words: ['save'], takes: 'line', helps: true, run: save },
  load: { words: ['load'], takes: 'line', helps: true, run: load },
  name: { words: ['name'], takes: 'line', helps: false, run: rename },
  records: { words: ['records'], helps: inPlay, run: showRecords },
  fullscreen: { words: ['fullscreen'], takes: 'line', helps: false, run: chooseFullscreen },
  lines: { words: ['lines'], takes: 'line', helps: false, run: chooseLines },
  help: { words: ['?', 'help'], helps: false, run: help },
  commands: { words: ['commands'], helps: false, run: listCommands },
  exit: { words: ['x', 'q', 'quit', 'exit'], takes: 'line', helps: false, run: endSession },
});

export type CommandName = keyof typeof COMMANDS;

export function findCommand(word: string): CommandSpec | undefined {
  return Object.values(COMMANDS).find(({ words }) => words.includes(word));
}

/** Whether `--no-assist` refuses the command of this word now. */
export function wouldHelp({ noAssist, round }: Session, word: string): boolean {
  const helps = noAssist ? (findCommand(word)?.helps ?? false) : false;
  return typeof helps === 'boolean' ? helps : round !== undefined && helps(round);
}

function inPlay(round: Round): boolean {
  return !isOver(round);
}

/** Refuses the command unless a game is on screen. */
export function inRound(run: Handler<RoundContext>): Handler {
  return (context, argument) => {
    const round = visibleRound(context.session);
    return round
      ? run({ ...context, round }, argument)
      : reject(context.session, { kind: 'noRound' });
  };
}

/** Keeps the names as a type, so that a command with no help text does not compile. */
function commandTable<Name extends string>(
  table: Record<Name, CommandSpec>,
): Record<Name, CommandSpec> {
  return table;
}

import type { Task } from '../../base/task.ts';
import {
  type CommandResult,
  type Context,
  type RoundContext,
  reject,
  visibleRound,
} from '../session.ts';
import { course, namesGame, puzzle } from './course.ts';
import { calendar, daily } from './daily.ts';
import { changeLevel, chooseSeed, newDeal, restart } from './deal.ts';
import { next, share } from './onward.ts';
import { hint, redo, solve, undo } from './play.ts';
import {
  back,
  chooseFullscreen,
  chooseLines,
  endSession,
  help,
  rename,
  showMenu,
} from './player.ts';
import { resume } from './resume.ts';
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
  readonly takes?: 'word' | 'number' | 'line' | ((first?: string) => number);
  readonly run: Handler;
}

/** Every command that can be typed at a prompt, in the order of `help`. */
export const COMMANDS = commandTable({
  undo: { words: ['u', 'undo'], run: inRound(undo) },
  redo: { words: ['redo'], run: inRound(redo) },
  hint: { words: ['hint'], run: inRound(hint) },
  solve: { words: ['solve'], run: inRound(solve) },
  solution: { words: ['solution'], takes: 'number', run: inRound(solution) },
  review: { words: ['review'], takes: 'number', run: inRound(review) },
  retry: { words: ['retry'], takes: 'word', run: inRound(retry) },
  reset: { words: ['r', 'reset'], run: inRound(newDeal) },
  again: { words: ['again'], run: inRound(restart) },
  level: { words: ['level'], takes: 'word', run: inRound(changeLevel) },
  seed: { words: ['seed'], takes: 'line', run: chooseSeed },
  next: { words: ['next'], run: next },
  course: { words: ['course'], takes: 'line', run: course },
  puzzle: { words: ['puzzle'], takes: (first) => (namesGame(first) ? 2 : 1), run: puzzle },
  daily: { words: ['daily'], takes: 'line', run: daily },
  calendar: { words: ['calendar'], run: calendar },
  share: { words: ['share'], run: inRound(share) },
  menu: { words: ['menu'], run: showMenu },
  back: { words: ['back'], run: back },
  resume: { words: ['resume'], run: resume },
  save: { words: ['save'], takes: 'line', run: save },
  load: { words: ['load'], takes: 'line', run: load },
  name: { words: ['name'], takes: 'line', run: rename },
  records: { words: ['records'], run: showRecords },
  fullscreen: { words: ['fullscreen'], takes: 'line', run: chooseFullscreen },
  lines: { words: ['lines'], takes: 'line', run: chooseLines },
  help: { words: ['?', 'help'], run: help },
  exit: { words: ['x', 'q', 'quit', 'exit'], takes: 'line', run: endSession },
});

export type CommandName = keyof typeof COMMANDS;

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

import type { Task } from '../base/task.ts';
import { parseName } from '../games/options.ts';
import { announceRound, startDeal } from './commands/deal.ts';
import {
  changeLevel,
  hint,
  move,
  newDeal,
  redo,
  restart,
  review,
  solve,
  undo,
} from './commands/play.ts';
import { helpView } from './help.ts';
import type { Command } from './parse.ts';
import { duplicateNameError, pendingRecords, type Timestamp } from './round.ts';
import { type Request, reject, type Session, type Step, succeed, visibleRound } from './session.ts';

export const SAVE_FILE = 'matchbox.save';

/** One command, as a pure function: no file, clock or terminal is touched here. */
export function* execute(session: Session, command: Command, time: Timestamp): Task<Step> {
  const round = visibleRound(session);
  switch (command.kind) {
    case 'exit':
      return endSession(session, time);
    case 'help':
      return help(session);
    case 'name':
      return rename(session, command.argument);
    case 'menu':
      return showMenu(session);
    case 'back':
      if (round) return reject(session, "You are in the game. 'undo' takes a move back.");
      return session.round
        ? announceRound(session, session.round)
        : reject(session, 'There is no game to go back to.');
    case 'choice':
      return startDeal(session, { ...command.choice, seed: session.seed }, time);
    case 'records':
    case 'fullscreen':
      return ask(session, { kind: command.kind });
    case 'save':
    case 'load':
      return ask(session, {
        kind: command.kind,
        path: command.argument.replace(/^(["'])(.*)\1$/, '$2') || SAVE_FILE,
      });
  }

  if (!round) return reject(session, 'No game is on. Choose one by its number.');
  const situation = { session, round, time };
  switch (command.kind) {
    case 'move':
      return yield* move(situation, command.move);
    case 'undo':
      return undo(situation);
    case 'redo':
      return redo(situation);
    case 'hint':
      return yield* hint(situation);
    case 'solve':
      return yield* solve(situation);
    case 'review':
      return yield* review(situation);
    case 'reset':
      return newDeal(situation);
    case 'again':
      return restart(situation);
    case 'level':
      return changeLevel(situation, command.argument);
  }
}

/** What is on screen first, and again after the name is given. */
export function initialScreen(session: Session): Step {
  if (session.stage === 'name') return succeed(session, '');
  return session.round ? announceRound(session, session.round) : showMenu(session);
}

/** The end of a session, however it came. A round that was begun is recorded as `quit`. */
export function endSession(session: Session, time: Timestamp): Step {
  const { round, player } = session;
  const records = round ? pendingRecords(round, player, time) : [];
  const left: Session = { ...session, stage: 'left', round: round && { ...round, recorded: true } };
  return { ...succeed(left, 'Goodbye.'), records };
}

function showMenu(session: Session): Step {
  const waiting = session.round && !session.round.history.now.verdict;
  const message = waiting ? "Choose a game, or type 'back' to go on with yours." : 'Choose a game.';
  return succeed({ ...session, stage: 'menu' }, message, { draw: 'menu' });
}

function rename(session: Session, typed: string): Step {
  const asked = session.stage === 'name';
  if (typed === '' && !asked)
    return reject(session, `You are ${session.player}. To change that, type 'name' and a name.`);
  const name = parseName(typed);
  if (!name.ok) return reject(session, name.reason);
  const clash = duplicateNameError(session.round, name.value);
  if (clash) return reject(session, clash);
  const named = { ...session, player: name.value };
  const greeting = `Hello, ${name.value}.`;
  const underWay = session.round?.moved && !session.round.recorded;
  if (!asked)
    return succeed(named, underWay ? `${greeting} This game will count as yours.` : greeting);
  const next = initialScreen({ ...named, stage: 'menu' });
  return { ...next, reply: { ...next.reply, message: `${greeting} ${next.reply.message}` } };
}

function help(session: Session): Step {
  if (session.stage === 'name')
    return succeed(
      session,
      "Type a name for the records, just Enter to be a guest, or 'x' to leave.",
    );
  return succeed(session, '', { detail: helpView(visibleRound(session)) });
}

function ask(session: Session, request: Request): Step {
  return { ...succeed(session, ''), request };
}

import type { Search } from '../base/search.ts';
import { readName } from '../games/settings.ts';
import type { Command } from './commands.ts';
import { showRound, startDeal } from './dealing.ts';
import { helpView } from './help.ts';
import { again, hint, level, move, redo, reset, review, solve, undo } from './playing.ts';
import { namesake, recordsOf, type Time } from './round.ts';
import { type Request, refused, roundShown, type Session, type Step, says } from './session.ts';

export const SAVE_FILE = 'matchbox.save';

/** One command, as a pure function: no file, clock or terminal is touched here. */
export function* step(session: Session, command: Command, time: Time): Search<Step> {
  const round = roundShown(session);
  switch (command.kind) {
    case 'exit':
      return leave(session, time);
    case 'help':
      return help(session);
    case 'name':
      return rename(session, command.argument);
    case 'menu':
      return showMenu(session);
    case 'back':
      if (round) return refused(session, "You are in the game. 'undo' takes a move back.");
      return session.round
        ? showRound(session, session.round)
        : refused(session, 'There is no game to go back to.');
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

  if (!round) return refused(session, 'No game is on. Choose one by its number.');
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
      return reset(situation);
    case 'again':
      return again(situation);
    case 'level':
      return level(situation, command.argument);
  }
}

/** What is on screen first, and again after the name is given. */
export function opening(session: Session): Step {
  if (session.stage === 'name') return says(session, '');
  return session.round ? showRound(session, session.round) : showMenu(session);
}

/** The end of a session, however it came. A round that was begun is recorded as `quit`. */
export function leave(session: Session, time: Time): Step {
  const { round, player } = session;
  const records = round ? recordsOf(round, player, time) : [];
  const left: Session = { ...session, stage: 'left', round: round && { ...round, recorded: true } };
  return { ...says(left, 'Goodbye.'), records };
}

function showMenu(session: Session): Step {
  const waiting = session.round && !session.round.history.now.verdict;
  const message = waiting ? "Choose a game, or type 'back' to go on with yours." : 'Choose a game.';
  return says({ ...session, stage: 'menu' }, message, { draw: 'menu' });
}

function rename(session: Session, typed: string): Step {
  const asked = session.stage === 'name';
  if (typed === '' && !asked)
    return refused(session, `You are ${session.player}. To change that, type 'name' and a name.`);
  const name = readName(typed);
  if (!name.ok) return refused(session, name.reason);
  const clash = namesake(session.round, name.value);
  if (clash) return refused(session, clash);
  const named = { ...session, player: name.value };
  const greeting = `Hello, ${name.value}.`;
  const underWay = session.round?.moved && !session.round.recorded;
  if (!asked)
    return says(named, underWay ? `${greeting} This game will count as yours.` : greeting);
  const next = opening({ ...named, stage: 'menu' });
  return { ...next, reply: { ...next.reply, message: `${greeting} ${next.reply.message}` } };
}

function help(session: Session): Step {
  if (session.stage === 'name')
    return says(session, "Type a name for the records, just Enter to be a guest, or 'x' to leave.");
  return says(session, '', { detail: helpView(roundShown(session)) });
}

function ask(session: Session, request: Request): Step {
  return { ...says(session, ''), request };
}

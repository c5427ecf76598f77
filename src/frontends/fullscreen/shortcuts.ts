import type { Reader } from '../../games/game.ts';
import { wouldHelp } from '../../session/commands/index.ts';
import { SAVE_FILE } from '../../session/commands/storage.ts';
import { hasSetSeed } from '../../session/course.ts';
import { isOver } from '../../session/round.ts';
import { type Session, visibleRound } from '../../session/session.ts';
import type { InputDialog, Shortcut, TextDialog } from './ui-state.ts';

export const EXIT: Shortcut = { key: 'x', word: 'Exit', act: 'x' };
export const MENU: Shortcut = { key: 'm', word: 'Menu', act: 'menu' };

export const COMMAND_PROMPT = textPrompt('Move or command', '', '');

/** Asks before a command that would lose the game in play. */
function confirmation(key: string, word: string, act: string, purpose: string): TextDialog {
  const lines = ['', `Press ${key} ${purpose}, or Esc to play on.`, ''];
  return { kind: 'text', title: 'Leave this game?', lines, top: 0, offer: { key, word, act } };
}

export function confirmReplace(path: string): TextDialog {
  const lines = [
    '',
    `${path} already holds a saved game.`,
    'Press y to replace it, or Esc to keep it.',
    '',
  ];
  const offer = { key: 'y', word: 'Replace', act: 'yes' };
  return { kind: 'text', title: 'Replace this save?', lines, top: 0, offer };
}

export function textPrompt(title: string, prefix: string, defaultValue: string): InputDialog {
  return { kind: 'input', title, prefix, defaultValue, text: '' };
}

export function nameQuestion({ player }: Session): InputDialog {
  return textPrompt('Your name', 'name ', player);
}

/**
 * The commands that make sense now. Those that could lose a game ask first. Keys are read in lower
 * case, so that Caps Lock changes nothing.
 */
export function shortcutsFor(session: Session): Shortcut[] {
  const round = visibleRound(session);
  const over = round && isOver(round);
  const save = textPrompt('Save to the file', 'save ', SAVE_FILE);
  const underWay = round?.moved && !over;
  const confirmLoad = confirmation('y', 'Load', `load ${SAVE_FILE}`, `to load ${SAVE_FILE}`);
  const load = {
    ...textPrompt('Load the file', 'load ', SAVE_FILE),
    confirmDefault: underWay ? confirmLoad : undefined,
  };
  const reset = underWay ? confirmation('r', 'New deal', 'r', 'again for a new deal') : 'r';
  const next = underWay ? confirmation('y', 'Next', 'next', 'for the next one') : 'next';
  const resume = underWay
    ? confirmation('y', 'Resume', 'resume', 'for another unfinished game')
    : 'resume';
  const again = over ? 'again' : confirmation('y', 'Again', 'again', 'to restart this deal');
  const purpose = round?.day ? 'give up your one try and practise' : 'restart this puzzle';
  // In a puzzle a player who is stuck wants the same deal back, not a random one.
  const restart = {
    word: 'Restart',
    act: underWay ? confirmation('r', 'Restart', 'again', `again to ${purpose}`) : 'again',
  };
  const solve = confirmation('y', 'Solve', 'solve', 'to give up and see a solution');
  const offers: readonly (readonly [unknown, Shortcut])[] = [
    [round && !over, { key: 'i', word: 'Hint', act: 'hint' }],
    [over, { key: 'v', word: 'Review', act: 'review' }],
    [round, { key: 'u', word: 'Undo', act: 'undo' }],
    [
      round,
      { key: 'r', ...(round && hasSetSeed(round) ? restart : { word: 'Reset', act: reset }) },
    ],
    [round, MENU],
    [!round && session.round, { key: 'b', word: 'Back', act: 'back' }],
    [round, { key: 'y', word: 'Redo', act: 'redo', about: 'make an undone move again' }],
    [round, { key: 'a', word: 'Again', act: again, about: 'this deal from the start' }],
    [round && !over, { key: 'g', word: 'Solve', act: solve, about: 'give up and see how' }],
    [session.round, { key: 's', word: 'Save', act: save, about: 'keep this game in a file' }],
    [true, { key: '<', word: 'Load', act: load, about: 'go on with a saved game' }],
    [true, { key: 'n', word: 'Name', act: nameQuestion(session), about: round && 'change player' }],
    [true, { key: 'p', word: 'Records', act: 'records', about: round && 'results and bests' }],
    [true, { key: 'z', word: 'Resume', act: resume, about: 'an unfinished game' }],
    [true, { key: '>', word: 'Line mode', act: 'lines', about: round && 'play by typing' }],
    [over, { key: 'w', word: 'Share', act: 'share', about: 'a result to paste' }],
    [round, { key: '+', word: 'Next', act: next, about: 'the next puzzle or level' }],
    [true, { key: '#', word: 'Course', act: 'course', about: 'the map of puzzles' }],
    [!round || over, { key: 'd', word: 'Daily', act: 'daily', about: "today's puzzles" }],
    [true, { key: ':', word: 'Type', act: COMMAND_PROMPT, about: 'any move or command' }],
    [true, { key: 'o', word: 'More', act: { kind: 'commands' } }],
    [true, { key: '?', word: 'Help', act: 'help' }],
    [true, EXIT],
  ];
  return offers.flatMap(([offered, shortcut]) =>
    offered && !wouldHelp(session, shortcut.word.toLowerCase()) ? [shortcut] : [],
  );
}

/** Here a letter is a command, so advice must name keys and not words to type. */
export function keyReader(session: Session): Reader {
  const keyFor = (command: string): string | undefined =>
    shortcutsFor(session).find(({ word }) => word.toLowerCase() === command)?.key;
  return { player: session.player, keyFor };
}

import { hasMistakeToCoach, isSetback } from '../../coach/offer.ts';
import type { Reader } from '../../games/game.ts';
import { capitalise } from '../../games/text.ts';
import { wouldHelp } from '../../session/commands/lookup.ts';
import { SAVE_FILE } from '../../session/commands/storage.ts';
import { isForChild, isOver, isUnfinished, type Round } from '../../session/round.ts';
import { onwardTrack, type Session, trackOf, visibleRound } from '../../session/session.ts';
import type { TrackRules } from '../../session/track.ts';
import { commandsAtEnd, offerEasier } from '../../session/way-on.ts';
import type { Action, InputDialog, Shortcut, TextDialog } from './ui-state.ts';

/** Where a command is offered: in the bar, under More, or only by its key. */
type Place = 'bar' | 'more' | 'key';

interface Offer extends Required<Shortcut> {
  readonly place: Place;
  readonly command: string;
}

/** A command with no place is not offered now. Without an `act`, its key types the command. */
type Row = readonly [
  place: Place | false | undefined,
  key: string,
  word: string,
  command: string,
  about?: string,
  act?: Action,
];

export const EXIT: Shortcut = { key: 'x', word: 'Exit', act: 'x' };
export const MENU: Shortcut = { key: 'm', word: 'Menu', act: 'menu' };

/** The order of the tracks' keys under More. Any other track's key comes last. */
const KEY_ORDER = 'd^cw#';

const BUTTON_WORDS: Readonly<Record<string, string>> = { coach: 'Coach: see why', r: 'New deal' };

/** An easier mode has a button besides these. */
const MAX_BUTTONS = 3;

/** All the commands of a child's game. Each leaves it, and so asks first. */
const CHILD_OFFERS: readonly Offer[] = (
  [
    ['bar', 'm', 'Menu', 'menu'],
    ['bar', 'x', 'Exit', 'x'],
    ['key', 'z', 'Resume', 'resume'],
    ['key', '>', 'Line mode', 'lines'],
  ] as const
).map(([place, key, word, command]) => {
  return { place, key, word, command, about: '', act: { kind: 'leave', word, command } };
});

export interface EndButton {
  readonly word: string;
  readonly command: string;
}

export const COMMAND_PROMPT = textPrompt('Move or command', '', '');

/** Asks before a command that would lose the game in play. */
function confirmation(key: string, word: string, act: string, purpose: string): TextDialog {
  const lines = ['', `Press ${key} ${purpose}, or Esc to play on.`, ''];
  return { kind: 'text', title: 'Leave this game?', lines, top: 0, offer: { key, word, act } };
}

export function textPrompt(title: string, prefix: string, defaultValue: string): InputDialog {
  return { kind: 'input', title, prefix, defaultValue, text: '' };
}

export function nameQuestion({ player }: Session): InputDialog {
  return textPrompt('Your name', 'name ', player);
}

/** The shortcuts that the bar and More list. */
export function shortcutsFor(session: Session): Shortcut[] {
  return offersFor(session).flatMap(({ place, about, ...shortcut }) => {
    if (place === 'key') return [];
    return place === 'more' ? { ...shortcut, about } : shortcut;
  });
}

/** The keys that work without being listed, except in help. */
export function unlistedShortcuts(session: Session): Shortcut[] {
  return offersFor(session).filter(({ place }) => place === 'key');
}

/** In the full screen a letter is a command, so advice names keys and not words to type. */
export function keyReader(session: Session): Reader {
  const keyFor = (wanted: string): string | undefined =>
    offersFor(session).find(({ command }) => command === wanted)?.key;
  return { player: session.player, keyFor };
}

/** The buttons at the end of a round, starting with the command to continue with. */
export function endButtons(session: Session, round: Round): EndButton[] {
  const { button } = onwardTrack(session, round).text.wayOn(round);
  const words: typeof BUTTON_WORDS = { ...BUTTON_WORDS, ...(button && { next: button }) };
  const commands = [...commandsAtEnd(session, round).slice(0, MAX_BUTTONS), ...offerEasier(round)];
  return commands.map((command) => ({
    command,
    word: words[command] ?? capitalise(command.replace(/^mode (.*)/, '$1 game')),
  }));
}

/** The tracks' keys, and the key that shares a card. */
function trackRows({ tracks }: Session, inPlay: TrackRules | undefined): Row[] {
  const rows = tracks
    .flatMap(({ text }) => text.keys?.(inPlay) ?? [])
    .map(
      ({ key, word, command, about, isListed }): Row => [
        isListed ? 'more' : 'key',
        key,
        word,
        command,
        about,
      ],
    );
  const share: Row = ['more', 'w', 'Share', 'share', 'your result, to paste'];
  const rank = ([, key]: Row): number => `${KEY_ORDER}${key}`.indexOf(key);
  return [...rows, share].sort((a, b) => rank(a) - rank(b));
}

/** The commands that make sense now. Keys are in lower case, so that Caps Lock changes nothing. */
function offersFor(session: Session): Offer[] {
  const round = visibleRound(session);
  if (isForChild(round)) return CHILD_OFFERS.filter(({ command }) => !wouldHelp(session, command));
  const over = round && isOver(round);
  const playing = round && !over;
  const underWay = isUnfinished(round);
  const track = round && trackOf(session, round);
  const cost = (round && track?.text.costOfLeaving?.(round)) ?? '';
  const askFirst = (key: string, word: string, act: string, purpose: string): Action =>
    underWay ? confirmation(key, word, act, purpose) : act;
  const again = over
    ? 'again'
    : confirmation('y', 'Again', 'again', `to start this deal again${cost}`);
  const solve = confirmation('y', 'Solve', 'solve', 'to give up and see a solution');
  const isSet = round && track?.hasNamedDeals && track.hasSetSeed(round);
  // In a named deal `r` starts the same deal again, since a random deal would be of no use.
  const reset = isSet
    ? askFirst('r', 'Again', 'again', 'again to start over')
    : askFirst('r', 'New deal', 'r', `again for a new deal${cost}`);
  const next = askFirst('y', 'Next', 'next', `for the next one${cost}`);
  const resume = askFirst('y', 'Resume', 'resume', 'for another unfinished game');
  const save = textPrompt('Save to the file', 'save ', SAVE_FILE);
  const load = {
    ...textPrompt('Load the file', 'load ', SAVE_FILE),
    confirmDefault: underWay
      ? confirmation('y', 'Load', `load ${SAVE_FILE}`, `to load ${SAVE_FILE}`)
      : undefined,
  };
  const offersCoach = round && (over ? hasMistakeToCoach(round) : isSetback(round));
  const moreAtStart = round ? 'key' : 'more';
  const isFreePlay = track && !track.hasNamedDeals;

  // biome-ignore format: a table
  const rows: readonly Row[] = [
    [playing && 'bar', 'i', 'Hint', 'hint'],
    [round?.coach && playing ? 'bar' : undefined, '!', 'Coach off', 'coach off'],
    [round && !(round.coach && playing) && (offersCoach ? 'bar' : 'more'), '!', 'Coach', 'coach', 'find a better move'],
    [over && 'more', 'v', 'Review', 'review', 'every move, on the board'],
    [round && (over ? 'key' : 'bar'), 'u', 'Undo', 'undo'],
    [round && (over ? 'more' : 'bar'), 'a', 'Again', 'again', 'this deal from the start', again],
    [!round && session.round && 'bar', 'b', 'Back', 'back'],
    [round && (over ? 'bar' : 'more'), 'm', 'Menu', 'menu', 'choose another game'],
    [isFreePlay && 'more', 'r', 'New deal', 'reset', 'at the same level', reset],
    [playing && 'more', 'g', 'Solve', 'solve', 'give up and see how', solve],
    ...trackRows(session, track),
    ['more', 'n', 'Name', 'name', 'change player', nameQuestion(session)],
    [moreAtStart, 'p', 'Records', 'records', 'results and bests'],
    [moreAtStart, '>', 'Line mode', 'lines', 'play by typing'],
    ['more', '?', 'Help', 'help', 'the rules, and every key'],
    ['bar', 'o', 'More', 'more', '', { kind: 'commands' }],
    ['bar', 'x', 'Exit', 'x'],
    [round && !isFreePlay && 'key', 'r', 'Again', 'reset', '', reset],
    [round && 'key', 'y', 'Redo', 'redo'],
    [round && 'key', '+', 'Next', 'next', '', next],
    [session.round && 'key', 's', 'Save', 'save', '', save],
    ['key', '<', 'Load', 'load', '', load],
    ['key', 'z', 'Resume', 'resume', '', resume],
    ['key', ':', 'Type', 'type', '', COMMAND_PROMPT],
  ];
  return rows.flatMap(([place, key, word, command, about = '', act = command]) =>
    place && !wouldHelp(session, command) ? { place, key, word, command, about, act } : [],
  );
}

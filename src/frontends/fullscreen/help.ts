import type { StyledLine } from '../../screen/text.ts';
import { type Session, visibleRound } from '../../session/session.ts';
import { commandsView, keyTable, rulesView } from '../text/help.ts';
import { describeRound } from '../text/reply.ts';

const KEYS = [
  ['arrows, h j k l', 'move the cursor; the mouse moves it too'],
  ['Enter, Space, click', 'choose what the cursor is on'],
  ['t, right click', 'turn it, where it can be turned'],
  ['Tab, wheel', 'the next page, or the next game'],
  ['o', 'more commands: redo, again, solve, save, load'],
  ['v', 'review: arrows step, n finds a mistake, Enter retries'],
  [':', 'type any of the moves and commands below'],
  ['x, q', 'exit'],
] as const;

const START_KEYS = [
  ['left, right, Tab, wheel', 'choose a game; so does its number'],
  ['0', 'the home page'],
  ['up, down', 'choose what to do, a level or a mode'],
  ['Enter, Space, click', 'play'],
  ['<', 'load a saved game'],
  ['>', 'leave the full screen, and play by typing'],
  ['x, q', 'exit'],
] as const;

/** The keys, and in a game the line mode's help too. */
export function fullscreenHelp(session: Session, width: number): StyledLine[] {
  const round = visibleRound(session);
  if (!round) return keyTable(START_KEYS);
  return [
    ...keyTable(KEYS),
    '',
    ...rulesView(round, describeRound(round), width),
    '',
    ...commandsView(session),
  ];
}

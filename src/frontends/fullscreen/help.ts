import { sideBySide, wrap } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import { currentState } from '../../session/round.ts';
import { type Session, visibleRound } from '../../session/session.ts';
import { describeRound } from '../text/heading.ts';
import { allCommandsView, keyTable } from '../text/help.ts';
import { shortcutsFor, unlistedShortcuts } from './shortcuts.ts';

const SHORTCUT_COLUMNS = 4;

type Keys = readonly (readonly [key: string, about: string])[];

const KEYS: Keys = [
  ['arrows, h j k l', 'move the cursor; the mouse moves it too'],
  ['Enter, Space, click', 'pick what the cursor is on'],
  ['t, right click', 'turn a tile'],
  ['Tab, wheel', 'the next page'],
  [':', 'type any move or command'],
];

/** The rules of the game in play, every key, and what can be typed. */
export function fullscreenHelp(session: Session, width: number): StyledLine[] {
  const round = visibleRound(session);
  const shortcuts = [...shortcutsFor(session), ...unlistedShortcuts(session)]
    // `:` is explained above, and a command with two keys is listed once.
    .filter(
      ({ key, word }, at, all) => key !== ':' && all.findIndex((one) => one.word === word) === at,
    )
    .map(({ key, word }) => [key, word] as const);
  const rows = Math.ceil(shortcuts.length / SHORTCUT_COLUMNS);
  const columns = Array.from({ length: SHORTCUT_COLUMNS }, (_, at) =>
    keyTable(shortcuts.slice(at * rows, (at + 1) * rows)),
  );
  const keys = [...keyTable(KEYS), '', ...sideBySide(columns)];
  if (!round) return keys;
  return [
    ...wrap(describeRound(session, round), width),
    '',
    ...keys,
    '',
    ...keyTable(round.game.text.moveHelp(currentState(round))),
    '',
    ...allCommandsView(session),
  ];
}

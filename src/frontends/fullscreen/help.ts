import { indent, table } from '../../screen/layout.ts';
import type { Line } from '../../screen/text.ts';

const KEYS = [
  ['arrows, h j k l', 'move the cursor; the mouse moves it too'],
  ['Enter, Space, click', 'choose what the cursor is on'],
  ['t, right click', 'turn it, where it can be turned'],
  ['Tab, wheel', 'the next page, or the next game'],
  ['o', 'more commands: redo, again, solve, save, load'],
  [':', 'type any of the moves and commands below'],
] as const;

/** What goes above line mode's help. */
export function keysHelp(): Line[] {
  const rows = KEYS.map(([text, about]): Line[] => [[{ text, colour: 'cyan' }], about]);
  return [...indent(table(rows, 'll')), ''];
}

import { beside, indent, table, wrap } from '../screen/layout.ts';
import type { Line } from '../screen/text.ts';
import { COMMANDS } from './commands.ts';
import { headline } from './dealing.ts';
import { type Round, stateOf } from './round.ts';

const MENU_HELP =
  "Type a game's number. A level and a mode may follow it: '3 2' is game 3 at level 2, and '3 2 classic' is that under classic rules.";

/** The rules and moves of the game on screen, or the menu's help, and then every command. */
export function helpView(round: Round | undefined): Line[] {
  const own = round
    ? [
        ...wrap(`${headline(round)}\n${round.game.rules(stateOf(round))}`),
        '',
        ...rowsView(round.game.moveHelp),
      ]
    : wrap(MENU_HELP);
  const commands = Object.values(COMMANDS).map((command): [string, string] => {
    const typed = command.words.slice(0, 2).join(', ');
    return ['takes' in command ? `${typed} ${command.takes}` : typed, command.about];
  });
  const half = Math.ceil(commands.length / 2);
  return [
    ...own,
    '',
    ...beside([rowsView(commands.slice(0, half)), rowsView(commands.slice(half))]),
  ];
}

/** What to type or press, beside what it does. */
export function rowsView(rows: readonly (readonly [string, string])[]): Line[] {
  return indent(
    table(
      rows.map(([text, about]) => [[{ text, colour: 'cyan' }], about]),
      'll',
    ),
  );
}

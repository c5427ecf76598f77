import { indent, sideBySide, table, wrap } from '../screen/layout.ts';
import type { StyledLine } from '../screen/text.ts';
import { roundTitle } from './commands/deal.ts';
import { COMMANDS } from './parse.ts';
import { currentState, type Round } from './round.ts';

const MENU_HELP =
  "Type a game's number. A level and a mode may follow it: '3 2' is game 3 at level 2, and '3 2 classic' is that under classic rules.";

/** The rules and moves of the game on screen, or the menu's help, and then every command. */
export function helpView(round: Round | undefined): StyledLine[] {
  const own = round
    ? [
        ...wrap(`${roundTitle(round)}\n${round.game.rules(currentState(round))}`),
        '',
        ...keyTable(round.game.moveHelp),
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
    ...sideBySide([keyTable(commands.slice(0, half)), keyTable(commands.slice(half))]),
  ];
}

/** What to type or press, beside what it does. */
export function keyTable(rows: readonly (readonly [string, string])[]): StyledLine[] {
  return indent(
    table(
      rows.map(([text, about]) => [[{ text, colour: 'cyan' }], about]),
      'll',
    ),
  );
}

import type { Description, Game } from '../../games/game.ts';
import { indent, sideBySide, table, wrap } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import { findCommand } from '../../session/commands/lookup.ts';
import { STANDARD_MODE } from '../../session/menu-choice.ts';
import { currentState } from '../../session/round.ts';
import { type Session, visibleRound } from '../../session/session.ts';
import { COMMON_COMMANDS, menuCommands } from '../commands.ts';
import { describeRound } from './heading.ts';

const MENU_HELP =
  "Type a game's number. A level and a mode may follow it: '3 2' is game 3 at level 2, and '3 2 classic' is that under classic rules.";

/** What `help` says at the prompt that is up. In a game: its rules, moves and commonest commands. */
export function describeHelp(session: Session): Description {
  if (session.stage === 'name') {
    const usual = session.lastPlayer ?? 'a guest';
    return { message: `Type a name for the records, just Enter to be ${usual}, or 'x' to leave.` };
  }
  const round = visibleRound(session);
  const detail = round
    ? [
        ...wrap(describeRound(session, round)),
        '',
        ...keyTable(round.game.text.moveHelp(currentState(round))),
        '',
        ...commandsView(session, COMMON_COMMANDS),
      ]
    : [...wrap(MENU_HELP), '', ...commandsView(session, menuCommands(session))];
  return { message: '', detail };
}

/** A game's levels and modes, each beside what to type for it. */
export function modesView({ info: { levels = [], presets = [], options } }: Game): StyledLine[] {
  const argumentOf = (option?: string): string =>
    options.find(({ name }) => name === option)?.value ?? '';
  return keyTable([
    ...levels.map((about, at) => [`level ${at + 1}`, about] as const),
    ...(presets.length > 0 ? [[`mode ${STANDARD_MODE}`, 'the usual rules'] as const] : []),
    ...presets.map(
      ({ word, about, argument }) => [`mode ${word} ${argumentOf(argument)}`, about] as const,
    ),
  ]);
}

/** Commands in two columns, less those that `--no-assist` always refuses. */
export function commandsView(session: Session, names?: readonly string[]): StyledLine[] {
  const rows = (names?.flatMap((name) => findCommand(session, name) ?? []) ?? session.commands)
    .filter(({ fair, about }) => about && (!session.noAssist || fair))
    .map(({ words, argument = '', about = '' }): [string, string] => [
      `${words.slice(0, 2).join(', ')} ${argument}`.trim(),
      about,
    ]);
  const half = Math.ceil(rows.length / 2);
  return sideBySide([keyTable(rows.slice(0, half)), keyTable(rows.slice(half))]);
}

/** A table of keys or commands, each beside its meaning. */
export function keyTable(rows: readonly (readonly [string, string])[], margin = 2): StyledLine[] {
  const cells = rows.map(([text, about]): StyledLine[] => [[{ text, colour: 'cyan' }], about]);
  return indent(table(cells, 'll'), margin);
}

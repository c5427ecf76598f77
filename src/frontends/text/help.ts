import type { Description, Game } from '../../games/game.ts';
import { indent, sideBySide, table, wrap } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import { findCommand } from '../../session/commands/lookup.ts';
import { STANDARD_MODE } from '../../session/menu-choice.ts';
import { currentState } from '../../session/round.ts';
import { type Session, visibleRound } from '../../session/session.ts';
import { COMMON_COMMANDS, commandGroups, menuCommands } from '../commands.ts';
import { describeRound } from './heading.ts';

type Row = readonly [typed: string, about: string];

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

/** Every command, in groups whose columns line up. */
export function allCommandsView(session: Session): StyledLine[] {
  const groups = commandGroups(session).map(([heading, names]) => ({
    heading,
    ...inColumns(session, names),
  }));
  const lines = sideBySide([
    keyTable(groups.flatMap(({ left }) => left)),
    keyTable(groups.flatMap(({ right }) => right)),
  ]);
  return groups.flatMap(({ heading, left }) => [
    [{ text: heading, bold: true }],
    ...lines.splice(0, left.length),
  ]);
}

function commandsView(session: Session, names: readonly string[]): StyledLine[] {
  const { left, right } = inColumns(session, names);
  return sideBySide([keyTable(left), keyTable(right)]);
}

/** Two columns of equal length, less the commands that `--no-assist` always refuses. */
function inColumns(session: Session, names: readonly string[]): { left: Row[]; right: Row[] } {
  const rows = names
    .flatMap((name) => findCommand(session, name) ?? [])
    .filter(({ fair }) => !session.noAssist || fair)
    .flatMap(({ words, argument = '', about }): Row[] =>
      about ? [[`${words.slice(0, 2).join(', ')} ${argument}`.trim(), about]] : [],
    );
  const left = rows.splice(0, Math.ceil(rows.length / 2));
  return { left, right: left.map((_, at) => rows[at] ?? ['', '']) };
}

/** A table of keys or commands, each beside its meaning. */
export function keyTable(rows: readonly Row[], margin = 2): StyledLine[] {
  const cells = rows.map(([text, about]): StyledLine[] => [[{ text, colour: 'cyan' }], about]);
  return indent(table(cells, 'll'), margin);
}

import type { Game } from '../../games/game.ts';
import { indent, sideBySide, table, wrap } from '../../screen/layout.ts';
import { COLUMNS, type StyledLine } from '../../screen/text.ts';
import { COMMANDS, type CommandName } from '../../session/commands/index.ts';

const MENU_HELP =
  "Type a game's number. A level and a mode may follow it: '3 2' is game 3 at level 2, and '3 2 classic' is that under classic rules.";

/** What each command does, and what follows it. */
const COMMAND_HELP: Readonly<Record<CommandName, readonly [about: string, argument?: string]>> = {
  undo: ['take a move back'],
  redo: ['make it again'],
  hint: ['name a best move'],
  par: ['the result to aim for'],
  solve: ['give up and see how'],
  solution: ['step through that', 'N'],
  review: ['see what went wrong', '[N]'],
  retry: ['play on from move N', 'N'],
  reset: ['a new deal'],
  again: ['restart this deal'],
  level: ['go to a level', 'N'],
  seed: ['deal this seed', 'TEXT'],
  next: ['next puzzle or level'],
  course: ['the map of puzzles'],
  puzzle: ['go to a puzzle', 'N'],
  daily: ["today's puzzles"],
  calendar: ['your daily streak'],
  share: ['a result to paste'],
  menu: ['choose a game'],
  back: ['leave the menu'],
  resume: ['an unfinished game'],
  save: ['save this game', '[FILE]'],
  load: ['go on with a save', '[FILE]'],
  name: ['change player', 'NAME'],
  records: ['results and bests'],
  fullscreen: ['use mouse and arrows'],
  lines: ['leave the full screen'],
  help: ['show this'],
  exit: ['leave Matchbox'],
};

/** The rules and moves of a game, or else the menu's help, and then every command. */
export function helpView(
  noAssist: boolean,
  game?: Game,
  rules = MENU_HELP,
  width = COLUMNS,
): StyledLine[] {
  const offered = Object.entries(COMMANDS).filter(([, { helps }]) => !noAssist || helps !== true);
  const commands = offered.map(([name, { words }]): [string, string] => {
    const [about, argument = ''] = COMMAND_HELP[name as CommandName];
    return [`${words.slice(0, 2).join(', ')} ${argument}`.trim(), about];
  });
  const half = Math.ceil(commands.length / 2);
  return [
    ...wrap(rules, width),
    ...(game ? ['', ...keyTable(game.info.moveHelp)] : []),
    '',
    ...sideBySide([keyTable(commands.slice(0, half)), keyTable(commands.slice(half))]),
  ];
}

/** What to type or press, beside what it does. */
export function keyTable(rows: readonly (readonly [string, string])[], margin = 2): StyledLine[] {
  const cells = rows.map(([text, about]): StyledLine[] => [[{ text, colour: 'cyan' }], about]);
  return indent(table(cells, 'll'), margin);
}

import type { Game, GameInfo } from '../../games/game.ts';
import { indent, sideBySide, table, wrap } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import { COMMANDS, type CommandName } from '../../session/commands/index.ts';
import { STANDARD_MODE } from '../../session/menu-choice.ts';
import { currentState, type Round } from '../../session/round.ts';
import type { Session } from '../../session/session.ts';

const MENU_HELP =
  "Type a game's number. A level and a mode may follow it: '3 2' is game 3 at level 2, and '3 2 classic' is that under classic rules.";

/** What each command does, and what follows it. */
const COMMAND_HELP: Readonly<Record<CommandName, readonly [about: string, argument?: string]>> = {
  undo: ['take a move back'],
  redo: ['make it again'],
  hint: ['name a best move'],
  par: ['the result to aim for'],
  solve: ['give up and see how'],
  solution: ['step through it', 'N'],
  coach: ['find a better move', '[off]'],
  review: ['see what went wrong', '[N]'],
  retry: ['play on from move N', 'N'],
  reset: ['a new deal'],
  again: ['start this deal over'],
  level: ['go to a level', '[N]'],
  mode: ['other ways to play', '[MODE]'],
  seed: ['deal this seed', 'TEXT'],
  next: ['next puzzle or level'],
  course: ['the map of puzzles'],
  puzzle: ['go to a puzzle', 'N'],
  daily: ["today's puzzles"],
  calendar: ['your daily streak'],
  ladder: ['endless rated puzzles'],
  code: ["a friend's puzzle", 'CODE'],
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
  help: ['the rules and moves'],
  commands: ['list every command'],
  exit: ['leave Matchbox'],
};

/** Those that `help` has room for under a game's rules, in a window of 24 rows. */
const COMMON_COMMANDS: readonly CommandName[] = [
  'undo',
  'hint',
  'coach',
  'solve',
  'again',
  'reset',
  'level',
  'mode',
  'menu',
  'commands',
  'exit',
];

const MENU_COMMANDS: readonly CommandName[] = [
  'daily',
  'calendar',
  'share',
  'course',
  'ladder',
  'resume',
  'name',
  'records',
  'commands',
  'exit',
];

/** A game's rules and moves, and the commonest commands. */
export function gameHelp(round: Round, rules: string, session: Session): StyledLine[] {
  return [
    ...wrap(rules),
    '',
    ...keyTable(moveHelpOf(round)),
    '',
    ...commandsView(session, COMMON_COMMANDS),
  ];
}

export function menuHelp(session: Session): StyledLine[] {
  return [...wrap(MENU_HELP), '', ...commandsView(session, MENU_COMMANDS)];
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

export function moveHelpOf(round: Round): GameInfo['moveHelp'] {
  return round.game.text.moveHelp?.(currentState(round)) ?? round.game.info.moveHelp;
}

/** Commands in two columns, less those that `--no-assist` always refuses. */
export function commandsView(
  { noAssist }: Session,
  names: readonly CommandName[] = Object.keys(COMMANDS) as CommandName[],
): StyledLine[] {
  const rows = names
    .filter((name) => !noAssist || COMMANDS[name].helps !== true)
    .map((name): [string, string] => {
      const [about, argument = ''] = COMMAND_HELP[name];
      return [`${COMMANDS[name].words.slice(0, 2).join(', ')} ${argument}`.trim(), about];
    });
  const half = Math.ceil(rows.length / 2);
  return sideBySide([keyTable(rows.slice(0, half)), keyTable(rows.slice(half))]);
}

/** What to type or press, beside what it does. */
export function keyTable(rows: readonly (readonly [string, string])[], margin = 2): StyledLine[] {
  const cells = rows.map(([text, about]): StyledLine[] => [[{ text, colour: 'cyan' }], about]);
  return indent(table(cells, 'll'), margin);
}

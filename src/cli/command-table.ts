// Every command line that Matchbox takes. Parsing, help and completion all read this table.
import type { Game } from '../games/game.ts';
import { gridmatch } from '../games/gridmatch/game.ts';
import type { OptionSpec, RawOptions } from '../games/options.ts';
import { GAMES } from '../games/registry.ts';
import type { Tool } from '../workbench/tool.ts';
import type { Command, RunCommand } from './command.ts';
import { play } from './commands/play.ts';
import {
  COMMON_FLAGS,
  INTERACTIVE_FLAG,
  JSON_FLAG,
  OPENING_FLAGS,
  PLAY_FLAGS,
  PUZZLE_FLAG,
  RECORDS_FLAG,
  SCRIPT_FLAGS,
} from './flags.ts';

/** The commands that a word names. A new command goes at the end: see `parseArguments`. */
export const COMMANDS: readonly Command[] = [
  ...GAMES.map(gameCommand),
  {
    name: 'records',
    operands: '[NAME]',
    summary: 'best results and statistics',
    about: "Shows each player's games, wins, time, streaks and bests.",
    options: [
      RECORDS_FLAG,
      INTERACTIVE_FLAG,
      JSON_FLAG,
      { name: 'csv', about: 'print every game, for a spreadsheet' },
    ],
    examples: [
      ['matchbox records', 'everyone'],
      ['matchbox records Ann', 'one player, with a chart of recent games'],
      ['matchbox records --csv > games.csv', 'every game, for a spreadsheet'],
    ],
    load: async () => (await import('./commands/records.ts')).showRecords,
  },
  {
    name: 'solve',
    operands: 'FILE...',
    summary: 'solve GridMatch boards',
    about:
      'Finds the best moves for each GridMatch board in the files, and says whether they are proven best.',
    options: [
      {
        name: 'rules',
        value: 'RULES',
        about: 'standard (fewest squares left) or samegame (top score)',
      },
      {
        name: 'time',
        value: 'SECONDS',
        about: 'search each board this long, unless it is proven sooner',
      },
      { name: 'work', value: 'N', about: 'search N positions a board; the answers repeat exactly' },
      { name: 'seed', value: 'TEXT', about: 'vary the search' },
      {
        name: 'best',
        value: 'FILE',
        about: 'start from the lines in FILE, and keep the best there',
      },
      {
        name: 'threads',
        value: 'N',
        about: 'how many threads to use (usually one for each core)',
      },
      JSON_FLAG,
    ],
    examples: [
      ['matchbox solve boards.txt', 'fewest squares left'],
      ['matchbox solve - --json', 'read standard input'],
      ['matchbox solve b.txt --rules samegame', 'the highest score'],
    ],
    load: async () => runTool((await import('../workbench/solve/command.ts')).solveBoards),
  },
  {
    name: 'completion',
    operands: '[SHELL]',
    operandChoices: ['bash', 'zsh'],
    summary: 'print a completion script for bash or zsh',
    about: 'Prints a script that completes commands and options with the Tab key.',
    options: [],
    examples: [['eval "$(matchbox completion)"', 'put this in ~/.bashrc or ~/.zshrc']],
    load: async () => (await import('./commands/completion.ts')).printScript,
  },
  {
    name: 'deal',
    summary: 'print GridMatch boards to solve',
    about: 'Prints a file of GridMatch boards. A comment above each gives its seed.',
    options: [
      { name: 'count', value: 'N', about: 'how many boards (usually 1)' },
      { name: 'seed', value: 'TEXT', about: 'the same seed gives the same boards' },
      ...gridmatch.info.options.filter(({ name, isBoardFile }) => !isBoardFile && name !== 'code'),
    ],
    examples: [
      ['matchbox deal --count 20 > boards.txt', 'twenty new boards'],
      ['matchbox deal | matchbox solve -', 'deal a board and solve it'],
    ],
    load: async () => runTool((await import('../workbench/deal/command.ts')).dealBoards),
  },
  {
    name: 'verify',
    operands: 'BOARDS SOLUTIONS',
    summary: 'grade solutions to GridMatch boards',
    about:
      'Replays a solution for each board, and exits with 1 unless all are legal and play to the end.',
    options: [
      { name: 'rules', value: 'RULES', about: 'standard, or samegame' },
      {
        name: 'notation',
        value: 'KIND',
        about: 'square (c5), or xy: column, then row from the bottom',
      },
      JSON_FLAG,
    ],
    examples: [
      ['matchbox verify boards.txt answers.txt', 'moves, or the output of solve'],
      ['matchbox verify boards.txt - --json', 'answers from standard input'],
    ],
    load: async () => runTool((await import('../workbench/verify/command.ts')).verifySolutions),
  },
  {
    name: 'resume',
    operands: '[CHOICE]',
    operandChoices: ['list', ...GAMES.map(({ info }) => info.id)],
    summary: 'go on with an unfinished game',
    about: 'Goes on with the latest unfinished game, or with one chosen by its game or number.',
    options: OPENING_FLAGS.filter(({ name }) => name !== 'seed' && name !== 'no-records'),
    examples: [
      ['matchbox resume', "the last player's game"],
      ['matchbox resume --name Ann', "Ann's game"],
      ['matchbox resume list', 'choose among them all'],
    ],
    load: async () => (await import('./commands/openings.ts')).openResume,
  },
  {
    name: 'course',
    operands: '[GAME]',
    operandChoices: GAMES.map(({ info }) => info.id),
    summary: 'the map of 100 puzzles, and your stars',
    about: "Shows the course's map, or with a game plays its first unsolved puzzle.",
    options: OPENING_FLAGS,
    examples: [
      ['matchbox course', 'every chapter and its stars'],
      ['matchbox course colourcode', 'go on with Colour Code'],
    ],
    load: async () => (await import('./commands/openings.ts')).openCourse,
  },
  {
    name: 'daily',
    operands: '[GAME]',
    operandChoices: GAMES.map(({ info }) => info.id),
    summary: "today's three puzzles",
    about: "Plays today's puzzles, the first unplayed one first. The first try counts.",
    options: [{ name: 'date', value: 'YYYY-MM-DD', about: 'an earlier day' }, ...OPENING_FLAGS],
    examples: [
      ['matchbox daily', "today's puzzles"],
      ['matchbox daily memory --date 2026-01-01', 'one puzzle of an earlier day'],
    ],
    load: async () => (await import('./commands/openings.ts')).openDaily,
  },
  {
    name: 'rank',
    operands: '[RECORDS...]',
    summary: 'who did best on a deal',
    about: "Ranks everyone's first try at a deal, from one records file or many.",
    options: [
      { name: 'seed', value: 'TEXT', about: 'the deals of this seed' },
      { name: 'daily', about: "today's deals" },
      { name: 'date', value: 'YYYY-MM-DD', about: "an earlier day's deals" },
      RECORDS_FLAG,
      INTERACTIVE_FLAG,
      JSON_FLAG,
    ],
    examples: [
      ['matchbox rank --daily', "today's results"],
      ['matchbox rank --seed 7 ann.txt bob.txt', 'one seed, over two records files'],
    ],
    load: async () => runTool((await import('../workbench/rank/command.ts')).showRanking),
  },
  {
    name: 'make',
    operands: 'GAME PUZZLE...',
    summary: 'make a puzzle to send to a friend',
    about:
      "Checks and rates a GridMatch board from a file, or a Colour Code picture from tiles of 'matchbox colourcode --tiles', bottom first. Prints the command that plays it.",
    options: [
      { name: 'rules', value: 'RULES', about: 'for a board: standard, or samegame' },
      JSON_FLAG,
    ],
    examples: [
      ['matchbox make colourcode tee/180 disc', 'a disc on an upturned tee'],
      ['matchbox make gridmatch board.txt', 'a row of symbols on each line'],
    ],
    load: async () => (await import('./commands/make.ts')).makePuzzle,
  },
  {
    name: 'ladder',
    operands: '[GAME]',
    operandChoices: GAMES.filter(({ ladder }) => ladder).map(({ info }) => info.id),
    summary: 'endless puzzles that follow your rating',
    about:
      'Deals your next rated puzzle, or goes on with an unfinished one. A clean win raises your rating.',
    options: OPENING_FLAGS,
    examples: [
      ['matchbox ladder', 'the ladder that you last climbed'],
      ['matchbox ladder colourcode', "Colour Code's ladder"],
    ],
    load: async () => (await import('./commands/openings.ts')).openLadder,
  },
  {
    name: 'share',
    summary: "your card for today's puzzles, to paste",
    about: "Prints a card of how the day's puzzles went. It gives no answer away.",
    options: [
      { name: 'date', value: 'YYYY-MM-DD', about: 'an earlier day' },
      ...PLAY_FLAGS.filter(({ name }) =>
        ['name', 'records', 'interactive', 'ascii'].includes(name),
      ),
    ],
    examples: [
      ['matchbox share', "the last player's card"],
      ['matchbox share --name Ann --ascii', "Ann's, with no emoji"],
    ],
    load: async () => (await import('./commands/share.ts')).showCard,
  },
];

/** `matchbox` with no command. */
export const MENU: Command = {
  name: '',
  summary: 'choose a game from the menu',
  about: 'Matchbox: puzzle games for the terminal.',
  options: PLAY_FLAGS,
  examples: [
    ['matchbox', 'choose a game from the menu'],
    ['matchbox --fullscreen', 'play with the mouse, in colour'],
    ['matchbox daily', "play today's puzzles"],
    ['matchbox memory --rules gentle', 'a game for a child'],
    ['matchbox records Ann', "see Ann's results"],
  ],
  load: loadPlay,
};

/** Chosen by `--script`, not by a word. A move list also takes a game and its options. */
export const SCRIPT: Command = {
  name: '--script',
  operands: 'PATH...',
  summary: 'check transcripts, or play a move list',
  about: 'Replays transcripts and compares their output, or plays a list of moves.',
  options: SCRIPT_FLAGS,
  examples: [
    ['matchbox --script tests', 'check every *.transcript in a folder'],
    ['matchbox --script tests --update', 'accept the new output'],
    ['matchbox --record new.transcript', 'play, and write a transcript'],
    ['matchbox memory --script moves.txt', 'play a move list and print it'],
  ],
  load: async () => (await import('./commands/script.ts')).runScripts,
};

export function findCommand(word: string | undefined): Command | undefined {
  const typed = word?.toLowerCase() ?? '';
  return COMMANDS.find(({ name, aliases }) => name === typed || aliases?.includes(typed));
}

/** The options of every command. A name comes once for each command that has it. */
export function allFlags(): OptionSpec[] {
  return [...COMMON_FLAGS, ...[MENU, SCRIPT, ...COMMANDS].flatMap(({ options }) => options)];
}

function gameCommand(game: Game): Command {
  const { id, aliases, title, summary, options, presets = [] } = game.info;
  const typed = (settings: RawOptions): string =>
    Object.entries(settings)
      .map(([name, value]) => (value === 'yes' ? `--${name}` : `--${name} ${value}`))
      .join(' ');
  return {
    name: id,
    aliases,
    summary,
    about: `${title}: ${summary}.`,
    options: [...options, ...(game.course ? [PUZZLE_FLAG] : []), ...PLAY_FLAGS],
    examples: [
      [`matchbox ${id}`, 'a new deal'],
      [`matchbox ${id} --seed 7`, 'the same deal every time'],
      ...presets
        .filter(({ settings }) => Object.keys(settings).length === 1)
        .map(({ settings, about }) => [`matchbox ${id} ${typed(settings)}`, about] as const),
    ],
    game,
    load: loadPlay,
  };
}

/** Nearly every run plays, so this one command is part of the start. */
async function loadPlay(): Promise<RunCommand> {
  return ({ target, flags }, world, program) => play(target, flags, world, program);
}

function runTool(tool: Tool): RunCommand {
  return async (parsed, world) =>
    tool((await import('./tool-call.ts')).toolCall(parsed, world), world);
}

import type { Game } from '../games/game.ts';
import type { OptionSpec } from '../games/options.ts';
import { GAMES } from '../games/registry.ts';
import { indent, table, wrap } from '../screen/layout.ts';
import { COLUMNS, type StyledLine } from '../screen/text.ts';
import type { ParsedArguments } from './arguments.ts';
import { COMMON_FLAGS, PLAY_FLAGS, SCRIPT_FLAGS, SUBCOMMANDS } from './flags.ts';

type Rows = readonly (readonly [string, string])[];

interface Page {
  readonly about: string;
  readonly examples: Rows;
  readonly sections: readonly (readonly [title: string, rows: Rows])[];
}

/** The `--help` page for a command line. Each leads with examples. */
export function helpFor({ target, flags }: ParsedArguments): StyledLine[] {
  const page =
    typeof target === 'object'
      ? gamePage(target)
      : pageOf(target ?? (flags.script === undefined ? 'matchbox' : 'script'));
  const sections = [['Examples', page.examples] as const, ...page.sections].filter(
    ([, rows]) => rows.length > 0,
  );
  return [
    ...wrap(page.about),
    ...sections.flatMap(([title, rows]) => [
      '',
      [{ text: `${title}:`, bold: true }],
      ...rowsView(rows),
    ]),
  ];
}

function pageOf(name: 'matchbox' | 'script' | keyof typeof SUBCOMMANDS): Page {
  switch (name) {
    case 'matchbox':
      return {
        about: 'Matchbox: puzzle games for the terminal.',
        examples: [
          ['matchbox', 'choose a game from the menu'],
          ['matchbox --fullscreen', 'play with the mouse, in colour'],
          [`matchbox ${GAMES[0]?.id} --daily`, "play today's deal"],
          ['matchbox records Ann', "see Ann's results"],
          ['matchbox solve boards.txt', 'find and prove the best moves'],
          ['matchbox --script tests', 'check the transcripts in a folder'],
        ],
        sections: [
          ['Games', GAMES.map(({ id, summary }) => [id, summary])],
          [
            'Commands',
            [
              ['records [NAME]', 'best results and statistics'],
              ['solve FILE...', 'solve GridMatch boards'],
              ['completion', 'print a tab-completion script for bash or zsh'],
            ],
          ],
          ['Options', rowsOf([...PLAY_FLAGS, ...SCRIPT_FLAGS, ...COMMON_FLAGS])],
        ],
      };
    case 'script':
      return {
        about: 'Replays transcripts and compares their output, or plays a list of moves.',
        examples: [
          ['matchbox --script tests', 'check every *.transcript in a folder'],
          ['matchbox --script tests --update', 'accept the new output'],
          [`matchbox ${GAMES[0]?.id} --script moves.txt`, 'play a move list and print it'],
        ],
        sections: [['Options', rowsOf(SCRIPT_FLAGS)]],
      };
    case 'records':
      return {
        about: "Shows each player's games, wins, time, streaks and bests.",
        examples: [
          ['matchbox records', 'everyone'],
          ['matchbox records Ann', 'one player, with a chart of recent games'],
          ['matchbox records --csv > games.csv', 'every game, for a spreadsheet'],
        ],
        sections: [['Options', rowsOf(SUBCOMMANDS.records)]],
      };
    case 'solve':
      return {
        about:
          'Finds the best moves for each GridMatch board in the files, and says whether they are proven best.',
        examples: [
          ['matchbox solve boards.txt', 'fewest squares left'],
          ['matchbox solve - --json', 'read standard input'],
          ['matchbox solve big.txt --rules samegame --time 10', 'the highest score'],
        ],
        sections: [['Options', rowsOf(SUBCOMMANDS.solve)]],
      };
    case 'completion':
      return {
        about: 'Prints a script that completes games and options with the Tab key.',
        examples: [
          ['eval "$(matchbox completion)"', 'put this in ~/.bashrc, or in ~/.zshrc after compinit'],
        ],
        sections: [],
      };
  }
}

function gamePage({ id, title, summary, levels = [], modes = [], options, moveHelp }: Game): Page {
  const typed = (settings: object): string =>
    Object.entries(settings)
      .map(([name, value]) => (value === 'yes' ? `--${name}` : `--${name} ${value}`))
      .join(' ');
  return {
    about: `${title}: ${summary}.`,
    examples: [
      [`matchbox ${id}`, 'a new deal'],
      [`matchbox ${id} --seed 7`, 'the same deal every time'],
      ...modes
        .slice(0, 2)
        .map(({ settings, about }): [string, string] => [
          `matchbox ${id} ${typed(settings)}`,
          about,
        ]),
    ],
    sections: [
      ['Moves', moveHelp],
      ['Levels', levels.map((about, at) => [`--level ${at + 1}`, about])],
      [`${title} options`, rowsOf(options)],
      ['Options of every game', rowsOf(PLAY_FLAGS)],
    ],
  };
}

function rowsOf(options: readonly OptionSpec[]): Rows {
  return options.map(({ name, value, about }) => [
    value ? `--${name} ${value}` : `--${name}`,
    about,
  ]);
}

function rowsView(rows: Rows): StyledLine[] {
  const room = COLUMNS - 4 - Math.max(...rows.map(([typed]) => typed.length));
  return indent(
    table(
      rows.flatMap(([typed, about]) =>
        wrap(about, room).map((line, at) => [at === 0 ? typed : '', line]),
      ),
      'll',
    ),
  );
}

import yargs, { type Argv } from 'yargs';
import type { OptionSpec } from '../games/options.ts';
import { indent, table } from '../screen/layout.ts';
import { COLUMNS, type StyledLine } from '../screen/text.ts';
import type { Command } from './command.ts';
import { COMMANDS, findCommand, MENU, SCRIPT } from './command-table.ts';
import { COMMON_FLAGS, PLAY_FLAGS } from './flags.ts';

const HEADINGS = {
  players: 'For players:',
  contests: 'For contests:',
  programs: 'For scripts and programs:',
  tests: 'For tests:',
};

const GROUPS = {
  'More to play:': ['course', 'daily', 'ladder', 'resume'],
  'Results and friends:': ['records', 'share', 'make', 'rank'],
  'The workbench:': ['solve', 'deal', 'verify'],
  'For your shell:': ['completion'],
};

/** A command's `--help`, laid out in parts because yargs would put the examples last. */
export async function helpFor(command: Command): Promise<StyledLine[]> {
  const { about, examples, game } = command;
  const top = createYargs().usage(`${about}\n\nUsage: matchbox ${usageOf(command)}`);
  for (const [line, meaning] of examples) top.example(line, meaning);
  const moves = game ? ['', 'Moves:', ...indent(table(game.text.moveHelp(), 'll'))] : [];
  const page = [
    ...(await linesOf(top)),
    ...moves,
    ...(command === MENU ? commandList() : []),
    '',
    ...(await linesOf(reference(command))),
  ];
  return page.map((line) =>
    typeof line === 'string' && /^\w.*:$/.test(line) ? [{ text: line, bold: true }] : line,
  );
}

/** A yargs with no options of its own, whose text is the same in any locale and window. */
export function createYargs(): Argv {
  return yargs([])
    .scriptName('matchbox')
    .locale('en')
    .wrap(COLUMNS)
    .help(false)
    .version(false)
    .exitProcess(false)
    .parserConfiguration({ 'boolean-negation': false, 'camel-case-expansion': false });
}

function usageOf(command: Command): string {
  return [command === MENU ? '[COMMAND]' : command.name, command.operands, '[OPTIONS]']
    .filter(Boolean)
    .join(' ');
}

/** The subcommands under their headings. The games, and any that no group names, come first. */
function commandList(): StyledLine[] {
  const grouped = Object.values(GROUPS).flat();
  const others = COMMANDS.map(({ name }) => name).filter((name) => !grouped.includes(name));
  const groups = Object.entries({ 'Games:': others, ...GROUPS });
  const commands = groups.flatMap(([, names]) => names.flatMap((name) => findCommand(name) ?? []));
  const rows = commands.map(({ name, operands = '', summary }) => [
    `matchbox ${name} ${operands}`.trim(),
    summary,
  ]);
  const lines = indent(table(rows, 'll'));
  return groups.flatMap(([heading, names]) => ['', heading, ...lines.splice(0, names.length)]);
}

/** The lists of options. */
function reference(command: Command): Argv {
  const page = createYargs().usage(null as never);
  const list = (heading: string, options: readonly OptionSpec[]): void => {
    for (const { name, value, about } of options)
      page.option(value ? `${name} ${value}` : name, { describe: about, group: heading });
  };
  const listByAudience = (options: readonly OptionSpec[]): void => {
    for (const [wanted, heading] of Object.entries(HEADINGS))
      list(
        heading,
        options.filter(({ audience = 'players' }) => audience === wanted),
      );
  };
  const { game, options } = command;
  if (command === MENU) {
    listByAudience([...options, ...SCRIPT.options, ...COMMON_FLAGS]);
  } else if (game) {
    const levels = game.info.levels ?? [];
    list(
      'Levels:',
      levels.map((about, at) => ({ name: 'level', value: String(at + 1), about })),
    );
    list(`${game.info.title} options:`, game.info.options);
    listByAudience(PLAY_FLAGS);
  } else if (options.some(({ name }) => name === 'fullscreen')) {
    listByAudience(options);
  } else {
    list('Options:', options.length > 0 ? options : COMMON_FLAGS);
  }
  return page;
}

async function linesOf(page: Argv): Promise<string[]> {
  return (await page.getHelp()).split('\n');
}

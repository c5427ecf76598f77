import type { Argv } from 'yargs';
import type { OptionSpec } from '../games/options.ts';
import { EXIT_CODE } from '../io/exit-code.ts';
import type { World } from '../io/world.ts';
import { render } from '../screen/render.ts';
import { allFlags, COMMANDS, findCommand, MENU, SCRIPT } from './command-table.ts';
import { COMMON_FLAGS } from './flags.ts';
import { createYargs } from './help.ts';

/** Prints the completions of the last word. If there are none, the shell offers files. */
export async function printCompletions(line: readonly string[], world: World): Promise<number> {
  const before = line.slice(1, -1);
  const current = line.slice(1).at(-1) ?? '';
  const words = (await candidates(before, current)).filter((word) => word.startsWith(current));
  world.output.write(render(words, false));
  return EXIT_CODE.ok;
}

async function candidates(before: readonly string[], current: string): Promise<readonly string[]> {
  const command = before.map(findCommand).find((found) => found) ?? MENU;
  const previous = [...command.options, ...allFlags()].find(
    ({ name }) => `--${name}` === before.at(-1),
  );
  if (previous?.value) return [];
  const isOption = current.startsWith('-');
  if (!isOption && before.includes(SCRIPT.name)) return [];
  if (!isOption && command !== MENU) return command.operandChoices ?? [];

  const completer = createYargs();
  if (isOption) {
    const plays = command === MENU || command.game;
    addOptions(completer, [...command.options, ...(plays ? SCRIPT.options : []), ...COMMON_FLAGS]);
  } else {
    for (const { name, summary } of COMMANDS) completer.command(name, summary);
  }
  // Given `--no-`, yargs would look for negated options, so ask for every option.
  const found = await completer.getCompletion([...before, isOption ? '--' : current]);
  // Where $SHELL is zsh or fish, yargs adds a description to each word.
  return found.map((word) => word.replace(/[:\t].*/, ''));
}

function addOptions(completer: Argv, options: readonly OptionSpec[]): void {
  for (const { name, value } of options)
    completer.option(name, { type: value ? 'string' : 'boolean' });
}

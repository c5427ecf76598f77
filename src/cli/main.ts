import manifest from '../../package.json' with { type: 'json' };
import { EXIT_CODE, finalExitCode, runtimeError, usageError } from '../io/exit-code.ts';
import { printError, type World } from '../io/world.ts';
import { render } from '../screen/render.ts';
import type { StyledLine } from '../screen/text.ts';
import { parseArguments } from './arguments.ts';
import { usesColour } from './environment.ts';
import { COMPLETION_REQUEST } from './flags.ts';

/** The whole program: arguments and a world in, an exit status out. */
export async function main(args: readonly string[], world: World): Promise<number> {
  try {
    return finalExitCode(world, await dispatch(args, world));
  } catch (error) {
    return reportCrash(world, error);
  } finally {
    world.input.release();
  }
}

/** Reports a fault of our own, with no stack trace. */
export function reportCrash(world: World, error: unknown): number {
  if ((error as NodeJS.ErrnoException | undefined)?.syscall === 'uv_cwd')
    return runtimeError(world, 'The current folder has been deleted. Change to one that exists.');
  const cause = error instanceof Error ? error.message : String(error);
  return runtimeError(
    world,
    `This is a fault in Matchbox: ${cause}\nA game played with --record FILE makes a file that shows it.`,
  );
}

/** Modules that a game does not need are imported on demand, to keep the start quick. */
async function dispatch(args: readonly string[], world: World): Promise<number> {
  if (args[0] === COMPLETION_REQUEST)
    return (await import('./completion.ts')).printCompletions(args.slice(1), world);
  const parsed = await parseArguments(args);
  if (!parsed.ok) return usageError(world, parsed.reason);
  const invocation = parsed.value;
  const { command, flags } = invocation;
  const print = (lines: readonly StyledLine[]): number => {
    world.output.write(render(lines, usesColour(flags, world)));
    return EXIT_CODE.ok;
  };

  if (flags.help) return print(await (await import('./help.ts')).helpFor(command));
  if (flags.version) return print([manifest.version]);
  for (const warning of invocation.warnings) printError(world, warning);
  const run = await command.load();
  return run(invocation, world, main);
}

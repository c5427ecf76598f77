import manifest from '../../package.json' with { type: 'json' };
import type { World } from '../io/world.ts';
import { render } from '../screen/render.ts';
import type { StyledLine } from '../screen/text.ts';
import { parseArguments } from './arguments.ts';
import { play } from './commands/play.ts';
import { usesColour } from './environment.ts';
import { EXIT_CODE, finalExitCode, runtimeError, usageError } from './exit-code.ts';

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
  const cause = error instanceof Error ? error.message : String(error);
  return runtimeError(
    world,
    `This is a fault in Matchbox: ${cause}\nA game played with --record FILE makes a file that shows it.`,
  );
}

/** What a game does not need is imported only when it is asked for, to keep the start quick. */
async function dispatch(args: readonly string[], world: World): Promise<number> {
  const parsed = parseArguments(args);
  if (!parsed.ok) return usageError(world, parsed.reason);
  const invocation = parsed.value;
  const { target, flags } = invocation;
  const print = (lines: readonly StyledLine[]): number => {
    world.output.write(render(lines, usesColour(flags, world)));
    return EXIT_CODE.ok;
  };

  if (flags.help) return print((await import('./help.ts')).helpFor(invocation));
  if (flags.version) return print([manifest.version]);
  if (flags.script !== undefined)
    return (await import('./commands/script.ts')).runScripts(invocation, world, main);
  switch (target) {
    case 'records':
      return (await import('./commands/records.ts')).showRecords(invocation, world);
    case 'solve':
      return (await import('./commands/solve.ts')).solveBoards(invocation, world);
    case 'completion':
      return print((await import('./completion.ts')).completionScript());
    default:
      return play(target, flags, world, main);
  }
}

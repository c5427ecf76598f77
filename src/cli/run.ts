import manifest from '../../package.json' with { type: 'json' };
import type { World } from '../io/world.ts';
import { render } from '../screen/render.ts';
import type { Line } from '../screen/text.ts';
import { parseArguments } from './arguments.ts';
import { usesColour } from './defaults.ts';
import { play } from './play.ts';
import { failure, misuse, STATUS, statusAfter } from './status.ts';

/** The whole program: arguments and a world in, an exit status out. */
export async function run(args: readonly string[], world: World): Promise<number> {
  try {
    return statusAfter(world, await dispatch(args, world));
  } catch (error) {
    return fault(world, error);
  } finally {
    world.input.release();
  }
}

/** Reports a fault of our own, with no stack trace. */
export function fault(world: World, error: unknown): number {
  const cause = error instanceof Error ? error.message : String(error);
  return failure(
    world,
    `This is a fault in Matchbox: ${cause}\nA game played with --record FILE makes a file that shows it.`,
  );
}

/** What a game does not need is imported only when it is asked for, to keep the start quick. */
async function dispatch(args: readonly string[], world: World): Promise<number> {
  const parsed = parseArguments(args);
  if (!parsed.ok) return misuse(world, parsed.reason);
  const invocation = parsed.value;
  const { target, flags } = invocation;
  const print = (lines: readonly Line[]): number => {
    world.output.write(render(lines, usesColour(flags, world)));
    return STATUS.ok;
  };

  if (flags.help) return print((await import('./help.ts')).helpFor(invocation));
  if (flags.version) return print([manifest.version]);
  if (flags.script !== undefined)
    return (await import('./script.ts')).runScripts(invocation, world, run);
  switch (target) {
    case 'records':
      return (await import('./records.ts')).showRecords(invocation, world);
    case 'solve':
      return (await import('./solve/command.ts')).solveBoards(invocation, world);
    case 'completion':
      return print((await import('./completion.ts')).completionScript());
    default:
      return play(target, flags, world, run);
  }
}

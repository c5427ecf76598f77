import { runAsync } from '../../base/task.ts';
import { describeCourse } from '../../frontends/text/course.ts';
import { describeUsage } from '../../frontends/text/refusals.ts';
import { parseName } from '../../games/options.ts';
import { GAMES } from '../../games/registry.ts';
import { describeInputError } from '../../games/text.ts';
import type { World } from '../../io/world.ts';
import { progressOf } from '../../ledger/stats.ts';
import { jsonLine, render } from '../../screen/render.ts';
import { courseStars } from '../../session/course.ts';
import { gameNamed } from '../../session/menu-choice.ts';
import type { MainFunction } from '../../transcript/virtual-world.ts';
import type { ParsedArguments } from '../arguments.ts';
import { givenName, isInteractive, usesColour } from '../environment.ts';
import { EXIT_CODE, usageError } from '../exit-code.ts';
import { openStoreToRead } from '../open-store.ts';
import { play } from './play.ts';

/** `matchbox course [GAME]`. In an interactive run the map stays, with a prompt to choose a puzzle at. */
export async function openCourse(
  { operands, flags }: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const typed = operands.join(' ');
  if (typed !== '' && !gameNamed(GAMES, typed))
    return usageError(world, describeUsage({ kind: 'noSuchGame', typed }, GAMES));
  const isChosenFrom =
    (isInteractive(flags, world) && world.output.isTerminal) ||
    flags.interactive ||
    flags.fullscreen ||
    flags.record;
  if (typed !== '' || isChosenFrom)
    return play(undefined, flags, world, program, { opening: `course ${typed}` });

  const named = parseName(givenName(flags, world) ?? '');
  if (!named.ok) return usageError(world, describeInputError(named.reason));
  const { store, player } = await openStoreToRead(flags, world);
  const stats = await runAsync(store.records().read(), world.stop);
  if (!stats) return EXIT_CODE.usage;
  const progress = progressOf(stats, player);
  const stars = Object.fromEntries(
    GAMES.filter(({ course }) => course).map((game) => [game.info.id, courseStars(game, progress)]),
  );
  const { message, detail = [] } = describeCourse(GAMES, progress, 'shell');
  const lines = [...message.split('\n'), '', ...detail];
  world.output.write(flags.json ? jsonLine({ stars }) : render(lines, usesColour(flags, world)));
  return EXIT_CODE.ok;
}

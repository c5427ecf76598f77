import { runAsync } from '../../base/task.ts';
import { describeCourse } from '../../frontends/text/course.ts';
import { describeCourseReason } from '../../frontends/text/course-refusals.ts';
import { parseName } from '../../games/options.ts';
import { GAMES } from '../../games/registry.ts';
import { describeInputError } from '../../games/text.ts';
import type { World } from '../../io/world.ts';
import { jsonLine, render } from '../../screen/render.ts';
import { courseStars } from '../../session/course.ts';
import { gameNamed } from '../../session/menu-choice.ts';
import { createProgress } from '../../store/records/progress.ts';
import { openEmptyStore, openRecordStore } from '../../store/records/store.ts';
import type { MainFunction } from '../../transcript/virtual-world.ts';
import type { ParsedArguments } from '../arguments.ts';
import { recordsPathOf, usesColour } from '../environment.ts';
import { EXIT_CODE, usageError } from '../exit-code.ts';
import { play } from './play.ts';

/** `matchbox course [GAME]`. At a terminal the map stays, with a prompt to choose a puzzle at. */
export async function openCourse(
  { operands, flags }: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const typed = operands.join(' ');
  if (typed !== '' && !gameNamed(GAMES, typed))
    return usageError(world, describeCourseReason({ kind: 'notAGame', typed }, GAMES));
  const isChosenFrom = (world.terminal && !flags.json) || flags.fullscreen || flags.record;
  if (typed !== '' || isChosenFrom)
    return play(undefined, flags, world, program, `course ${typed}`);

  const player = parseName(flags.name ?? world.env.MATCHBOX_NAME ?? '');
  if (!player.ok) return usageError(world, describeInputError(player.reason));
  const open = flags['no-records'] ? openEmptyStore : openRecordStore;
  const records = open(world, recordsPathOf(flags, world), GAMES);
  const summaries = await runAsync(records.skim(), world.stop);
  if (!summaries) return EXIT_CODE.usage;
  const progress = summaries.find(player.value)?.progress ?? createProgress();
  const stars = Object.fromEntries(
    GAMES.filter(({ course }) => course).map((game) => [game.info.id, courseStars(game, progress)]),
  );
  const { message, detail = [] } = describeCourse(GAMES, progress, 'shell');
  const lines = [...message.split('\n'), '', ...detail];
  world.output.write(flags.json ? jsonLine({ stars }) : render(lines, usesColour(flags, world)));
  return EXIT_CODE.ok;
}

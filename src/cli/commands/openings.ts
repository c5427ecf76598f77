// The subcommands that open play with one command: course, daily, ladder and resume.

import { dateOf } from '../../base/dates.ts';
import { normalizeName } from '../../base/format.ts';
import { runAsync } from '../../base/task.ts';
import { describeUsage } from '../../frontends/text/refusals.ts';
import { describeResult } from '../../frontends/text/reply.ts';
import { describeNoUnfinishedGame } from '../../frontends/text/resume.ts';
import { parseName } from '../../games/options.ts';
import { GAMES } from '../../games/registry.ts';
import { describeInputError } from '../../games/text.ts';
import { EXIT_CODE, usageError } from '../../io/exit-code.ts';
import type { World } from '../../io/world.ts';
import { progressOf } from '../../ledger/stats.ts';
import { jsonLine, render } from '../../screen/render.ts';
import { resume } from '../../session/commands/resume.ts';
import { gameNamed } from '../../session/menu-choice.ts';
import { findEvent } from '../../session/session.ts';
import { unfinishedGames } from '../../session/unfinished.ts';
import { describeCourse } from '../../tracks/course/map-text.ts';
import { courseStars } from '../../tracks/course/puzzles.ts';
import { parseDailyChoice } from '../../tracks/daily/commands.ts';
import { parseLadder } from '../../tracks/ladder/commands.ts';
import { CATALOGUE } from '../../tracks/registry.ts';
import type { MainFunction } from '../../transcript/virtual-world.ts';
import type { ParsedArguments } from '../command.ts';
import { givenName, isInteractive, usesColour } from '../environment.ts';
import { openStoreFor, openStoreToRead } from '../open-store.ts';
import { play } from './play.ts';

/** `matchbox course [GAME]`. In an interactive run the map stays, with a prompt to choose a puzzle at. */
export async function openCourse(
  { operands, flags }: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const typed = operands.join(' ');
  if (typed !== '' && !gameNamed(GAMES, typed))
    return usageError(world, describeUsage({ kind: 'noSuchGame', typed }, CATALOGUE));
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

/** `matchbox daily [GAME] [--date DATE]`. */
export async function openDaily(
  { operands, flags }: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const today = dateOf(world.clock.stamp());
  const choice = parseDailyChoice(GAMES, operands.join(' '), flags.date, today);
  if (!choice.ok) return usageError(world, describeUsage(choice.reason, CATALOGUE));
  const opening = ['daily', choice.value.game?.info.id, flags.date].filter(Boolean).join(' ');
  return play(undefined, flags, world, program, { opening });
}

/** `matchbox ladder [GAME]`. */
export async function openLadder(
  { operands, flags }: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const game = parseLadder(GAMES, operands.join(' '));
  if (!game.ok) return usageError(world, describeUsage(game.reason, CATALOGUE));
  const opening = `ladder ${game.value?.info.id ?? ''}`.trim();
  return play(undefined, flags, world, program, { opening });
}

/** `matchbox resume [CHOICE]`, for the named player, or else the last player. */
export async function openResume(
  { operands, flags }: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const { store } = await openStoreFor(flags, world, { offersAll: true });
  const { data } = store;
  const stamp = world.clock.stamp();
  const time = { now: world.clock.now(), stamp, today: dateOf(stamp) };
  const [latest] = data.autosaves();
  const player = givenName(flags, world)?.trim() ?? data.settings().player ?? latest?.try.player;
  const typed = operands.join(' ');
  const session = { ...CATALOGUE, player: player ?? '', stage: 'menu', seed: '' } as const;
  // Running a command writes nothing, so `resume` can be tried before play starts.
  const tried = resume({ session, store, time }, typed);
  const refusal = findEvent(tried, 'refused')?.reason;
  if (!refusal)
    return play(undefined, { ...flags, name: session.player }, world, program, {
      opening: `resume ${typed}`,
      store,
    });

  const names = new Map(
    [...data.autosaves()].map((one) => [normalizeName(one.try.player), one.try.player]),
  );
  names.delete(normalizeName(session.player));
  const others = [...names.values()].filter(
    (name) => !unfinishedGames(store, CATALOGUE, name, time.today).next().done,
  );
  data.flush(false);
  return usageError(
    world,
    refusal.kind === 'nothingToResume'
      ? describeNoUnfinishedGame(player, others)
      : describeResult(tried).message,
  );
}

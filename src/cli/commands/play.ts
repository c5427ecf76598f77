import { dateOf } from '../../base/dates.ts';
import { ok } from '../../base/result.ts';
import { runAsync } from '../../base/task.ts';
import { playInLines, printWelcome } from '../../frontends/line/play.ts';
import { type LineDisplay, USUAL_WINDOW } from '../../frontends/line/printer.ts';
import { describeWelcome } from '../../frontends/text/players.ts';
import type { Game } from '../../games/game.ts';
import type { RawOptions } from '../../games/options.ts';
import { EXIT_CODE, runtimeError, usageError } from '../../io/exit-code.ts';
import { printError, type World } from '../../io/world.ts';
import { render } from '../../screen/render.ts';
import { household } from '../../session/household.ts';
import { gameNamed } from '../../session/menu-choice.ts';
import { createRunner, type SessionRunner } from '../../session/runner.ts';
import type { Session } from '../../session/session.ts';
import { withReplies } from '../../session/watch.ts';
import type { Store } from '../../store/store.ts';
import { coursePuzzles, puzzleOf } from '../../tracks/course/puzzles.ts';
import type { Recorder } from '../../transcript/recorder.ts';
import type { MainFunction } from '../../transcript/virtual-world.ts';
import { isInteractive, usesAscii, usesColour } from '../environment.ts';
import { createInitialSession } from '../initial-session.ts';
import { openStoreFor } from '../open-store.ts';

/** Every command that plays. A recording is played back through `program`. See `Session` for `opening`. */
export async function play(
  game: Game | undefined,
  flags: RawOptions,
  real: World,
  program: MainFunction,
  { opening, store: opened }: { opening?: string; store?: Store } = {},
): Promise<number> {
  // With --json the output is for a program, even at a terminal.
  const world = flags.json ? { ...real, terminal: undefined } : real;
  const shown = game?.info.options.find(({ name, show }) => show && flags[name])?.show?.();
  if (shown) {
    world.output.write(render(shown, usesColour(flags, world)));
    return EXIT_CODE.ok;
  }
  const noAssist = flags['no-assist']
    ? (await import('../fair-games.ts')).createNoAssist(flags, world)
    : ok(undefined);
  if (!noAssist.ok) return usageError(world, noAssist.reason);
  const hasBoardFile = game?.info.options.some(
    ({ name, isBoardFile }) => isBoardFile && flags[name] !== undefined,
  );
  const reader = hasBoardFile ? await import('../../workbench/board-file/setting.ts') : undefined;
  const start = { opening, noAssist: noAssist.value, readBoard: reader?.readBoardSetting };
  const store = opened ?? (await openStoreFor(flags, world)).store;
  const session = await runAsync(
    createInitialSession(game, flags, world, store, start),
    world.stop,
  );
  if (!session) return EXIT_CODE.ok;
  if (!session.ok) return usageError(world, session.reason);
  if (flags.fullscreen && !world.terminal) {
    return usageError(
      world,
      '--fullscreen needs a terminal for both input and output.\nLeave it out to play in line mode.',
    );
  }
  if (flags.seed !== undefined && hasOwnSeed(session.value))
    printError(world, '--seed does not deal this puzzle. It deals the first random game after it.');
  if (flags.record === undefined) return playSession(session.value, flags, world, store);

  const { createRecorder } = await import('../../transcript/recorder.ts');
  const recorder = createRecorder({ flags, session: session.value, store }, world, program);
  if (!recorder.ok) return usageError(world, recorder.reason);
  const reserved = recorder.value.reserveFile();
  return reserved.ok
    ? playSession(session.value, flags, world, store, recorder.value)
    : runtimeError(world, reserved.reason);
}

/** Whether the run opens with a daily or a puzzle that is the same for everyone. */
function hasOwnSeed({ round, opening = '', games }: Session): boolean {
  if (round) return puzzleOf(round)?.seed !== undefined;
  const [command, word = ''] = opening.split(' ');
  const game = command === 'course' ? gameNamed(games, word) : undefined;
  return command === 'daily' || (game && coursePuzzles(game)[0]?.seed) !== undefined;
}

async function playSession(
  session: Session,
  flags: RawOptions,
  world: World,
  store: Store,
  recorder?: Recorder,
): Promise<number> {
  const plain = createRunner(session, {
    clock: world.clock,
    store,
    randomSeed: world.randomSeed,
    beforeLongWork: world.output.flush,
    onLinePlayed: recorder?.onLinePlayed,
  });
  const lenient = world.onReply ? withReplies(plain, world.onReply) : plain;
  const runner = flags.strict
    ? (await import('../fair-games.ts')).stopAtRefusal(lenient, world)
    : lenient;
  let status: number = EXIT_CODE.ok;
  try {
    const stats = await runAsync(store.records().read(), world.stop);
    const players =
      stats && store.keepsRecords ? household(stats, dateOf(world.clock.stamp())) : undefined;
    await runFrontends(runner, describeWelcome(players, session), flags, world);
  } finally {
    // Close even after a crash, so that the game is recorded and the transcript shows the cause.
    runner.close();
    const written = await recorder?.finish(runner.session());
    if (written && !written.ok) status = runtimeError(world, written.reason);
  }
  return runner.failed() ? EXIT_CODE.failed : status;
}

async function runFrontends(
  runner: SessionRunner,
  welcome: string,
  flags: RawOptions,
  world: World,
): Promise<void> {
  if (flags.json)
    return (await import('../../frontends/json/play.ts')).playInJson(runner, world, welcome);
  const data = world.terminal && runner.store?.data;
  const chosen = flags.fullscreen ? 'fullscreen' : flags.lines && 'lines';
  let display = chosen || data?.settings().display || 'lines';
  if (display === 'lines') printWelcome(world, welcome);
  for (let isStart = true; ; isStart = false) {
    data?.remember({ display });
    const ending =
      display === 'lines'
        ? await playInLines(runner, world, lineDisplay(flags, world))
        : await playInFullScreen(runner, flags, world, isStart);
    if (ending === 'end') return;
    display = display === 'lines' ? 'fullscreen' : 'lines';
  }
}

function lineDisplay(flags: RawOptions, world: World): LineDisplay {
  const { terminal, isVirtual = false, env } = world;
  const interactive = isInteractive(flags, world);
  // With -i the output is a pipe to a window, which takes escape codes as a terminal does.
  const takesCodes = flags.interactive !== undefined && env.TERM !== 'dumb' && !isVirtual;
  return {
    colour: usesColour(flags, world),
    ascii: usesAscii(flags, world),
    window: interactive ? () => terminal?.size() ?? USUAL_WINDOW : undefined,
    erases: terminal !== undefined || takesCodes,
    echoes: !terminal && (!interactive || isVirtual),
  };
}

async function playInFullScreen(
  runner: SessionRunner,
  flags: RawOptions,
  world: World,
  isStart: boolean,
): Promise<'end' | 'switch'> {
  world.input.release();
  const [{ playFullScreen }, { PAGE_DIALOGS }] = await Promise.all([
    import('../../frontends/fullscreen/run.ts'),
    import('../../tracks/dialogs.ts'),
  ]);
  return playFullScreen(runner, world, {
    colour: usesColour(flags, world),
    ascii: usesAscii(flags, world),
    isStart,
    pageDialogs: PAGE_DIALOGS,
    animated: !flags['no-animation'],
  });
}

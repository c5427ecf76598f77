import { ok } from '../../base/result.ts';
import { runAsync } from '../../base/task.ts';
import { playInJson } from '../../frontends/json/play.ts';
import { playInLines, printWelcome } from '../../frontends/line/play.ts';
import { describeWelcome } from '../../frontends/text/menu.ts';
import type { Game } from '../../games/game.ts';
import type { RawOptions } from '../../games/options.ts';
import { GAMES } from '../../games/registry.ts';
import type { World } from '../../io/world.ts';
import { render } from '../../screen/render.ts';
import { welcomePlayer } from '../../session/keeper.ts';
import { createRunner, type SessionRunner } from '../../session/runner.ts';
import type { Session } from '../../session/session.ts';
import { findUnfinished } from '../../session/unfinished.ts';
import { openStore, type Store } from '../../store/store.ts';
import type { Recorder } from '../../transcript/recorder.ts';
import type { MainFunction } from '../../transcript/virtual-world.ts';
import { recordsPathOf, usesAscii, usesColour } from '../environment.ts';
import { EXIT_CODE, runtimeError, usageError } from '../exit-code.ts';
import { createInitialSession } from '../initial-session.ts';
import { findDataFolder } from '../remembered.ts';
import { resumeSession } from '../resume-session.ts';

/** Every command that plays. A recording replays through `program`. See `Session` for `opening`. */
export async function play(
  target: Game | 'resume' | undefined,
  flags: RawOptions,
  real: World,
  program: MainFunction,
  opening?: string,
): Promise<number> {
  // With --json the output is a program's, whatever it is connected to.
  const world = flags.json ? { ...real, terminal: undefined } : real;
  const game = target === 'resume' ? undefined : target;
  const shown = game?.info.options.find(({ name, show }) => show && flags[name])?.show?.();
  if (shown) {
    world.output.write(render(shown, usesColour(flags, world)));
    return EXIT_CODE.ok;
  }
  const noAssist = flags['no-assist']
    ? (await import('../no-assist.ts')).createNoAssist(flags, world)
    : ok(undefined);
  if (!noAssist.ok) return usageError(world, noAssist.reason);
  const start = { opening, noAssist: noAssist.value };
  const keepsRecords = !flags['no-records'];
  // A kept game holds its seed, and can be resumed with help.
  const data = keepsRecords && !start.noAssist ? await findDataFolder(world) : undefined;
  const store = openStore(world, recordsPathOf(flags, world), GAMES, data, keepsRecords);
  const session =
    target === 'resume'
      ? resumeSession(flags, world, store)
      : await runAsync(createInitialSession(game, flags, world, store, start), world.stop);
  if (!session) return EXIT_CODE.ok;
  if (!session.ok) return usageError(world, session.reason);
  if (flags.fullscreen && !world.terminal) {
    return usageError(
      world,
      '--fullscreen needs a terminal for both input and output.\nLeave it out to play in line mode.',
    );
  }
  if (flags.record === undefined) return playSession(session.value, flags, world, store);

  const { createRecorder } = await import('../../transcript/recorder.ts');
  const run = { flags, session: session.value, recordsPath: store.recordsPath };
  const recorder = await createRecorder(run, world, program);
  if (!recorder.ok) return usageError(world, recorder.reason);
  const reserved = recorder.value.checkWritable();
  return reserved.ok
    ? playSession(session.value, flags, world, store, recorder.value)
    : runtimeError(world, reserved.reason);
}

async function playSession(
  session: Session,
  flags: RawOptions,
  world: World,
  store: Store,
  recorder?: Recorder,
): Promise<number> {
  const lenient = createRunner(session, {
    clock: world.clock,
    store,
    onLinePlayed: recorder?.onLinePlayed,
  });
  const runner = flags.strict
    ? (await import('../strict.ts')).stopAtRefusal(lenient, world)
    : lenient;
  let status: number = EXIT_CODE.ok;
  try {
    if (session.stage !== 'name') welcomePlayer(session, store);
    const { name = session.player, records } = session.lastPlayer ?? {};
    const overview = store.keepsRecords
      ? await runAsync(store.overview(name, records), world.stop)
      : undefined;
    await runFrontends(runner, describeWelcome(overview, session), flags, world);
  } finally {
    // Even after a crash: the game is recorded, and the transcript shows how it came about.
    runner.close();
    const written = await recorder?.finish(runner.session());
    if (written && !written.ok) status = runtimeError(world, written.reason);
  }
  await prepareNextStart(runner.session(), store, world);
  return runner.failed() ? EXIT_CODE.failed : status;
}

/** With long records, what the next home screen needs is worked out now, and cached. */
async function prepareNextStart(
  session: Session,
  store: Store,
  { clock, stop }: World,
): Promise<void> {
  const { player } = store.data?.cache?.isWorthwhile(store.recordsPath)
    ? store.data.settings()
    : {};
  if (player !== session.player) return;
  if (!(await runAsync(store.overview(player), stop))) return;
  const time = { now: clock.now(), stamp: clock.stamp() };
  findUnfinished({
    session: { ...session, round: undefined, discarded: undefined },
    store,
    time,
  }).next();
}

async function runFrontends(
  runner: SessionRunner,
  welcome: string,
  flags: RawOptions,
  world: World,
): Promise<void> {
  if (flags.json) return playInJson(runner, world, welcome);
  const colour = usesColour(flags, world);
  const data = world.terminal && runner.store?.data;
  const chosen = flags.fullscreen ? 'fullscreen' : flags.lines && 'lines';
  let display = chosen || data?.settings().display || 'lines';
  if (display === 'lines') printWelcome(world, welcome);
  for (;;) {
    data?.remember({ display });
    const ending =
      display === 'lines'
        ? await playInLines(runner, world, { colour, ascii: usesAscii(flags, world) })
        : await playInFullScreen(runner, flags, world);
    if (ending === 'end') return;
    display = display === 'lines' ? 'fullscreen' : 'lines';
  }
}

async function playInFullScreen(
  runner: SessionRunner,
  flags: RawOptions,
  world: World,
): Promise<'end' | 'switch'> {
  world.input.release();
  const { playFullScreen } = await import('../../frontends/fullscreen/run.ts');
  return playFullScreen(runner, world, {
    colour: usesColour(flags, world),
    ascii: usesAscii(flags, world),
    animated: !flags['no-animation'],
  });
}

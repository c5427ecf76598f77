import { pursue } from '../base/search.ts';
import { playInJson } from '../frontends/json.ts';
import { playInLines, printWelcome } from '../frontends/line.ts';
import type { Game } from '../games/game.ts';
import type { Settings } from '../games/settings.ts';
import type { World } from '../io/world.ts';
import { type Host, hostFor } from '../repl/host.ts';
import type { Session } from '../repl/session.ts';
import { render } from '../screen/render.ts';
import type { Program } from '../script/pretend.ts';
import type { Recorder } from '../script/recorder.ts';
import { recordsPathOf, usesColour } from './defaults.ts';
import { firstSession } from './start.ts';
import { failure, misuse, STATUS } from './status.ts';

/** `matchbox` and `matchbox GAME`. A recording replays through `program`. */
export async function play(
  game: Game | undefined,
  flags: Settings,
  world: World,
  program: Program,
): Promise<number> {
  const shown = game?.options.find(({ name, show }) => show && flags[name])?.show?.();
  if (shown) {
    world.output.write(render(shown, usesColour(flags, world)));
    return STATUS.ok;
  }
  const session = await pursue(firstSession(game, flags, world), world.stop);
  if (!session) return STATUS.ok;
  if (!session.ok) return misuse(world, session.reason);
  if (flags.fullscreen && !world.terminal) {
    return misuse(
      world,
      '--fullscreen needs a terminal for both input and output.\nLeave it out to play in line mode.',
    );
  }
  if (flags.record === undefined) return playSession(session.value, flags, world);

  const { recorderFor } = await import('./record.ts');
  const recorder = recorderFor(flags, session.value, world, program);
  if (!recorder.ok) return misuse(world, recorder.reason);
  const reserved = recorder.value.reserve();
  return reserved.ok
    ? playSession(session.value, flags, world, recorder.value)
    : failure(world, reserved.reason);
}

async function playSession(
  session: Session,
  flags: Settings,
  real: World,
  recorder?: Recorder,
): Promise<number> {
  // With --json the output is a program's, whatever it is connected to.
  const world = flags.json ? { ...real, terminal: undefined } : real;
  const host = hostFor(world, session, recordsPathOf(flags, world), recorder?.witness);
  let status: number = STATUS.ok;
  try {
    await runFrontends(host, flags, world);
  } finally {
    // Even after a crash: the game is recorded, and the transcript shows how it came about.
    host.close();
    const written = await recorder?.finish(host.session());
    if (written && !written.ok) status = failure(world, written.reason);
  }
  return host.failed() ? STATUS.failed : status;
}

async function runFrontends(host: Host, flags: Settings, world: World): Promise<void> {
  const { welcome, turn } = await host.start();
  if (flags.json) {
    const message = `${welcome}\n${turn.reply.message}`;
    return playInJson(host, world, { ...turn, reply: { ...turn.reply, message } });
  }
  const colour = usesColour(flags, world);
  if (!flags.fullscreen) {
    printWelcome(world, welcome);
    if ((await playInLines(host, world, turn, colour)) === 'end') return;
  }
  world.input.release();
  const { playFullScreen } = await import('../frontends/fullscreen/run.ts');
  await playFullScreen(host, world, {
    colour,
    ascii: flags.ascii !== undefined,
    animated: !flags['no-animation'],
  });
}

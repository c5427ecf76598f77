import { pursue } from '../base/search.ts';
import { playInJson } from '../frontends/json.ts';
import { playInLines, printWelcome } from '../frontends/line.ts';
import type { Game } from '../games/game.ts';
import type { Settings } from '../games/settings.ts';
import { complain, type World } from '../io/world.ts';
import { type Host, hostFor } from '../repl/host.ts';
import { render } from '../screen/render.ts';
import type { Program } from '../script/pretend.ts';
import { recordsPathOf, usesColour } from './defaults.ts';
import { firstSession } from './start.ts';
import { misuse, STATUS } from './status.ts';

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
  const recorder =
    flags.record === undefined
      ? undefined
      : (await import('./record.ts')).recorderFor(flags, session.value, world, program);
  if (recorder && !recorder.ok) return misuse(world, recorder.reason);

  // With --json the output is a program's, whatever it is connected to.
  const seen = flags.json ? { ...world, terminal: undefined } : world;
  const host = hostFor(seen, session.value, recordsPathOf(flags, world), recorder?.value.witness);
  let recorded = true;
  try {
    await runFrontends(host, flags, seen);
  } finally {
    // Even after a crash: the game is recorded, and the transcript shows how it came about.
    host.close();
    const written = await recorder?.value.finish(host.session());
    if (written && !written.ok) complain(world, written.reason);
    recorded = written?.ok !== false;
  }
  return host.failed() || !recorded ? STATUS.failed : STATUS.ok;
}

async function runFrontends(host: Host, flags: Settings, world: World): Promise<void> {
  const { welcome, turn } = await host.start();
  if (flags.json)
    return playInJson(host, world, {
      ...turn,
      reply: { ...turn.reply, message: `${welcome}\n${turn.reply.message}` },
    });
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

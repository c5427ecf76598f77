import { ok } from '../../base/result.ts';
import type { Terminal, World } from '../../io/world.ts';
import type { Canvas } from '../../screen/canvas.ts';
import type { SessionRunner } from '../../session/runner.ts';
import { visibleRound } from '../../session/session.ts';
import { applyEvents, initialUi, showWarning } from './apply-events.ts';
import { createParSearch } from './background-par.ts';
import { composeScreen } from './compose.ts';
import { type Display, diffFrames } from './diff-renderer.ts';
import { handleInput, withCursor } from './handle-input.ts';
import { type InputQueue, openInputQueue } from './input-queue.ts';
import { rememberedPreviews } from './previews.ts';
import type { RenderContext } from './ui-state.ts';

/** A command that takes longer than this, in milliseconds, is said to be thinking. */
const SPINNER_DELAY_MS = 120;

export interface DisplayOptions {
  readonly colour: boolean;
  readonly ascii: boolean;
  readonly animated: boolean;
}

/** Plays until the player leaves or the world stops, and gives the terminal back as it was. */
export async function playFullScreen(
  host: SessionRunner,
  world: World,
  looks: DisplayOptions,
): Promise<void> {
  const { terminal } = world;
  if (!terminal) return;
  const inbox = openInputQueue(terminal, world.stop);
  try {
    await loop(host, { ...world, terminal }, looks, inbox);
  } finally {
    inbox.close();
  }
}

/** Input comes first, then drawing, and the search for par has whatever time is left. */
async function loop(
  host: SessionRunner,
  { terminal, output, clock, stop }: World & { readonly terminal: Terminal },
  { colour, ascii, animated }: DisplayOptions,
  inbox: InputQueue,
): Promise<void> {
  const display: Display = { depth: colour ? terminal.colourDepth() : 'none', ascii };
  const previews = rememberedPreviews();
  const par = createParSearch();
  let ui = initialUi(host.session());
  let shown: Canvas | undefined;

  function context(): RenderContext {
    const session = host.session();
    const { columns, rows } = terminal.size();
    return {
      session,
      tally: host.tally(),
      previews,
      ui,
      size: { width: columns, height: rows },
      now: clock.now(),
      pixels: colour && !ascii,
      animated,
      par: par.known(session.round),
    };
  }

  /** Gives the time at which to draw again. */
  function draw(thinking = false): number {
    const screen = composeScreen({ ...context(), thinking });
    const canvas = screen.draw();
    const text = diffFrames(inbox.takeRedrawFlag() ? undefined : shown, canvas, display);
    if (text !== '') output.write(text);
    shown = canvas;
    return screen.changesAt;
  }

  async function submit(line: string): Promise<void> {
    const thinking = setInterval(() => draw(true), SPINNER_DELAY_MS);
    try {
      let session = host.session();
      for await (const turn of host.submit(ok(line))) {
        ui = applyEvents(turn, line, { ...context(), session });
        session = turn.session;
      }
    } finally {
      clearInterval(thinking);
    }
    if (ui.hint === undefined) return;
    const { top } = composeScreen(context());
    const hinted = top.controls.find(({ act }) => act === ui.hint);
    ui = withCursor({ ...ui, pointer: undefined }, top, hinted);
  }

  while (!stop.aborted && host.session().stage !== 'left') {
    const arrival = inbox.take();
    if (arrival?.kind === 'end') return;
    if (arrival?.kind === 'warning') {
      ui = showWarning(ui, arrival.text);
    } else if (arrival) {
      const reaction = handleInput(ui, composeScreen(context()), arrival);
      ui = reaction.ui;
      if (reaction.line !== undefined) await submit(reaction.line);
    } else {
      const changesAt = draw();
      const round = visibleRound(host.session());
      await inbox.idle(changesAt - clock.now(), () => par.work(round));
    }
  }
}

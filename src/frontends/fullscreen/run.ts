import { dateOf } from '../../base/dates.ts';
import { ok } from '../../base/result.ts';
import { runSync } from '../../base/task.ts';
import type { Terminal, World } from '../../io/world.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { runLine, type SessionRunner } from '../../session/runner.ts';
import { findEvent, visibleRound } from '../../session/session.ts';
import { createParSearch } from '../background-par.ts';
import { applyEvents, initialUi, showWarning } from './apply-events.ts';
import { composeScreen } from './compose.ts';
import { type Display, diffFrames } from './diff-renderer.ts';
import { handleInput, withCursor } from './handle-input.ts';
import { type InputQueue, openInputQueue } from './input-queue.ts';
import { withNameQuestion } from './name-screen.ts';
import type { RenderContext } from './ui-state.ts';

/** A command that takes longer than this, in milliseconds, is said to be thinking. */
const SPINNER_DELAY_MS = 120;

export interface DisplayOptions {
  readonly colour: boolean;
  readonly ascii: boolean;
  readonly animated: boolean;
}

/** Plays to the end, or until the player asks for the line mode, and gives the terminal back as it was. */
export async function playFullScreen(
  runner: SessionRunner,
  world: World,
  options: DisplayOptions,
): Promise<'end' | 'switch'> {
  const { terminal } = world;
  if (!terminal) return 'end';
  const queue = openInputQueue(terminal, world.stop);
  try {
    return await loop(runner, { ...world, terminal }, options, queue);
  } finally {
    await queue.close();
  }
}

/** Input comes first, then drawing, and the search for par has whatever time is left. */
async function loop(
  runner: SessionRunner,
  { terminal, output, clock, stop }: World & { readonly terminal: Terminal },
  { colour, ascii, animated }: DisplayOptions,
  queue: InputQueue,
): Promise<'end' | 'switch'> {
  const display: Display = { depth: colour ? terminal.colourDepth() : 'none', ascii };
  const par = createParSearch();
  const first = runner.show();
  let ui = initialUi(first);
  let shown: Canvas | undefined;
  let wantsLines = false;
  const readStats = (): RenderContext['stats'] =>
    runner.store && runSync(runner.store.records().read());
  let stats = readStats();

  function context(): RenderContext {
    const session = runner.session();
    const { columns, rows } = terminal.size();
    return {
      session,
      stats,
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
    const text = diffFrames(queue.takeRedrawFlag() ? undefined : shown, canvas, display);
    if (text !== '') output.write(text);
    shown = canvas;
    return screen.changesAt;
  }

  /** Plays a line. The cursor then goes to a hinted move, or to the piece that was just moved. */
  async function submit(line: string): Promise<void> {
    const thinking = setInterval(() => draw(true), SPINNER_DELAY_MS);
    const before = runner.session().round?.log.now;
    try {
      let session = runner.session();
      for await (const result of runLine(runner, ok(line), stop)) {
        ui = applyEvents(result, { ...context(), session });
        session = result.session;
        wantsLines ||= findEvent(result, 'displayChosen')?.display === 'lines';
      }
    } finally {
      clearInterval(thinking);
    }
    stats = readStats();
    const hasMoved = before !== undefined && runner.session().round?.log.now.previous === before;
    const { top, pointed } = composeScreen(context());
    const wanted = top.controls.filter(({ act, holdsLastMove }) =>
      ui.hint === undefined ? hasMoved && holdsLastMove : act === ui.hint,
    );
    if (wanted.length > 0 && (ui.hint !== undefined || !wanted.some((one) => one === pointed)))
      ui = withCursor({ ...ui, pointer: undefined }, top, wanted[0]);
  }

  // A run may open with the course's map or the calendar.
  if (findEvent(first, 'courseShown') || findEvent(first, 'calendarShown'))
    ui = applyEvents(first, context());
  while (!stop.aborted && runner.session().stage !== 'left') {
    if (wantsLines) return 'switch';
    ui = withNameQuestion(ui, runner.session());
    // The home screen may have stood open over midnight.
    const { home } = runner.session();
    if (home && home.today !== dateOf(clock.stamp())) ui = applyEvents(runner.show(), context());
    const arrival = queue.take();
    if (arrival?.kind === 'end') break;
    if (arrival?.kind === 'warning') {
      ui = showWarning(ui, arrival.text);
    } else if (arrival) {
      const reaction = handleInput(ui, composeScreen(context()), arrival);
      ui = reaction.ui;
      if (reaction.line !== undefined) await submit(reaction.line);
    } else {
      const changesAt = draw();
      await queue.idle(changesAt - clock.now(), () => par.work(visibleRound(runner.session())));
    }
  }
  return 'end';
}

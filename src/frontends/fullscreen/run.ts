import { dateOf } from '../../base/dates.ts';
import { ok } from '../../base/result.ts';
import { runSync } from '../../base/task.ts';
import type { Terminal, World } from '../../io/world.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { copyCode } from '../../screen/render.ts';
import { household } from '../../session/household.ts';
import { isForChild } from '../../session/round.ts';
import { runLine, type SessionRunner } from '../../session/runner.ts';
import { findEvent, visibleRound } from '../../session/session.ts';
import { createParSearch } from '../background-par.ts';
import { applyEvents, initialUi, showWarning } from './apply-events.ts';
import { composeScreen } from './compose.ts';
import { type Display, diffFrames, MOUSE_OFF, MOUSE_ON } from './diff-renderer.ts';
import { handleInput, withCursor } from './handle-input.ts';
import { type InputQueue, openInputQueue } from './input-queue.ts';
import { withNameQuestion, withPreviousPlayers } from './name-screen.ts';
import type { PageDialogs, RenderContext } from './ui-state.ts';

/** The spinner appears once a command has taken this many milliseconds. */
const SPINNER_DELAY_MS = 120;

/** How often the home screen looks at the date, in milliseconds. */
const DATE_CHECK_MS = 1000;

const OPENS_DIALOG = ['pageShown', 'unfinishedListed'];

export interface DisplayOptions {
  /** True if the run starts in the full screen, and not in the line mode. */
  readonly isStart?: boolean;
  readonly colour: boolean;
  readonly ascii: boolean;
  readonly animated: boolean;
  readonly pageDialogs: PageDialogs;
}

/** Plays to the end, or until the player asks for the line mode, and gives the terminal back as it was. */
export async function playFullScreen(
  runner: SessionRunner,
  world: World,
  options: DisplayOptions,
): Promise<'end' | 'switch'> {
  const { terminal } = world;
  if (!terminal) return 'end';
  const queue = openInputQueue(terminal, world.stop, () =>
    isForChild(visibleRound(runner.session())),
  );
  try {
    return await loop(runner, { ...world, terminal }, options, queue);
  } finally {
    await queue.close();
  }
}

/** Input comes first, then drawing, and the search for par has whatever time is left. */
async function loop(
  runner: SessionRunner,
  { terminal, output, clock, stop, env }: World & { readonly terminal: Terminal },
  { colour, ascii, animated, isStart, pageDialogs }: DisplayOptions,
  queue: InputQueue,
): Promise<'end' | 'switch'> {
  const display: Display = { depth: colour ? terminal.colourDepth() : 'none', ascii };
  const par = createParSearch();
  const first = runner.show();
  let ui = initialUi(first);
  let shown: Canvas | undefined;
  let wantsLines = false;
  let shownCard: string | undefined;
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
      ascii,
      players: () => household(stats, dateOf(clock.stamp())),
      animated,
      pageDialogs,
      par: par.known(session.round),
    };
  }

  /** Copies a card as it opens, and turns mouse reports off so that its text can be selected. */
  function cardCodes(isFresh: boolean): string {
    const dialog = ui.dialogs.at(-1);
    const [before, card] = [shownCard, dialog?.kind === 'share' ? dialog.text : undefined];
    shownCard = card;
    if (card === before) return card !== undefined && isFresh ? MOUSE_OFF : '';
    return card === undefined ? MOUSE_ON : MOUSE_OFF + copyCode(card, env.TERM);
  }

  /** Gives the time at which to draw again. */
  function draw(thinking = false): number {
    const screen = composeScreen({ ...context(), thinking });
    const canvas = screen.draw();
    const isFresh = queue.takeRedrawFlag();
    const text = cardCodes(isFresh) + diffFrames(isFresh ? undefined : shown, canvas, display);
    if (text !== '') output.write(text);
    shown = canvas;
    return screen.changesAt;
  }

  /** Plays a line. The cursor then goes to a hinted move, or to the piece that was just moved. */
  async function submit(line: string): Promise<void> {
    const thinking = setInterval(() => draw(true), SPINNER_DELAY_MS);
    const movesMade = (): number => runner.session().round?.log.now.moves ?? 0;
    const before = movesMade();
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
    const hasMoved = movesMade() > before;
    const { top, pointed } = composeScreen(context());
    const wanted = top.controls.filter(({ act, holdsLastMove }) =>
      ui.hint === undefined ? hasMoved && holdsLastMove : act === ui.hint,
    );
    if (wanted.length > 0 && (ui.hint !== undefined || !wanted.some((one) => one === pointed)))
      ui = withCursor({ ...ui, pointer: undefined }, top, wanted[0]);
  }

  // A run may open with a track's page or the list of unfinished games.
  if (first.events.some(({ kind }) => OPENS_DIALOG.includes(kind)))
    ui = applyEvents(first, context());
  else if (isStart) ui = withPreviousPlayers(ui, context());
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
      const wait = Math.min(draw() - clock.now(), home ? DATE_CHECK_MS : Infinity);
      await queue.idle(wait, () => par.work(visibleRound(runner.session())));
    }
  }
  return 'end';
}

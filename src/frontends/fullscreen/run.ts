import { accept } from '../../base/result.ts';
import type { Terminal, World } from '../../io/world.ts';
import type { Host } from '../../repl/host.ts';
import { roundShown } from '../../repl/session.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { changes, type Display } from './frame.ts';
import { type Inbox, openInbox } from './inbox.ts';
import { depthOf } from './palette.ts';
import { parFinder } from './par.ts';
import { rememberedPreviews } from './previews.ts';
import { react, withCursor } from './react.ts';
import { afterTurn, afterWarning, firstUi } from './replies.ts';
import { screenFor } from './screen.ts';
import type { Context } from './ui.ts';

/** A command that takes longer than this, in milliseconds, is said to be thinking. */
const PATIENCE = 120;

export interface Looks {
  readonly colour: boolean;
  readonly ascii: boolean;
  readonly animated: boolean;
}

/** Plays until the player leaves or the world stops, and gives the terminal back as it was. */
export async function playFullScreen(host: Host, world: World, looks: Looks): Promise<void> {
  const { terminal } = world;
  if (!terminal) return;
  const inbox = openInbox(terminal, world.stop);
  try {
    await loop(host, { ...world, terminal }, looks, inbox);
  } finally {
    inbox.close();
  }
}

/** Input comes first, then drawing, and the search for par has whatever time is left. */
async function loop(
  host: Host,
  { terminal, output, clock, env, stop }: World & { readonly terminal: Terminal },
  { colour, ascii, animated }: Looks,
  inbox: Inbox,
): Promise<void> {
  const display: Display = { depth: colour ? depthOf(env) : 'none', ascii };
  const previews = rememberedPreviews();
  const par = parFinder();
  let ui = firstUi(host.session());
  let shown: Canvas | undefined;

  function context(): Context {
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
    const screen = screenFor({ ...context(), thinking });
    const canvas = screen.draw();
    const text = changes(inbox.wasSpoiled() ? undefined : shown, canvas, display);
    if (text !== '') output.write(text);
    shown = canvas;
    return screen.changesAt;
  }

  async function submit(line: string): Promise<void> {
    const thinking = setInterval(() => draw(true), PATIENCE);
    try {
      let session = host.session();
      for await (const turn of host.submit(accept(line))) {
        ui = afterTurn(turn, line, { ...context(), session });
        session = turn.session;
      }
    } finally {
      clearInterval(thinking);
    }
    if (ui.hint === undefined) return;
    const { top } = screenFor(context());
    const hinted = top.controls.find(({ act }) => act === ui.hint);
    ui = withCursor({ ...ui, pointer: undefined }, top, hinted);
  }

  while (!stop.aborted && host.session().stage !== 'left') {
    const arrival = inbox.take();
    if (arrival?.kind === 'end') return;
    if (arrival?.kind === 'warning') {
      ui = afterWarning(ui, arrival.text);
    } else if (arrival) {
      const reaction = react(ui, screenFor(context()), arrival);
      ui = reaction.ui;
      if (reaction.line !== undefined) await submit(reaction.line);
    } else {
      const changesAt = draw();
      const round = roundShown(host.session());
      await inbox.idle(changesAt - clock.now(), () => par.work(round));
    }
  }
}

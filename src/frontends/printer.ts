import type { Output, Terminal } from '../io/world.ts';
import type { Turn } from '../repl/host.ts';
import { roundShown } from '../repl/session.ts';
import { render } from '../screen/render.ts';
import { type Line, lineWidth } from '../screen/text.ts';
import { type Block, linesOf, pictureOf, wordsOf } from './page.ts';

// Row by row, because some terminals copy the screen to their history when it is cleared whole.
const ERASE_ROW_ABOVE = '\x1b[A\x1b[2K';

/** Prints the turns of line mode. */
export interface Printer {
  /** Prints a turn's words. Of several positions from one line, only the last is drawn. */
  show(turn: Turn): void;
  /** Draws the position that is still to be drawn. */
  flush(): void;
  /** Flushes, and prints the upper lines of the prompt. */
  finish(prompt: readonly string[]): void;
  /** Says what now stands on the prompt's last line. */
  answered(line: string): void;
}

/** With a terminal, a game that hides its past is rubbed out and drawn again after each line. */
export function printerFor(
  output: Output,
  colour: boolean,
  terminal: Terminal | undefined,
): Printer {
  let latest: Turn | undefined;
  let undrawn: Turn | undefined;
  /** Words that give cards away, held back to be printed with the board and go with it. */
  let secrets: Block[] = [];
  /** What is on screen now and must not stay there. */
  let fleeting: Line[] = [];

  const print = (lines: readonly Line[]): void => output.write(render(lines, colour));

  function hides({ session }: Turn): boolean {
    const round = roundShown(session);
    return terminal !== undefined && round?.game.hidesPast === true && !round.history.now.verdict;
  }

  function draw(): void {
    if (undrawn) print(linesOf(pictureOf(undrawn)));
    undrawn = undefined;
  }

  return {
    show(turn) {
      if (!turn.reply.draw || undrawn?.reply.draw === 'deal' || undrawn?.reply.ending) draw();
      latest = turn;
      const [message = [], detail = []] = wordsOf(turn);
      const secret = hides(turn) && turn.reply.draw !== 'deal';
      if (secret) secrets.push(message);
      print(linesOf(secret ? [detail] : [message, detail]));
      undrawn = hides(turn) ? undefined : turn;
    },
    flush: draw,
    finish(prompt) {
      draw();
      const hiding = latest &&
        hides(latest) && { ...latest, reply: { ...latest.reply, draw: 'position' as const } };
      const lines = [...linesOf(hiding ? [...secrets, ...pictureOf(hiding)] : []), ...prompt];
      print(lines);
      fleeting = hiding ? lines : [];
      // A comment gives no turn, and the board is drawn again without what was shown once.
      latest = latest && { session: latest.session, reply: { ok: true, message: '' } };
      secrets = [];
    },
    answered(line) {
      if (!terminal || fleeting.length === 0) return print(['']);
      const { columns } = terminal.size();
      const rowsOf = (shown: Line): number => Math.max(1, Math.ceil(lineWidth(shown) / columns));
      const rows = [...fleeting, `${line} `].reduce(
        (total: number, shown) => total + rowsOf(shown),
        0,
      );
      output.write(ERASE_ROW_ABOVE.repeat(rows));
    },
  };
}

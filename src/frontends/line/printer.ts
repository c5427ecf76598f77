import type { Output, Terminal } from '../../io/world.ts';
import { wrap } from '../../screen/layout.ts';
import { render } from '../../screen/render.ts';
import { lineWidth, type StyledLine } from '../../screen/text.ts';
import type { Turn } from '../../session/runner.ts';
import { visibleRound } from '../../session/session.ts';
import { boardBlocks, joinBlocks, messageBlocks } from '../page.ts';

// Row by row, because some terminals copy the screen to their history when it is cleared whole.
const ERASE_ROW_ABOVE = '\x1b[A\x1b[2K';
/** The prompt's last line, and the row that Enter moves to. */
const TYPING_ROWS = 2;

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
export function createPrinter(
  output: Output,
  colour: boolean,
  terminal: Terminal | undefined,
): Printer {
  let latest: Turn | undefined;
  let undrawn: Turn | undefined;
  /** Words that give cards away, held back to be printed with the board and go with it. */
  let deferredMessages: string[] = [];
  /** What is on screen now and must not stay there. */
  let linesToErase: StyledLine[] = [];

  const print = (lines: readonly StyledLine[]): void => output.write(render(lines, colour));
  const room = (): number => (terminal?.size().rows ?? Infinity) - TYPING_ROWS;

  function hides({ session }: Turn): boolean {
    const round = visibleRound(session);
    return (
      terminal !== undefined && round?.game.hiddenInformation === true && !round.history.now.verdict
    );
  }

  function flush(): void {
    if (undrawn) print(joinBlocks(boardBlocks(undrawn)));
    undrawn = undefined;
  }

  /** A pointer to the seed and rules, where a tall deal has pushed them out of the window. */
  function reminder(turn: Turn): string[] {
    const round = terminal && turn.reply.draw === 'deal' ? visibleRound(turn.session) : undefined;
    const scrolled =
      round && joinBlocks([...messageBlocks(turn), ...boardBlocks(turn)]).length > room();
    return scrolled ? wrap(`Seed: ${round.seed}. Scroll up for the rules, or type 'help'.`) : [];
  }

  return {
    show(turn) {
      const { draw, message } = turn.reply;
      if (!draw || undrawn?.reply.draw === 'deal' || undrawn?.reply.ending) flush();
      const secret = hides(turn) && draw !== 'deal';
      if (secret && message !== '') deferredMessages.push(message);
      print(joinBlocks(messageBlocks(turn).slice(secret ? 1 : 0)));
      latest = turn;
      undrawn = hides(turn) ? undefined : turn;
    },
    flush,
    finish(prompt) {
      flush();
      const foot = [...(latest ? reminder(latest) : []), ...prompt];
      linesToErase =
        latest && hides(latest) ? fitToWindow(deferredMessages, latest, foot, room()) : [];
      // The table would push help or the records out of a small window before they could be read.
      const detail = latest?.reply.draw ? 0 : (latest?.reply.detail?.length ?? 0);
      if (detail > 0 && linesToErase.length > 0 && detail + linesToErase.length > room()) {
        linesToErase = ['Press Enter to see the game again.', ...foot];
      }
      print(linesToErase.length > 0 ? linesToErase : foot);
      // A comment gives no turn, and the board is drawn again without what was shown once.
      latest = latest && { session: latest.session, reply: { ok: true, message: '' } };
      deferredMessages = [];
    },
    answered(line) {
      if (!terminal || linesToErase.length === 0) return print(['']);
      const { columns } = terminal.size();
      const rowsOf = (shown: StyledLine): number =>
        Math.max(1, Math.ceil(lineWidth(shown) / columns));
      const rows = [...linesToErase, `${line} `].reduce(
        (total: number, shown) => total + rowsOf(shown),
        0,
      );
      output.write(ERASE_ROW_ABOVE.repeat(rows));
    },
  };
}

/** What scrolls out of the window cannot be rubbed out, so a page is squeezed until it fits. */
function fitToWindow(
  messages: readonly string[],
  turn: Turn,
  foot: readonly string[],
  rows: number,
): StyledLine[] {
  const board = boardBlocks({ ...turn, reply: { ...turn.reply, draw: 'position' } }).flat();
  const words = messages.flatMap((message) => wrap(message));
  const airy = [...joinBlocks([words, board]), ...foot];
  if (airy.length <= rows) return airy;
  const packed = words.length === 0 ? [] : wrap(words.join(' '));
  return [...packed.slice(-Math.max(1, rows - board.length - foot.length)), ...board, ...foot];
}

import type { ShownMistake } from '../../games/reviewer.ts';
import type { Output } from '../../io/world.ts';
import { wrap } from '../../screen/layout.ts';
import { render } from '../../screen/render.ts';
import { COLUMNS, lineWidth, type StyledLine } from '../../screen/text.ts';
import { hasJumped } from '../../session/events.ts';
import { currentState, isOver, marksInPlay } from '../../session/round.ts';
import {
  type CommandResult,
  findEvent,
  type Session,
  visibleRound,
} from '../../session/session.ts';
import { homeView } from '../text/home.ts';
import { describeResult, type Reply } from '../text/reply.ts';

// Row by row, because some terminals copy the screen to their history when it is cleared whole.
const ERASE_ROW_ABOVE = '\x1b[A\x1b[2K';
/** The prompt's last line, and the row that Enter moves to. */
const TYPING_ROWS = 2;
/** The prompt's first line. Par may take another row, which comes out of `TYPING_ROWS`. */
const ROWS_ABOVE_TYPING = 1;
/** Two rows of a message, two of the prompt, and an empty row above and below the board. */
const ROWS_AROUND_BOARD = 6;

export interface LineDisplay {
  readonly colour: boolean;
  readonly ascii: boolean;
  /** The window to fit. With no window, everything is printed whole. */
  readonly window?: () => WindowSize;
  /** Whether rows can be erased, with escape codes. */
  readonly erases: boolean;
  /** Whether to print each line of input, where no terminal echoes the typing. */
  readonly echoes: boolean;
}

interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

/** The size assumed when the window's size is unknown. */
export const USUAL_WINDOW: WindowSize = { columns: 80, rows: 24 };

export interface Printer {
  /** Prints a result's words. Of several positions from one line, only the last is drawn. */
  show(result: CommandResult): void;
  /** Draws the position that is still to be drawn. */
  flush(): void;
  /** Flushes, and prints the prompt's upper lines. True if it asked for Enter to show the game again. */
  finish(prompt: readonly string[]): boolean;
  /** Tells the printer what the prompt's last line now shows. */
  answered(line: string): void;
}

/** A result as the line mode lays it out. */
interface Page extends Pick<Reply, 'message' | 'detail'> {
  /** What goes below the board of a game that is over. */
  readonly ending: string;
  readonly session: Session;
  /** What is drawn below the message: a round from the top, a new position or the menu. */
  readonly draw?: 'deal' | 'position' | 'menu';
  readonly glimpse?: unknown;
  /** A card is never wrapped, since its command must stay one line. */
  readonly isCard?: boolean;
  /** The position, where the game has fitted it to the window or marked a mistake on it. */
  readonly fitted?: readonly StyledLine[];
  /** The title and rules, where they go under the board. */
  readonly opening?: readonly string[];
}

/** Lines that are printed with an empty line after them. */
type Block = readonly StyledLine[];

/** In a window, a game with hidden information is erased and drawn again after each line. */
export function createPrinter(
  output: Output,
  { colour, ascii, window, erases }: LineDisplay,
): Printer {
  let latest: Page | undefined;
  let undrawn: Page | undefined;
  /** Messages that name cards, which are printed and erased with the board. */
  let deferredMessages: string[] = [];
  let linesToErase: StyledLine[] = [];
  let boardPage = 0;

  const print = (lines: readonly StyledLine[]): void => output.write(render(lines, colour));
  const room = (): number => (window?.().rows ?? Infinity) - TYPING_ROWS;

  function isErased({ session }: Page): boolean {
    const round = window && visibleRound(session);
    return round?.game.info.hiddenInformation === true && !isOver(round);
  }

  /** A board that fills the window is drawn again after a reply that would push its top out. */
  function withFittedBoard(page: Page, result: CommandResult): Page {
    const round = visibleRound(page.session);
    if (!window || page.fitted || !round?.game.text.boardInWindow) return page;
    const moved = findEvent(result, 'moved')?.result;
    const isRedrawn = moved || (!isOver(round) && page.detail.length === 0);
    if (!page.draw && !isRedrawn) return page;
    const { columns, rows } = window();
    const board = round.game.text.boardInWindow(currentState(round), {
      columns,
      rows: rows - ROWS_AROUND_BOARD,
      pixels: colour && !ascii,
      page: page.draw === 'deal' ? 0 : boardPage,
      events: moved?.events ?? [],
    });
    boardPage = board.page;
    const detail = moved ? [] : page.detail;
    return { ...page, draw: page.draw ?? 'position', detail, fitted: board.lines };
  }

  function flush(): void {
    if (undrawn?.draw || undrawn?.ending) print(joinBlocks(boardBlocks(undrawn, window?.().rows)));
    undrawn = undefined;
  }

  /** A round's opening words go under the board if they would scroll out of the window. */
  function withOpeningBelow(page: Page): Page {
    if (!window || page.draw !== 'deal') return page;
    const rows = joinBlocks([...messageBlocks(page), ...boardBlocks(page)]).length;
    if (rows + ROWS_ABOVE_TYPING > room())
      return { ...page, message: '', opening: wrap(page.message) };
    if (!isErased(page)) return page;
    // Above a board that is drawn in place, the rules would stay for the whole game.
    const [title = '', ...rest] = page.message.split('\n');
    return { ...page, message: title, opening: rest.flatMap((line) => wrap(line)) };
  }

  return {
    show(result) {
      const width = Math.min(COLUMNS, window?.().columns ?? COLUMNS);
      const page = withOpeningBelow(withFittedBoard(toPage(result, ascii, width), result));
      if (!page.draw || undrawn?.draw === 'deal' || undrawn?.ending) flush();
      const deferred = isErased(page) && page.draw !== 'deal';
      if (deferred && page.message !== '') deferredMessages.push(page.message);
      print(joinBlocks(messageBlocks(page).slice(deferred ? 1 : 0)));
      latest = page;
      undrawn = isErased(page) ? undefined : page;
    },
    flush,
    finish(prompt) {
      flush();
      const foot = [...(latest?.opening ?? []), ...prompt];
      linesToErase =
        latest && isErased(latest) ? fitToWindow(deferredMessages, latest, foot, room()) : [];
      // The cards would push help or the records out of a small window before the player read them.
      const detail = latest?.draw ? 0 : (latest?.detail.length ?? 0);
      const isHidden =
        detail > 0 && linesToErase.length > 0 && detail + linesToErase.length > room();
      if (isHidden) linesToErase = ['Press Enter to see the game again.', ...foot];
      print(linesToErase.length > 0 ? linesToErase : foot);
      // A comment gives no result, and the board is drawn again without what was shown once.
      latest = latest && { session: latest.session, message: '', detail: [], ending: '' };
      deferredMessages = [];
      return isHidden;
    },
    answered(line) {
      if (!window || !erases || linesToErase.length === 0) return print(['']);
      const { columns } = window();
      let rows = 0;
      for (const shown of [...linesToErase, `${line} `])
        rows += Math.max(1, Math.ceil(lineWidth(shown) / columns));
      output.write(ERASE_ROW_ABOVE.repeat(rows));
    },
  };
}

function toPage(result: CommandResult, ascii: boolean, width: number): Page {
  const { session } = result;
  const reply = describeResult(result, { player: session.player, ascii });
  const { message, detail, ending, bests, mistake } = reply;
  const below = [...ending, ...bests].join('\n');
  return { session, message, detail, ending: below, ...drawingOf(result, width, mistake) };
}

function drawingOf(
  result: CommandResult,
  width: number,
  mistake?: ShownMistake,
): Pick<Page, 'draw' | 'fitted' | 'glimpse' | 'isCard'> {
  if (findEvent(result, 'shared')) return { isCard: true };
  if (findEvent(result, 'menuShown')) return { draw: 'menu' };
  if (findEvent(result, 'roundShown')) return { draw: 'deal' };
  const fitted = mistake && markedPosition(result.session, mistake, width);
  if (fitted) return { draw: 'position', fitted };
  const moved = findEvent(result, 'moved')?.result;
  const changed = moved ? !moved.viewOnly : hasJumped(result.events);
  return changed ? { draw: 'position', glimpse: moved?.glimpse } : {};
}

/** The board with a mistake marked. If the move was turned down, the message has the reason. */
function markedPosition(
  { round }: Session,
  mistake: ShownMistake,
  width: number,
): StyledLine[] | undefined {
  const board = round?.game.reviewer?.board(currentState(round), mistake.marks);
  return board && mistake.wasPlayed ? [...wrap(mistake.reason, width), '', ...board] : board;
}

function messageBlocks({ message, detail, isCard }: Page): Block[] {
  if (isCard) return [message.split('\n')];
  return [message === '' ? [] : wrap(message), detail];
}

function boardBlocks(
  { session, message, draw, glimpse, fitted, ending }: Page,
  rows = USUAL_WINDOW.rows,
): Block[] {
  const below = ending === '' ? [] : wrap(ending);
  const round = visibleRound(session);
  if (draw === undefined) return [below];
  if (!round) {
    const noteRows = wrap(message).length - 1;
    return session.home ? [homeView(session.home, session, rows - noteRows)] : [];
  }
  const marks = marksInPlay(round);
  return [
    fitted ??
      (marks && round.game.reviewer?.board(currentState(round), marks)) ??
      round.game.text.board(glimpse ?? currentState(round), session.player, draw === 'deal'),
    below,
  ];
}

function joinBlocks(blocks: readonly Block[]): StyledLine[] {
  const lines: StyledLine[] = [];
  for (const block of blocks) {
    for (const line of block) lines.push(line);
    if (block.length > 0) lines.push('');
  }
  return lines;
}

/** Rows that scroll out of the window cannot be erased, so a page is shortened until it fits. */
function fitToWindow(
  messages: readonly string[],
  page: Page,
  foot: readonly string[],
  rows: number,
): StyledLine[] {
  const board = boardBlocks({ ...page, draw: 'position' }).flat();
  const words = messages.flatMap((message) => wrap(message));
  const spaced = [...joinBlocks([words, board]), ...foot];
  if (spaced.length <= rows) return spaced;
  const packed = words.length === 0 ? [] : wrap(words.join(' '));
  return [...packed.slice(-Math.max(1, rows - board.length - foot.length)), ...board, ...foot];
}

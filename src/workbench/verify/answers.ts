// Decides which lines of a file answer which board. Where the layout leaves a doubt, the number of
// boards settles it: prose is a title if there are too many answers with it, and a paragraph is
// an answer a line if there are too few without that.
import type { Board } from '../../board/board.ts';
import type { RuleSet } from '../../board/rules.ts';
import { type Attempt, attempt } from './attempt.ts';
import { type Lookahead, WINDOW } from './lookahead.ts';
import { headingOf, isProse, type Paragraph } from './paragraphs.ts';
import { MAX_MOVES, type MoveLine, type WrittenMove } from './written-moves.ts';

export interface Answer {
  /** The board's number, from 1. */
  readonly board: number;
  readonly line: number;
  readonly moves: readonly WrittenMove[];
  /** The rules that the answer says it is for. */
  readonly rules?: unknown;
}

/** How the rest of the file compares with the boards that have no answer yet. */
interface Count {
  /** The paragraphs still to come, less probable titles and any closing remark. */
  readonly later: number;
  /** The boards left over if the paragraph just taken, and each later one, takes one. */
  readonly spare: number;
  /** False until the end of either file has been read. `spare` is then 0. */
  readonly isKnown: boolean;
  readonly endsInProse: boolean;
}

export class AnswerReader {
  /** True once a heading has been read. */
  isNumbered = false;
  /** The board of the latest answer, and the highest board answered. */
  private latest = 0;
  private highest = 0;
  /** Added to a heading's number. The numbers start again where several runs' output was joined. */
  private offset = 0;
  private firstHeading?: number;
  private hasFirstBoard = false;
  private readonly paragraphs: Lookahead<Paragraph>;
  private readonly boards: Lookahead<{ readonly board: Board }>;
  private readonly rules: RuleSet;

  constructor(
    paragraphs: Lookahead<Paragraph>,
    boards: Lookahead<{ readonly board: Board }>,
    rules: RuleSet,
  ) {
    this.paragraphs = paragraphs;
    this.boards = boards;
    this.rules = rules;
  }

  /** The answers, in the order of the file. */
  async *read(): AsyncGenerator<Answer, undefined> {
    for (let next = await this.paragraphs.take(); next; next = await this.paragraphs.take()) {
      const heading = headingOf(next);
      if (heading !== undefined) yield await this.underHeading(next, heading);
      else if (!isProse(next)) yield* this.inParagraph(next);
      else for (const lines of await this.answersInProse(next)) yield this.answer(next, lines);
    }
  }

  private answer(
    { line, rules }: Paragraph,
    lines: readonly MoveLine[],
    board = this.latest + 1,
  ): Answer {
    this.latest = board;
    this.highest = Math.max(this.highest, board);
    const moves = movesOf(lines);
    return { board, line: moves[0]?.line ?? line, moves, rules };
  }

  /** The text up to the next heading is one answer, unless the heading numbers skip some boards. */
  private async underHeading(first: Paragraph, heading: number): Promise<Answer> {
    const board = await this.boardFor(heading);
    const following: Paragraph[] = [];
    let next = await this.paragraphs.peek();
    for (
      ;
      next && headingOf(next) === undefined;
      next = await this.paragraphs.peek(following.length)
    )
      following.push(next);
    const skips = following.length > 0 && (!next || (headingOf(next) ?? 0) > heading + 1);
    const leavesRoom = skips && (await this.boardAt(board + 1)) !== undefined;

    const [title, ...below] = first.lines as [MoveLine, ...MoveLine[]];
    const titleHasMoves = title.moves[0]?.place !== undefined || title.item !== undefined;
    const lines = [...below];
    let { rules } = first;
    for (const paragraph of following) {
      const hasBegun = titleHasMoves || lines.some((line) => !line.isProse);
      if (hasBegun && leavesRoom && !isProse(paragraph)) break;
      await this.paragraphs.take();
      if (!hasBegun || !isProse(paragraph)) lines.push(...paragraph.lines);
      rules ??= paragraph.rules;
    }
    const start = lines.findIndex((line) => !line.isProse);
    const answerLines = start < 0 || titleHasMoves ? [title, ...lines] : lines.slice(start);
    return this.answer({ ...first, rules }, answerLines, board);
  }

  private async boardFor(heading: number): Promise<number> {
    if (!this.isNumbered && heading === 0) this.offset = this.highest + 1;
    this.firstHeading ??= Math.min(heading, 1);
    this.isNumbered = true;
    if (heading === this.firstHeading) {
      const offset = this.highest + 1 - heading;
      if (this.hasFirstBoard && (await this.hasBoardsForRun(heading, offset))) this.offset = offset;
      this.hasFirstBoard = true;
    }
    return heading + this.offset;
  }

  /**
   * Whether enough boards remain for the numbering to restart. If not, a repeated heading is a
   * second answer to one board.
   */
  private async hasBoardsForRun(first: number, offset: number): Promise<boolean> {
    const boards = await this.boards.rest();
    if (boards.length === WINDOW) return true;
    let last = first;
    for (const heading of (await this.paragraphs.rest()).map(headingOf)) {
      if (heading === first) break;
      last = Math.max(last, heading ?? first);
    }
    return last + offset <= this.boards.taken + boards.length;
  }

  /** One answer, on any number of lines; or several, each starting on a new line. */
  private async *inParagraph(paragraph: Paragraph): AsyncGenerator<Answer> {
    const lines = [...paragraph.lines];
    if (!(await this.holdsSeveral(paragraph))) {
      yield this.answer(paragraph, lines);
      return;
    }
    for (let { runsOn } = paragraph; lines.length > 0; ) {
      const more = runsOn && lines.length <= MAX_MOVES && (await this.paragraphs.take());
      if (more) {
        lines.push(...more.lines);
        runsOn = more.runsOn;
      }
      const board = await this.boardAt(this.latest + 1);
      const answerLines = lines.splice(0, this.linesToFinish(board, lines) ?? 1);
      if (board || !answerLines[0]?.isProse) yield this.answer(paragraph, answerLines);
    }
  }

  private async holdsSeveral({ lines, runsOn }: Paragraph): Promise<boolean> {
    if (lines.length === 1) return false;
    const board = await this.boardAt(this.latest + 1);
    if (runsOn) return true;
    if (!this.tryOn(board, lines)?.illegal || !(await this.boardAt(this.latest + 2))) return false;
    const { spare, later, isKnown, endsInProse } = await this.count();
    const next = lines[this.linesToFinish(board, lines) ?? lines.length];
    const startsAnother = next !== undefined && next.moves.length > 1 && !next.isProse;
    if (startsAnother) return spare > 0 || !isKnown;
    return later === 0 && spare > Number(endsInProse);
  }

  /**
   * The answers that prose counts as: none for a title or a remark, or some where it replaces
   * moves, as `pass` does.
   */
  private async answersInProse({ lines, runsOn }: Paragraph): Promise<MoveLine[][]> {
    const next = await this.paragraphs.peek();
    if (next && headingOf(next) !== undefined) return [];
    const { spare, later, endsInProse } = await this.count();
    if (spare < 0) return [];
    if (!next || later === 0) return runsOn ? [] : [lines];

    const here = this.tryOn(await this.boardAt(this.latest + 1), next.lines);
    const after = this.tryOn(await this.boardAt(this.latest + 2), next.lines);
    if ((here?.played ?? 0) > (after?.played ?? 0) + 1) return [];
    // The boards that are left over if each line of the last paragraph takes one.
    const unanswered = later === 1 ? spare + 2 - next.lines.length : -1;
    if (runsOn) return unanswered > 0 ? lines.slice(-unanswered).map((line) => [line]) : [];
    const opensFile = this.highest === 0;
    const fitsAsTitle = (unanswered === 0 && after?.illegal) || (endsInProse && spare === 0);
    return opensFile && fitsAsTitle ? [] : [lines];
  }

  private async count(): Promise<Count> {
    const [boards, paragraphs] = [await this.boards.rest(), await this.paragraphs.rest()];
    const isKnown = boards.length < WINDOW || paragraphs.length < WINDOW;
    const last = paragraphs.at(-1);
    const later = paragraphs.filter(
      (next) => !isProse(next) || !(next.runsOn || next === last),
    ).length;
    const unanswered = this.boards.taken + boards.length - this.latest;
    const spare = isKnown ? unanswered - 1 - later : 0;
    return { spare, later, isKnown, endsInProse: last !== undefined && isProse(last) };
  }

  /** The fewest of these lines that finish the game. */
  private linesToFinish(board: Board | undefined, lines: readonly MoveLine[]): number | undefined {
    for (let count = 1; count <= Math.min(lines.length, MAX_MOVES); count++) {
      const tried = this.tryOn(board, lines.slice(0, count));
      if (!tried || tried.illegal) break;
      if (tried.finished) return count;
    }
    return undefined;
  }

  private tryOn(board: Board | undefined, lines: readonly MoveLine[]): Attempt | undefined {
    return board && attempt(board, this.rules, movesOf(lines));
  }

  private async boardAt(number: number): Promise<Board | undefined> {
    return (await this.boards.peek(number - 1 - this.boards.taken))?.board;
  }
}

function movesOf(lines: readonly MoveLine[]): WrittenMove[] {
  const all: WrittenMove[] = [];
  for (const { moves } of lines) all.push(...moves);
  return all;
}

import { err, ok, type Result } from '../../base/result.ts';
import type { Board } from '../../board/board.ts';
import type { RuleSet } from '../../board/rules.ts';
import { type Answer, AnswerReader } from './answers.ts';
import { type Attempt, attempt } from './attempt.ts';
import { Lookahead, WINDOW } from './lookahead.ts';
import { paragraphsIn } from './paragraphs.ts';
import type { Notation } from './written-moves.ts';

export interface GradedAnswer extends Attempt {
  /** True if the file's headings skip this board. */
  readonly isMissing?: boolean;
  /** Set if the answer fails here, and is plainly for these other rules. */
  readonly otherRules?: RuleSet;
}

/** Why a file of answers does not go with the boards. */
export type AnswerFileError =
  | { readonly kind: 'tooFew'; readonly answers: number; readonly boardLine: number }
  | { readonly kind: 'tooMany'; readonly boards: number }
  | { readonly kind: 'repeated'; readonly board: number };

/** A graded answer for each board, in order. Only the last result can be a refusal. */
export async function* verifyAnswers(
  boardSource: AsyncIterator<{ readonly board: Board; readonly line: number }>,
  lines: AsyncIterator<string>,
  rules: RuleSet,
  notation: Notation,
): AsyncGenerator<Result<GradedAnswer, AnswerFileError>> {
  const boards = new Lookahead(boardSource);
  const reader = new AnswerReader(new Lookahead(paragraphsIn(lines, notation)), boards, rules);
  const answers = reader.read();
  /** Answers that were read before their board's turn. */
  const early = new Map<number, Answer>();
  let repeated: Answer | undefined;
  let lastLine: number | undefined;

  async function answerTo(number: number): Promise<Answer | undefined> {
    while (!early.has(number) && early.size < WINDOW) {
      const { value } = await answers.next();
      if (!value) break;
      lastLine = value.moves.at(-1)?.line ?? value.line;
      if (value.board < number || early.has(value.board)) repeated ??= value;
      else early.set(value.board, value);
    }
    const answer = early.get(number);
    early.delete(number);
    return answer;
  }

  for (let next = await boards.peek(); next; next = await boards.peek()) {
    const answer = await answerTo(boards.taken + 1);
    const graded = gradeAnswer(next.board, rules, answer);
    if (graded.isMissing && !reader.isNumbered) {
      yield err({ kind: 'tooFew', answers: boards.taken, boardLine: next.line }, lastLine);
      return;
    }
    yield ok(graded);
    await boards.take();
  }
  const extra = repeated ?? [...early.values()][0] ?? (await answers.next()).value;
  if (!extra) return;
  yield extra.board >= 1 && extra.board <= boards.taken
    ? err({ kind: 'repeated', board: extra.board }, extra.line)
    : err({ kind: 'tooMany', boards: boards.taken }, extra.line);
}

function gradeAnswer(board: Board, rules: RuleSet, answer: Answer | undefined): GradedAnswer {
  const tried = attempt(board, rules, answer?.moves ?? []);
  if (tried.finished) return tried;
  if (!answer) return { ...tried, isMissing: true };
  const other = rules === 'standard' ? 'samegame' : 'standard';
  const isForOther =
    answer.rules === other || (tried.illegal && attempt(board, other, answer.moves).finished);
  return isForOther ? { ...tried, otherRules: other } : tried;
}

import { err, ok, type Result } from '../../../base/result.ts';
import type { Board } from '../board.ts';
import type { RuleSet } from '../rules.ts';
import { advance, startAttempt, type Verdict, verdictOf } from './attempt.ts';
import { type Notation, parseSolutionLine, type SolutionLine } from './solution-file.ts';

/** Why a file of solutions does not go with the boards. */
export type SolutionFileError =
  | { readonly kind: 'badJson' }
  | { readonly kind: 'tooFew' | 'tooMany'; readonly solutions: number }
  | { readonly kind: 'wrongBoard'; readonly found: number; readonly expected: number };

/** Takes each board's solution from a stream of lines, holding one line at a time. */
export interface Verifier {
  verify(board: Board): Promise<Result<Verdict, SolutionFileError>>;
  /** Refuses a solution that is left over. */
  end(): Promise<Result<void, SolutionFileError>>;
}

type Peeked = Result<SolutionLine | undefined, SolutionFileError>;

export function createVerifier(
  nextLine: () => Promise<string | undefined>,
  rules: RuleSet,
  notation: Notation,
): Verifier {
  let held: Peeked | undefined;
  let line = 0;
  let solutions = 0;
  let lastHeading: number | undefined;

  /** The next line that is not passed over. It is given again until `held` is cleared. */
  async function peek(skipEmpty: boolean): Promise<Peeked> {
    for (; ; held = undefined) {
      held ??= parse(await nextLine());
      const kind = held.ok ? held.value?.kind : undefined;
      if (kind !== 'comment' && !(skipEmpty && kind === 'empty')) return held;
    }
  }

  function parse(text: string | undefined): Peeked {
    if (text === undefined) return ok(undefined);
    const parsed = parseSolutionLine(text, notation);
    line++;
    return parsed.ok ? parsed : err(parsed.reason, line);
  }

  async function verify(board: Board): Promise<Result<Verdict, SolutionFileError>> {
    let attempt = startAttempt(board, rules);
    const first = await peek(true);
    if (!first.ok) return first;
    const opening = first.value;
    if (!opening || !('moves' in opening)) {
      const verdict = verdictOf(attempt);
      return verdict.finished ? ok(verdict) : err({ kind: 'tooFew', solutions }, line || undefined);
    }
    solutions++;
    if (opening.kind === 'heading') {
      // The numbers start again where the output of several runs has been joined.
      const [found, expected] = [opening.board, (lastHeading ?? 0) + 1];
      if (![1, expected, solutions].includes(found))
        return err({ kind: 'wrongBoard', found, expected }, line);
      lastHeading = found;
    }

    for (let { moves } = opening; ; ) {
      attempt = advance(attempt, moves, line);
      held = undefined;
      if (opening.kind === 'whole') break;
      const next = await peek(opening.kind === 'heading' && moves === opening.moves && !moves[0]);
      if (!next.ok || next.value?.kind !== 'moves') break;
      // Contests publish a whole solution to a line, with no empty line between them.
      const isWholeLine = notation === 'xy' && moves.length > 1 && next.value.moves.length > 1;
      if (isWholeLine && verdictOf(attempt).finished) break;
      moves = next.value.moves;
    }
    return ok(verdictOf(attempt));
  }

  async function end(): Promise<Result<void, SolutionFileError>> {
    const extra = await peek(true);
    if (!extra.ok) return extra;
    return extra.value ? err({ kind: 'tooMany', solutions }, line) : ok(undefined);
  }

  return { verify, end };
}

// Wording that the games share.
import { joinList, quote } from '../base/format.ts';
import { formatSquare, rowLetter, type SquareError } from '../base/square.ts';
import type { Reader } from './game.ts';
import type { OptionError } from './options.ts';

export function describeInputError(error: OptionError | SquareError): string {
  switch (error.kind) {
    case 'notInRange':
      return `--${error.option} takes a whole number from ${error.min} to ${error.max}, not ${quote(error.typed)}.`;
    case 'notAChoice':
      return `--${error.option} takes ${joinList(error.choices, 'or')}, not ${quote(error.typed)}.`;
    case 'cannotGoWith':
      return `--${error.option} cannot go with --${error.other}, which chooses the whole puzzle.`;
    case 'notACode':
      return `${error.typed ? `${quote(error.typed)} is not a code` : 'That needs a code'}. 'matchbox make' gives one for a puzzle of your own.`;
    case 'notInCodes':
      return `That code is mistyped: no code has ${quote(error.character)} in it.`;
    case 'mistypedCode':
      return 'That code is mistyped: a character is wrong, missing or extra.';
    case 'unknownCode':
      return 'That code is mistyped, or comes from a newer Matchbox.';
    case 'otherGamesCode':
      return `That code is for ${error.game}. To play it:\n  matchbox ${error.game} --code ${error.code}`;
    case 'emptySeed':
      return 'A seed cannot be empty. Any word or number will do.';
    case 'tooLong':
      return `A ${error.what} can have at most ${error.max} characters.`;
    case 'notOneLine':
      return `A ${error.what} must fit on one line.`;
    case 'noColumn':
      return `${quote(error.typed)} needs a column number, as ${error.typed}1.`;
    case 'noRow':
      return `${quote(error.typed)} needs a row letter, as a1.`;
    case 'notASquare':
      return `${quote(error.typed)} is not a square. Type a row letter and a column number, as a1.`;
    case 'offBoard':
      return `${formatSquare(error.square)} is off the board: rows run from a to ${rowLetter(error.rows - 1)}, columns from 0 to ${error.columns - 1}.`;
  }
}

/** How to give a command: `type 'review'` at a prompt, `press v` in the full screen. */
export function howTo(command: string, { keyFor }: Reader): string {
  const key = keyFor?.(command);
  return key === undefined ? `type '${command}'` : `press ${key}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const SOLVER_NEEDS =
  'The solver needs WebAssembly: start Node without --jitless and with no limit on virtual memory (ulimit -v unlimited), on a processor with SSE4.1 or NEON.';

export function describeSolverUnavailable(cause: string): string {
  return `The solver cannot run here. Node reports: ${cause}. ${SOLVER_NEEDS}`;
}

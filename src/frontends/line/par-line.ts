// Par above the prompt. At a terminal the search for par runs while the player thinks.
import type { Par } from '../../games/game.ts';
import type { Input } from '../../io/world.ts';
import { COLUMNS } from '../../screen/text.ts';
import { isOver, type Round } from '../../session/round.ts';
import { type Session, trackOf, visibleRound } from '../../session/session.ts';
import { createParSearch, offersPar } from '../background-par.ts';
import type { LineDisplay } from './printer.ts';

export interface ParLine {
  /** No line in a piped run, or for a game that has no par to search for. */
  lines(session: Session, stop: AbortSignal): Promise<string[]>;
  /** Searches until `answer` comes, and fills in the line, which stands above the lines of `prompt`. */
  searchUntil(answer: Promise<unknown>, session: Session, prompt: readonly string[]): Promise<void>;
}

export function createParLine(input: Input, { window }: LineDisplay): ParLine {
  const search = createParSearch();
  return {
    async lines(session, stop) {
      const round = roundWithPar(session);
      if (!round) return [];
      if (input.rewriteAbove) return [describePar(search.known(round), 'Par: ...')];
      // Where the line cannot be filled in later, the prompt waits for the search.
      while (!stop.aborted && search.work(round)) await new Promise(setImmediate);
      return [describePar(search.known(round))];
    },
    async searchUntil(answer, session, prompt) {
      const round = roundWithPar(session);
      if (!round || !input.rewriteAbove || search.known(round)) return;
      const pause = (): Promise<boolean> => new Promise((resume) => setImmediate(resume, true));
      const answered = answer.then(() => false);
      while (await Promise.race([answered, pause()])) {
        if (search.work(round)) continue;
        const par = search.known(round);
        const columns = window?.().columns ?? COLUMNS;
        const rows = prompt.reduce((sum, line) => sum + Math.ceil(line.length / columns), 1);
        return input.rewriteAbove?.(rows, describePar(par));
      }
    },
  };
}

function roundWithPar(session: Session): Round | undefined {
  const round = session.interactive ? visibleRound(session) : undefined;
  if (!round || !trackOf(session, round).aimsAtPar(round)) return undefined;
  return offersPar(round) && !isOver(round) ? round : undefined;
}

function describePar(par: Par | undefined, unknown = 'Par is unknown.'): string {
  if (!par) return unknown;
  return `${par.proven ? 'Par' : 'Best found'}: ${par.value}`;
}

// Par above the prompt. It is searched for while the player thinks, so the prompt never waits.
import type { Par } from '../../games/game.ts';
import type { World } from '../../io/world.ts';
import { COLUMNS } from '../../screen/text.ts';
import { isOver, type Round } from '../../session/round.ts';
import { type Session, visibleRound } from '../../session/session.ts';
import { isPlayedForStars } from '../../session/stars.ts';
import { createParSearch, offersPar } from '../background-par.ts';

export interface ParLine {
  /** No line through a pipe, or for a game that has no par to search for. */
  lines(session: Session): string[];
  /** Searches until `answer` comes, and fills in the line, which stands above the lines of `prompt`. */
  searchUntil(answer: Promise<unknown>, session: Session, prompt: readonly string[]): Promise<void>;
}

export function createParLine({ input, terminal }: World): ParLine {
  const search = createParSearch();
  return {
    lines(session) {
      const round = roundWithPar(session);
      return round ? [describePar(search.known(round))] : [];
    },
    async searchUntil(answer, session, prompt) {
      const round = roundWithPar(session);
      if (!round || search.known(round)) return;
      const pause = (): Promise<boolean> => new Promise((resume) => setImmediate(resume, true));
      const answered = answer.then(() => false);
      while (await Promise.race([answered, pause()])) {
        if (search.work(round)) continue;
        const par = search.known(round);
        const columns = terminal?.size().columns ?? COLUMNS;
        const rows = prompt.reduce((sum, line) => sum + Math.ceil(line.length / columns), 1);
        return input.rewriteAbove?.(rows, par ? describePar(par) : 'Par is unknown.');
      }
    },
  };
}

function roundWithPar(session: Session): Round | undefined {
  const round = session.atTerminal ? visibleRound(session) : undefined;
  const isAsked = session.pendingSave !== undefined;
  // A level's aim is simply to clear the board, as its rules say.
  if (!round || isPlayedForStars(round)) return undefined;
  return offersPar(round) && !isOver(round) && !isAsked ? round : undefined;
}

function describePar(par: Par | undefined): string {
  if (!par) return 'Par: ...';
  return `${par.proven ? 'Par' : 'Best found'}: ${par.value}`;
}

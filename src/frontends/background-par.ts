import type { Task } from '../base/task.ts';
import { type Par, SolverUnavailable } from '../games/game.ts';
import { lastPlayed } from '../session/game-log.ts';
import { dealKey, isParWithheld, type Round } from '../session/round.ts';

/** Finds par a slice at a time, while the player is thinking. */
export interface ParSearch {
  known(round: Round | undefined): Par | undefined;
  /** Does one slice of the search. False if there was nothing to do. */
  work(round: Round | undefined): boolean;
}

/** Whether the screen has a place for a par that is searched for. */
export function offersPar(round: Round): boolean {
  return round.game.info.searchesForPar === true && !isParWithheld(round);
}

export function createParSearch(): ParSearch {
  let job:
    | { readonly deal: string; readonly search: Task<Par>; found?: Par; done?: boolean }
    | undefined;
  return {
    known: (round) => (round && job?.deal === dealKey(round) ? job.found : undefined),
    work(round) {
      if (!round || !offersPar(round)) return false;
      const deal = dealKey(round);
      if (job?.deal !== deal)
        job = { deal, search: round.game.analysis.par(lastPlayed(round.log)) };
      if (job.done) return false;
      try {
        const slice = job.search.next();
        if (slice.done) job = { ...job, found: slice.value, done: true };
      } catch (error) {
        if (!(error instanceof SolverUnavailable)) throw error;
        job.done = true;
      }
      return true;
    },
  };
}

import type { Task } from '../../base/task.ts';
import type { Stat } from '../../games/game.ts';
import { currentState, dealKey, type Round } from '../../session/round.ts';

/** Finds par a slice at a time, while the player is thinking. */
export interface ParFinder {
  known(round: Round | undefined): Stat | undefined;
  /** Does one slice of the search. False if there was nothing to do. */
  work(round: Round | undefined): boolean;
}

export function createParSearch(): ParFinder {
  let job: { readonly deal: string; readonly search: Task<Stat>; found?: Stat } | undefined;
  return {
    known: (round) => (round && job?.deal === dealKey(round) ? job.found : undefined),
    work(round) {
      // A player who is only looking through deals should not set the fans going.
      if (!round?.game.par || !round.moved) return false;
      const deal = dealKey(round);
      if (job?.deal !== deal) job = { deal, search: round.game.par(currentState(round)) };
      if (job.found) return false;
      const slice = job.search.next();
      if (slice.done) job.found = slice.value;
      return true;
    },
  };
}

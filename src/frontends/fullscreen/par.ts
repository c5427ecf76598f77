import type { Search } from '../../base/search.ts';
import type { Figure } from '../../games/game.ts';
import { dealKey, type Round, stateOf } from '../../repl/round.ts';

/** Finds par a slice at a time, while the player is thinking. */
export interface ParFinder {
  known(round: Round | undefined): Figure | undefined;
  /** Does one slice of the search. False if there was nothing to do. */
  work(round: Round | undefined): boolean;
}

export function parFinder(): ParFinder {
  let job: { readonly deal: string; readonly search: Search<Figure>; found?: Figure } | undefined;
  return {
    known: (round) => (round && job?.deal === dealKey(round) ? job.found : undefined),
    work(round) {
      // A player who is only looking through deals should not set the fans going.
      if (!round?.game.par || !round.moved) return false;
      const deal = dealKey(round);
      if (job?.deal !== deal) job = { deal, search: round.game.par(stateOf(round)) };
      if (job.found) return false;
      const slice = job.search.next();
      if (slice.done) job.found = slice.value;
      return true;
    },
  };
}

// A perfect memory that also knows when to turn a known card, to show the computer nothing new.
import { isOver, isWon } from '../../../src/games/memory/rules.ts';
import { squareOf } from '../../../src/games/memory/state.ts';
import { bestChoices, knowledgeOf } from '../../../src/games/memory/strategy.ts';
import { play } from '../../../src/games/memory/turn.ts';
import { dealt } from './table.ts';

/**
 * Exact chances of beating skill 3, with `pairs` left, `known` single cards seen and a `lead`.
 * A turn is named by the new cards that it shows if it finds no pair: none, one or two.
 */
function createOdds() {
  const cache = new Map();

  function chance(isMine, pairs, known, lead) {
    if (pairs === 0) return Number(lead > 0);
    const key = `${isMine} ${pairs} ${known} ${lead}`;
    if (!cache.has(key)) {
      const { none, one, two } = byTurn(isMine, pairs, known, lead);
      cache.set(key, isMine ? Math.max(none, one, two) : two);
    }
    return cache.get(key);
  }

  function byTurn(isMine, pairs, known, lead) {
    const gain = isMine ? 1 : -1;
    const unseen = 2 * pairs - known;
    const fresh = unseen - known;
    const weighed = (weight, ...position) => (weight > 0 ? weight * chance(...position) : 0);
    const firstMatches = weighed(known / unseen, isMine, pairs - 1, known - 1, lead + gain);
    const second = fresh && fresh / unseen / (unseen - 1);
    return {
      none: weighed(Number(isMine && known >= 2), false, pairs, known, lead),
      one: known && firstMatches + weighed(fresh / unseen, !isMine, pairs, known + 1, lead),
      two:
        firstMatches +
        weighed(second, isMine, pairs - 1, known, lead + gain) +
        weighed(second * known, !isMine, pairs - 1, known, lead - gain) +
        weighed(second * (fresh - 2), !isMine, pairs, known + 2, lead),
    };
  }

  /** How many new cards to show. */
  function bestTurn(pairs, known, lead) {
    const { none, one, two } = byTurn(true, pairs, known, lead);
    return [none, one, two].lastIndexOf(Math.max(none, one, two));
  }
  return { chance, bestTurn };
}

/** The share of real games that it wins against skill 3, and the share that it should. */
export function outplay(settings, games: number) {
  const { chance, bestTurn } = createOdds();
  let won = 0;
  for (let game = 0; game < games; game++) {
    let state = dealt(game, settings);
    let newCards = 0;
    while (!isOver(state)) {
      const knowledge = knowledgeOf(state, state.seen);
      const best = bestChoices(knowledge);
      if (state.open === undefined) {
        const [mine, theirs] = state.scores.map(({ pairs }) => pairs);
        const left = state.deal.pairs - mine - theirs;
        newCards =
          best.reason === 'new' ? bestTurn(left, knowledge.known.length, mine - theirs) : 0;
      }
      const stalls = best.reason === 'new' && newCards-- <= 0;
      const place = stalls ? knowledge.known[0].place : best.places[0];
      state = play(state, squareOf(state.deal, place)).value.state;
    }
    won += Number(isWon(state));
  }
  return { won: won / games, expected: chance(true, dealt(0, settings).deal.pairs, 0, 0) };
}

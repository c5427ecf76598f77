import { createRandom } from '../../../src/base/random.ts';
import { hint } from '../../../src/games/memory/analysis.ts';
import { add, EMPTY_SET } from '../../../src/games/memory/card-set.ts';
import { isOver, isWon, winner } from '../../../src/games/memory/rules.ts';
import { squareOf } from '../../../src/games/memory/state.ts';
import { chooseMove, play, remembersLastFlip } from '../../../src/games/memory/turn.ts';
import { dealt, memory } from './table.ts';

/** Plays games by taking every hint. */
export function followHints(level: number, rules: string, games: number) {
  const total = { guesses: 0, slips: 0, pairs: 0 };
  for (let game = 0; game < games; game++) {
    let state = dealt(game, { level: String(level), rules });
    while (!memory.isOver(state)) {
      // The bare rules, since wording 10,000 games would take most of the time.
      state = play(state, hint({ state }).move).value.state;
    }
    for (const key of Object.keys(total)) total[key] += state.scores[0][key];
  }
  const { par, pairs } = dealt(0, { level: String(level), rules }).deal;
  return {
    par,
    mean: total.guesses / games,
    slips: total.slips,
    missing: games * pairs - total.pairs,
  };
}

/** How `skill` fares against `other`. They take turns to start, in the person's seat. */
export function contest(level: number, skill: number, other: number, games: number) {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let game = 0; game < games; game++) {
    const seat = game % 2;
    const result = seat === 0 ? duel(game, level, skill, other) : duel(game, level, other, skill);
    if (result === 'draw') tally.drawn++;
    else tally[result === seat ? 'won' : 'lost']++;
  }
  return tally;
}

function duel(seed: number, level: number, first: number, second: number) {
  let state = dealt(seed, { level: String(level), versus: 'computer', skill: String(second) });
  let kept = EMPTY_SET;
  while (!memory.isOver(state)) {
    const played = memory.play(state, squareOf(state.deal, chooseMove(state, kept))).value;
    for (const part of played.parts ?? [played])
      if (remembersLastFlip(part.state, first)) kept = add(kept, part.events[0].place);
    state = played.state;
  }
  return winner(state);
}

/** Tries of a puzzle by a player who keeps each card that is shown with a chance in 100. */
export function tries(settings, chanceToKeep: number, games: number) {
  const total = { won: 0, slips: 0 };
  for (let game = 0; game < games; game++) {
    const random = createRandom('player', game);
    let state = dealt(game, settings);
    let kept = EMPTY_SET;
    while (!isOver(state)) {
      const played = play(state, squareOf(state.deal, chooseMove(state, kept))).value;
      for (const { place } of played.events) {
        if (random.below(100) < chanceToKeep) kept = add(kept, place);
      }
      state = played.state;
    }
    total.won += Number(isWon(state));
    total.slips += state.scores[0].slips;
  }
  return { won: total.won / games, slips: total.slips / games };
}

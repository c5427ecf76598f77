import { accept, type Result, refuse } from '../../base/result.ts';
import type { Played } from '../game.ts';
import { makeSquare, onGrid, type Square } from '../square.ts';
import { tellComputer, tellFlip } from './commentary.ts';
import { choose, watch } from './opponent.ts';
import { NOWHERE, type Place } from './places.ts';
import { flip, isComputer, isOver, turnBack } from './rules.ts';
import { placeOf, type State, sideOf } from './state.ts';

/** A person's pick, and the computer's whole answer if the turn passes to it. */
export function play(state: State, square: Square): Result<Played<State>> {
  const place = pickable(state, square);
  if (!place.ok) return place;

  const picked = flipWatched(state, place.value);
  const message = tellFlip(state, picked);
  const answer = computerSteps(picked);
  const steps = [picked, ...answer];
  const end = answer.at(-1) ?? picked;
  const shown = steps.reduce((all, step) => all | step.shown, NOWHERE) & ~end.matched;
  const played = {
    state: turnBack(end),
    glimpse: shown === NOWHERE ? undefined : { ...end, shown },
  };
  if (answer.length === 0) return accept({ ...played, message });

  return accept({
    ...played,
    message: `${message}\n${tellComputer(answer)}`,
    beats: steps.map((step, at) => ({
      state: step,
      message: tellFlip(steps[at - 1] ?? state, step),
    })),
  });
}

function pickable(state: State, square: Square): Result<Place> {
  const inside = onGrid(square, state.deal.rows, state.deal.columns);
  if (!inside.ok) return inside;
  const place = placeOf(state.deal, square);
  switch (sideOf(state, place)) {
    case 'open':
      return refuse(`${makeSquare(square)} is the open card. Pick another to be its partner.`);
    case 'matched':
      return refuse(`${makeSquare(square)} is already matched. Pick a face-down card.`);
    default:
      return accept(place);
  }
}

/** The table after each card that the computer turns, until it misses or none is left. */
function computerSteps(from: State): State[] {
  const steps: State[] = [];
  let state = from;
  while (isComputer(state, state.turn) && !isOver(state)) {
    state = flipWatched(turnBack(state), choose(state, state.kept));
    steps.push(state);
  }
  return steps;
}

function flipWatched(state: State, place: Place): State {
  const next = flip(state, place);
  const { skill } = state.deal;
  return skill === undefined ? next : { ...next, kept: watch(next, next.kept, skill) };
}

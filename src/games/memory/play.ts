import { err, ok, type Result } from '../../base/result.ts';
import type { MoveResult } from '../game.ts';
import { checkInBounds, formatSquare, type Square } from '../square.ts';
import { type CardIndex, EMPTY_SET } from './card-set.ts';
import { describeComputerTurn, describeFlip } from './commentary.ts';
import { chooseMove, updateMemory } from './opponent.ts';
import { flip, hideMisses, isComputer, isOver } from './rules.ts';
import { placeOf, type State, sideOf } from './state.ts';

/** A person's pick, and the computer's whole answer if the turn passes to it. */
export function play(state: State, square: Square): Result<MoveResult<State>> {
  const place = pickable(state, square);
  if (!place.ok) return place;

  const picked = flipWatched(state, place.value);
  const message = describeFlip(state, picked);
  const answer = computerSteps(picked);
  const steps = [picked, ...answer];
  const end = answer.at(-1) ?? picked;
  const shown = steps.reduce((all, step) => all | step.shown, EMPTY_SET) & ~end.matched;
  const played = {
    state: hideMisses(end),
    glimpse: shown === EMPTY_SET ? undefined : { ...end, shown },
  };
  if (answer.length === 0) return ok({ ...played, message });

  return ok({
    ...played,
    message: `${message}\n${describeComputerTurn(answer)}`,
    beats: steps.map((step, at) => ({
      state: step,
      message: describeFlip(steps[at - 1] ?? state, step),
    })),
  });
}

function pickable(state: State, square: Square): Result<CardIndex> {
  const inside = checkInBounds(square, state.deal.rows, state.deal.columns);
  if (!inside.ok) return inside;
  const place = placeOf(state.deal, square);
  switch (sideOf(state, place)) {
    case 'open':
      return err(`${formatSquare(square)} is the open card. Pick another to be its partner.`);
    case 'matched':
      return err(`${formatSquare(square)} is already matched. Pick a face-down card.`);
    default:
      return ok(place);
  }
}

/** The table after each card that the computer turns, until it misses or none is left. */
function computerSteps(from: State): State[] {
  const steps: State[] = [];
  let state = from;
  while (isComputer(state, state.turn) && !isOver(state)) {
    state = flipWatched(hideMisses(state), chooseMove(state, state.kept));
    steps.push(state);
  }
  return steps;
}

function flipWatched(state: State, place: CardIndex): State {
  const next = flip(state, place);
  const { skill } = state.deal;
  return skill === undefined ? next : { ...next, kept: updateMemory(next, next.kept, skill) };
}

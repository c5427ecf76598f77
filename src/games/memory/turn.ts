import { createRandom } from '../../base/random.ts';
import { err, ok, type Result } from '../../base/result.ts';
import { checkInBounds, type Square, type SquareError } from '../../base/square.ts';
import type { MoveResult } from '../game.ts';
import { add, type CardIndex, type CardSet, EMPTY_SET } from './card-set.ts';
import { flip, hideMisses, isComputer, isOver } from './rules.ts';
import { type Flip, placeOf, type State, sideOf } from './state.ts';
import { bestChoices, knowledgeOf } from './strategy.ts';

export type MoveError = SquareError | { kind: 'isOpen' | 'isMatched'; square: Square };

type Played = MoveResult<State, Flip>;

/** At each skill, the chance in 100 that the computer remembers a card that is shown. */
const CHANCE_TO_REMEMBER = [25, 60, 100];

/** A person's pick, and the computer's whole answer if the turn passes to it. */
export function play(before: State, square: Square): Result<Played, MoveError> {
  const inside = checkInBounds(square, before.deal.rows, before.deal.columns);
  if (!inside.ok) return inside;
  const place = placeOf(before.deal, square);
  const side = sideOf(before, place);
  if (side === 'open') return err({ kind: 'isOpen', square });
  if (side === 'matched') return err({ kind: 'isMatched', square });

  // A wrong guess stays in the state, and so stays up, until the next pick.
  if (before.deal.rules === 'gentle') return ok(flipWatched(before, place));

  const parts: Played[] = [];
  let state = before;
  do {
    const part = flipWatched(state, parts.length === 0 ? place : chooseMove(state, state.kept));
    parts.push(part);
    state = hideMisses(part.state);
  } while (isComputer(state, state.turn) && !isOver(state));

  const shown = parts.reduce((all, part) => all | part.state.shown, EMPTY_SET) & ~state.matched;
  return ok({
    state,
    events: parts.flatMap(({ events }) => events),
    glimpse: shown === EMPTY_SET ? undefined : { ...state, shown },
    parts: parts.length > 1 ? parts : undefined,
  });
}

/** The computer's next pick. Skill affects only which cards it remembers, given as `kept`. */
export function chooseMove(state: State, kept: CardSet): CardIndex {
  const random = createRandom(state.deal.seed, 'memory', 'choose', state.flips);
  return random.pick(bestChoices(knowledgeOf(state, kept)).places);
}

/** Whether a computer of this skill remembers the card that has just been turned up. */
export function remembersLastFlip({ deal, flips }: State, skill: number): boolean {
  const roll = createRandom(deal.seed, 'memory', 'watch', skill, flips).below(100);
  return roll < (CHANCE_TO_REMEMBER[skill - 1] ?? 0);
}

function flipWatched(before: State, place: CardIndex): Played {
  const { state, event } = flip(hideMisses(before), place);
  const { skill } = state.deal;
  const remembered = skill !== undefined && remembersLastFlip(state, skill);
  return {
    state: remembered ? { ...state, kept: add(state.kept, place) } : state,
    events: [event],
  };
}

import { colourcode as game } from '../../../src/games/colourcode/game.ts';
import { initialState } from '../../../src/games/colourcode/rules.ts';
import { pictureOf } from '../../../src/games/colourcode/stack.ts';
import { boxTiles } from '../../../src/games/colourcode/tiles.ts';
import { render } from '../../../src/screen/render.ts';
import { drive } from '../game.ts';
import { unwrap } from '../in-memory.ts';

export const colourcode = drive(game);

export function dealt(level, seed, settings = {}) {
  return colourcode.deal(seed, { level: `${level}`, ...settings });
}

export function moveOf(typed, state?) {
  return unwrap(colourcode.parseMove(typed.split(' '), state)).move;
}

/** The reply to one move, refused or not. */
export function answer(state, typed) {
  return colourcode.play(state, moveOf(typed, state));
}

/** The reply to the last of some moves, all of which must be accepted. */
export function played(state, ...moves) {
  return moves.reduce((reply, typed) => unwrap(answer(reply.state, typed)), { state });
}

/** A game with the named tiles in hand, whose target is made by a stack such as `1 2/90`. */
export function puzzleFrom(names, stack, maxAttempts?) {
  const box = boxTiles();
  const hand = names.split(' ').map((name) => box.find((tile) => tile.name === name));
  const layers = stack.split(' ').map((typed) => moveOf(typed));
  const target = pictureOf(hand, layers);
  return initialState(
    { level: 2, hand, target, needed: layers.length, turns: [0, 1, 2, 3] },
    maxAttempts,
  );
}

export function text(lines) {
  return render(lines, false);
}

import type { State } from '../rules.ts';
import { describeTile } from '../text.ts';
import type { Picked, Spot } from './spots.ts';

/** What picking the pointed spot would do, or else what to do next. */
export function captionOf(state: State, picked: Picked, pointed: Spot | undefined): string {
  if (state.status !== 'playing') return '';
  const click = pointed?.click;
  if (click?.kind === 'put') {
    const cost = state.wrong ? ' That is an attempt.' : '';
    return `Put ${describeTile(state, click)} in slot ${click.slot}?${cost}`;
  }
  if (picked.placed && picked.slot > 0)
    return 'Pick another slot to move it, a tile to replace it, or it again to lift it.';
  if (picked.placed) return 'Pick the slot for this tile. Esc puts it down.';
  if (picked.slot > 0) return `Pick a tile for slot ${picked.slot}.`;
  if (state.wrong)
    return 'The stack stays. Pick one of its slots to move, turn or lift the tile there.';
  if (click?.kind === 'take') return 'Pick it again to lift it, or pick its slot to move it.';
  if (click?.kind === 'select')
    return pointed?.placed
      ? 'Pick this tile to move or lift it.'
      : 'Pick this slot to fill it next.';
  return `Pick a tile, or a slot to put it in.${state.stack.length > 0 ? ' Backspace lifts the top tile.' : ''}`;
}

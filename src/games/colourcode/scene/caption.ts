import type { State } from '../rules.ts';
import { describeTile } from '../text.ts';
import type { Picked, Spot } from './hotspots.ts';

/** What picking the pointed hotspot would do, or else what to do next. */
export function captionOf(state: State, picked: Picked, pointed: Spot | undefined): string {
  if (state.status !== 'playing') return '';
  const click = pointed?.click;
  if (click?.kind === 'put') {
    const other = picked.slot === 0 && !picked.placed ? ' Up leads to the slots.' : '';
    const note = state.wrong ? ' That is an attempt.' : other;
    return `Put ${describeTile(state, click)} in slot ${click.slot}?${note}`;
  }
  if (picked.placed && picked.slot > 0)
    return 'Pick another slot to move it, a tile to replace it, or it again to lift it.';
  if (picked.placed) return 'Pick the slot for this tile. Esc puts it down.';
  if (picked.slot > 0) return `Pick a tile for slot ${picked.slot}.`;
  if (state.wrong && !pointed?.id.startsWith('slot'))
    return 'The stack stays. Pick a slot (up arrow) to move or lift the tile there.';
  if (click?.kind === 'take')
    return 'Pick it again to lift it, or pick its slot (up arrow) to move it.';
  if (click?.kind === 'select')
    return pointed?.placed
      ? `Pick this tile to move or lift it.${pointed.turn ? ' t or a right click turns it.' : ''}`
      : 'Pick this slot to fill it next.';
  return `Pick a tile, or a slot to put it in.${state.stack.length > 0 ? ' Backspace lifts the top tile.' : ''}`;
}

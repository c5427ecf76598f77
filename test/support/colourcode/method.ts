// Players who follow one rule and never go back. They know only what `--json` shows.
import { laysOf } from './reference.ts';

const CELLS = [...Array(121).keys()];

/** The cells in which a lay has ink. */
export function inkOf({ cells }) {
  return CELLS.filter((at) => cells[at] !== '.');
}

/** The cells of a lay that nothing above it covers. */
export function uncovered(lay, above) {
  return inkOf(lay).filter((at) => above.every(({ cells }) => cells[at] === '.'));
}

/** Whether a lay shows under those above it, and matches the target wherever it does. */
export function canLieUnder(target, lay, above) {
  const shown = uncovered(lay, above);
  return shown.length > 0 && shown.every((at) => lay.cells[at] === target[at]);
}

/** Each rule gives the lays that it allows next, and says at which end of the stack they go. */
export const RULES = {
  'at random': { move: '', allows: () => true },
  'from the bottom': {
    move: '',
    // The tile stays inside the picture, and its ink is seen somewhere.
    allows: (target, lay) =>
      inkOf(lay).every((at) => target[at] !== '.') &&
      inkOf(lay).some((at) => lay.cells[at] === target[at]),
  },
  'from the top': { move: 'under ', allows: canLieUnder },
};

/** The moves of one attempt, choosing at random among the lays allowed. Short if none is. */
export function attemptBy({ move, allows }, visible, random) {
  const [target, lays] = [visible.target.join(''), laysOf(visible)];
  const chosen = [];
  while (chosen.length < visible.needed) {
    const free = lays.filter((lay) => chosen.every(({ tile }) => tile !== lay.tile));
    const allowed = free.filter((lay) => allows(target, lay, chosen));
    if (allowed.length === 0) break;
    chosen.push(random.pick(allowed));
  }
  return chosen.map((lay) => move + lay.move);
}

// The judge is held to plain solvers that know only what `--json` shows.
import { expect, test } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { runSync } from '../../../src/base/task.ts';
import { colourcode } from '../../../src/games/colourcode/game.ts';
import { slotsOf } from '../../../src/games/colourcode/rules.ts';
import { formatPlacedTile } from '../../../src/games/colourcode/stack.ts';
import { bruteForce, laysOf, peel } from '../../support/colourcode/reference.ts';
import { IS_LONG } from '../../support/fuzz.ts';
import { dealStep, stepAfter } from '../../support/game.ts';

const DEALS = IS_LONG ? 1000 : 30;
const { reviewer, rules, analysis } = colourcode;
/** How the three kinds of player place tiles. */
const STYLES = [['lay'], ['under', 'under', 'lay'], ['put', 'put', 'lay', 'take']];

const tileOf = (move) => move?.split('/')[0];
const namesIn = (state) => slotsOf(state).map((placed) => placed && formatPlacedTile(placed));
const agrees = (layout, right) => layout.every((move, at) => !move || move === right[at]);

/** Where the tiles may end up: as they lie or, with `under`, together at any height. */
function layoutsOf(slots, canSlide) {
  const stack = slots.filter(Boolean);
  const heights = canSlide ? slots.length - stack.length + 1 : 0;
  const slid = Array.from({ length: heights }, (_, below) =>
    slots.map((_, at) => stack[at - below]),
  );
  return [slots, ...slid];
}

/** Each reason that is true of a tile: what a right stack does with it, and the cells it spoils. */
function trueReasons(visible, rights, layouts, { placed, sound }) {
  const faces = new Map(laysOf(visible).map(({ move, cells }) => [move, cells]));
  const [own, target] = [formatPlacedTile(placed), visible.target.join('')];
  const earlier = sound.map(formatPlacedTile);
  return layouts.flatMap((layout) => {
    const only = (moves) => layout.map((move) => (moves.includes(move) ? move : undefined));
    const kept = only([...earlier, own]);
    expect(rights.filter((right) => agrees(kept, right))).toEqual([]);
    return rights
      .filter((right) => agrees(only(earlier), right))
      .map((right) => {
        const [layer, home] = [layout.indexOf(own), right.map(tileOf).indexOf(tileOf(own))];
        const spare = right.filter(
          (_, at) => at !== (home < 0 ? layer : home) && !earlier.includes(right[at]),
        );
        const stack = kept.map((move) => move ?? spare.shift());
        const shown = (at) =>
          stack.map((move) => faces.get(move)[at]).findLast((ink) => ink !== '.') ?? '.';
        const wrong = [...target].flatMap((cell, at) => (shown(at) === cell ? [] : at));
        const inked = wrong.filter((at) => faces.get(own)[at] !== '.');
        const [harm, cells] = Object.entries({
          inkShows: inked.filter((at) => faces.get(own)[at] === shown(at)),
          inkHidden: inked.filter((at) => faces.get(own)[at] === target[at]),
          inkMissing: wrong,
        }).find(([, found]) => found.length > 0);
        const kind =
          home < 0
            ? 'notNeeded'
            : ['tooHigh', 'wronglyTurned', 'tooLow'][Math.sign(home - layer) + 1];
        const needsTurning = home >= 0 && `${faces.get(right[home])}` !== `${faces.get(own)}`;
        return { kind, needsTurning, harm, cells };
      });
  });
}

test(`on ${DEALS} deals of levels 1 to 6, every verdict and reason is right`, () => {
  const kinds = new Set();
  for (let seed = 0; seed < DEALS; seed++) {
    const [level, style] = [1 + (seed % 6), STYLES[Math.floor(seed / 6) % 3]];
    const random = createRandom(seed, 'judge');
    let step = dealStep(colourcode, seed, { level: `${level}` });
    const visible = rules.observe(step.state);
    const rights = level <= 2 ? bruteForce(visible) : peel(visible).right;
    const { hand, turns, needed } = step.state.puzzle;
    let canSlide = false;
    const isSound = (state, slides) =>
      layoutsOf(namesIn(state), slides).some((layout) =>
        rights.some((right) => agrees(layout, right)),
      );

    for (let tries = 0; tries < 25 && !rules.isOver(step.state); tries++) {
      const chance = {
        kind: random.pick(style),
        tile: 1 + random.below(hand.length),
        turn: random.pick(turns),
        slot: 1 + random.below(needed),
      };
      const isHint = random.below(4) === 0;
      const move = isHint
        ? runSync(analysis.hint(step)).move
        : chance.kind === 'take'
          ? { kind: 'take', tile: chance.tile }
          : chance;
      const next = stepAfter(colourcode, step, move);
      if (!next) continue;
      const label = `level ${level}, seed ${seed}, ${rules.formatMove(move)}`;
      const slides = canSlide || move.kind === 'under';
      const { grade, why, better } = runSync(reviewer.judge(next));
      if (!('turn' in move)) expect(grade, label).toBe('neutral');
      else if (isSound(next.state, slides)) expect(grade, label).toBe('good');
      else if (step.state.wrong || isSound(step.state, slides))
        expect(grade, label).toBe('mistake');
      else expect(grade, label).not.toBe('good');
      if (isHint) expect(why, label).toBeUndefined();

      if (why) {
        kinds.add(why.kind);
        const cells = why.squares.map(({ row, column }) => 11 * row + column);
        const layouts = layoutsOf(namesIn(next.state), slides);
        expect(trueReasons(visible, rights, layouts, why), label).toContainEqual({
          kind: why.kind,
          needsTurning: why.needsTurning,
          harm: why.harm,
          cells,
        });
        const instead = stepAfter(colourcode, step, better);
        expect(runSync(reviewer.judge(instead)).why, label).toBeUndefined();
      }
      // Half of the mistakes are turned down, as the coach would, and half are played.
      if (!why || random.below(2) === 0) [step, canSlide] = [next, slides];
    }
  }
  expect(kinds.size).toBe(4);
}, 1_200_000);

// Each lesson of the course is true of the puzzles that it is shown with.
import { describe, expect, test } from 'vitest';
import { COURSE } from '../../../src/games/colourcode/course.ts';
import { canLieUnder, inkOf, uncovered } from '../../support/colourcode/method.ts';
import { colourcode, played } from '../../support/colourcode/playing.ts';
import { laysOf, peel } from '../../support/colourcode/reference.ts';

/** A puzzle's right stacks, top first. Each layer knows the layers above it. */
function study({ seed, settings }) {
  const state = colourcode.deal(seed, settings);
  const visible = colourcode.observe(state);
  const [target, lays] = [visible.target.join(''), laysOf(visible)];
  const stacks = peel(visible).right.map((moves) => {
    const down = moves.toReversed().map((move) => lays.find((lay) => lay.move === move));
    return down.map((lay, at) => ({ ...lay, above: down.slice(0, at) }));
  });
  return { state, target, lays, stacks };
}

const symbolOf = (lay) => lay.cells[inkOf(lay)[0]];
const shareShown = (layer) => uncovered(layer, layer.above).length / inkOf(layer).length;
const isWhole = (target, lay) => canLieUnder(target, lay, []);

/** By words of the lesson: what must hold of a puzzle. */
const CLAIMS = {
  'the top tile is one that you can see whole': ({ target, lays, stacks }) =>
    lays.every((lay) => isWhole(target, lay) === stacks.some(([top]) => top.move === lay.move)),
  'either can be the top tile': ({ stacks: [one, other] }) =>
    symbolOf(one[0]) === symbolOf(one[1]) && other[0].tile === one[1].tile,
  'may be on its side or upside down': ({ stacks }) =>
    stacks.every(([top, next]) => `${top.move}${next.move}`.includes('/')),
  'need only match the target where nothing covers it': ({ target, stacks }) =>
    stacks.every(([, ...lower]) => lower.every((layer) => !isWhole(target, layer))),
  // The background is the ink of two corners of the picture.
  'can be the background, and trim': ({ stacks }) =>
    stacks.some(
      ([top, ...lower]) =>
        [0, 10, 110, 120].filter((at) => top.cells[at] !== '.').length >= 2 &&
        lower.some((layer) => uncovered(layer, [top]).length < inkOf(layer).length),
    ),
  'a big tile that is mostly covered': ({ stacks }) =>
    stacks.every((stack) =>
      stack.some((layer) => inkOf(layer).length > 30 && shareShown(layer) < 0.5),
    ),
  'One colour may be two tiles': ({ stacks }) =>
    stacks.every((stack) => new Set(stack.map(symbolOf)).size < stack.length),
  // A spare tile has the ink of a right one and makes some of its patch, but fits at no turn.
  'rule out one that spills': ({ target, lays, stacks }) =>
    stacks.every((stack) =>
      stack.some((layer) =>
        lays.some(
          (spare) =>
            stack.every(({ tile }) => tile !== spare.tile) &&
            uncovered(layer, layer.above).some((at) => spare.cells[at] === target[at]) &&
            lays.every((lay) => lay.tile !== spare.tile || !canLieUnder(target, lay, layer.above)),
        ),
      ),
    ),
  // At least three tiles would be ruled out if their covered cells mattered.
  'the cells that are covered no longer matter': ({ target, stacks }) =>
    stacks.every((stack) => stack.filter((layer) => !isWhole(target, layer)).length >= 3),
};

describe.each(COURSE)('$title', (chapter) => {
  test.each(chapter.puzzles)('$name bears out its lesson', (puzzle) => {
    const facts = study(puzzle);
    const lesson = puzzle.idea ?? chapter.idea;
    const claims = Object.keys(CLAIMS).filter((words) => lesson.includes(words));
    expect(claims.map((words) => CLAIMS[words](facts))).toEqual([true]);
    expect(CLAIMS['the top tile is one that you can see whole'](facts)).toBe(true);
  });

  test.each(chapter.puzzles)("$name is won cleanly from the top down, with 'under'", (puzzle) => {
    const { state, stacks } = study(puzzle);
    const end = played(state, ...stacks[0].map(({ move }) => `under ${move}`)).state;
    expect([end.status, end.attempts, colourcode.mistakes(end)]).toEqual(['won', 1, []]);
  });
});

import { plural } from '../../base/format.ts';
import type { StyledLine } from '../../screen/text.ts';
import type { Explanation, Hint } from '../game.ts';
import type { Puzzle } from './deal.ts';
import { drawPicture, wrapPictures } from './draw.ts';
import type { Move } from './moves.ts';
import { describeTile, type State } from './rules.ts';
import { findStack } from './solver.ts';
import { formatPlacedTile, formatStack, type PlacedTile, pictureOf, type Stack } from './stack.ts';

/** A right stack that keeps as much of another as any can, and how many tiles that is. */
interface Repair {
  readonly kept: number;
  readonly right: Stack;
}

export function hint(state: State): Hint<State, Move> {
  const { puzzle, stack } = state;
  const { kept, right } = longestCorrectPrefix(puzzle, stack);
  const stray = stack[kept];
  if (stray) {
    const typed = lifts(stack, kept).join(' ');
    const message = `Tile ${formatPlacedTile(stray)} cannot be layer ${kept + 1}. Take it back: type ${typed}.`;
    return { move: { kind: 'lift' }, message };
  }
  const next = right[kept] as PlacedTile;
  const message = `Lay ${describeTile(state, next)}: type ${formatPlacedTile(next)}.`;
  return { move: { kind: 'lay', ...next }, message };
}

export function solve({ puzzle, stack }: State): Explanation {
  const { kept, right } = longestCorrectPrefix(puzzle, stack);
  const rest = [...lifts(stack, kept), ...right.slice(kept).map(formatPlacedTile)];
  const fromHere =
    stack.length > 0 && rest.length > 0 ? `\nFrom your stack: ${rest.join(' ')}.` : '';
  return {
    message: `A right stack, bottom first: ${formatStack(right)}.${fromHere}`,
    detail: layerByLayer(puzzle, right),
  };
}

export function review(state: State): Explanation {
  const { puzzle, stack, misses, attempts, status } = state;
  if (status === 'won' && attempts === 1) {
    return { message: 'Right at the first attempt: it cannot be done better.' };
  }
  const unfinished = status === 'playing' && stack.length > 0 ? [{ attempt: attempts, stack }] : [];
  const tries = [...misses, ...unfinished];
  const earlier = (tries[0]?.attempt ?? 1) - 1;
  const lines = [
    ...(earlier > 0 ? [`After ${plural(earlier, 'earlier attempt')}:`] : []),
    ...tries.map(
      (tried) =>
        `Attempt ${tried.attempt} (${formatStack(tried.stack)}): ${describeMistake(puzzle, tried.stack)}`,
    ),
  ];
  const { right } = longestCorrectPrefix(
    puzzle,
    status === 'won' ? stack : (tries.at(-1)?.stack ?? []),
  );
  return {
    message: [...lines, `A right stack, bottom first: ${formatStack(right)}.`].join('\n'),
    detail: layerByLayer(puzzle, right),
  };
}

function longestCorrectPrefix(puzzle: Puzzle, stack: Stack): Repair {
  const right = findStack({ ...puzzle, height: puzzle.needed, base: stack });
  if (right) return { kept: stack.length, right };
  if (stack.length === 0) throw new Error('A dealt puzzle has no solution.');
  return longestCorrectPrefix(puzzle, stack.slice(0, -1));
}

function lifts(stack: Stack, kept: number): string[] {
  return stack.slice(kept).map(() => 'lift');
}

/** The lowest tile that spoils a stack, and what belonged in its place. */
function describeMistake(puzzle: Puzzle, stack: Stack): string {
  const { kept, right } = longestCorrectPrefix(puzzle, stack);
  const stray = stack[kept];
  if (!stray) return 'right so far.';

  const place = `layer ${kept + 1}`;
  const rightly = puzzle.turns
    .map((turn) => ({ tile: stray.tile, turn }))
    .find((layer) => longestCorrectPrefix(puzzle, [...stack.slice(0, kept), layer]).kept > kept);
  if (rightly)
    return `${place} had the right tile, wrongly turned; ${formatPlacedTile(rightly)} fits.`;

  const better = formatPlacedTile(right[kept] as PlacedTile);
  const why = right.some(({ tile }) => tile === stray.tile) ? 'goes higher up' : 'is not needed';
  return `tile ${stray.tile} ${why}; ${better} fits as ${place}.`;
}

/** The picture as it grows, a tile at a time. */
function layerByLayer({ hand }: Puzzle, stack: Stack): StyledLine[] {
  return wrapPictures(
    stack.map((layer, at) => [
      [at === 0 ? '' : 'then ', { text: formatPlacedTile(layer), bold: true }],
      ...drawPicture(pictureOf(hand, stack.slice(0, at + 1))),
    ]),
  );
}

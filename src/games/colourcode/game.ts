import { plural } from '../../base/format.ts';
import { ok, type Result } from '../../base/result.ts';
import { resolved } from '../../base/task.ts';
import type { Game, MoveResult, Outcome } from '../game.ts';
import { parseNumberOption, type RawOptions } from '../options.ts';
import { hint, review, solve } from './analysis.ts';
import { dealPuzzle, type Puzzle } from './deal.ts';
import { formatMove, type Move, parseMove } from './moves.ts';
import {
  describeTile,
  freeTiles,
  lay,
  legal,
  lift,
  type State,
  start,
  tileAsHeld,
  turnInHand,
} from './rules.ts';
import { scene } from './scene/scene.ts';
import { formatPlacedTile, pictureOf, tileIn } from './stack.ts';
import { isRotationSymmetric } from './tiles.ts';
import { boxView, handIsInView, handView, heldView, stats, tilesView, view } from './view.ts';

const LEVELS = [
  'put 4 tiles in order',
  '2 tiles out of 4, and tiles turn',
  '3 tiles out of 6',
  '4 tiles out of 9',
  '6 tiles out of the whole box',
];
const MAX_ATTEMPTS = 1_000_000;

export const colourcode: Game<State, Move> = {
  id: 'colourcode',
  aliases: ['colorcode'],
  title: 'Colour Code',
  summary: 'stack see-through tiles to match a picture',
  options: [
    { name: 'level', value: 'N', about: `1 to ${LEVELS.length}; from level 2, tiles turn` },
    { name: 'max-attempts', value: 'N', about: 'lose after N wrong stacks' },
    { name: 'tiles', about: 'show the box of tiles, and exit', show: boxView },
  ],
  levels: LEVELS,
  moveHelp: [
    ['3', 'lay tile 3 on the stack'],
    ['3/90', 'lay it turned clockwise; also 3/180 and 3/270 (from level 2)'],
    ['turn 3', 'turn it in the hand, only to look at it (from level 2)'],
    ['lift', 'take the top tile back'],
    ['tiles', 'show the hand'],
  ],

  deal,
  parseMove,
  formatMove,
  play,
  legal,
  isOver: ({ status }) => status !== 'playing',

  judge: (state) => resolved(judge(state)),
  hint: (state) => resolved(hint(state)),
  solve: (state) => resolved(solve(state)),
  review: (state) => resolved(review(state)),

  rules,
  opening: (state) => (handIsInView(state) ? [] : handView(state)),
  view,
  scene,
  ask,
  stats,
  observe,

  variant: ({ puzzle }) => `level ${puzzle.level}`,
  measure: ({ attempts }) => attempts,
  scale: () => ({
    describe: (attempts) => plural(attempts, 'attempt'),
    best: 'lowest',
    countsLosses: false,
  }),
};

function deal(seed: string, settings: RawOptions): Result<State> {
  const level = parseNumberOption(settings, 'level', [1, LEVELS.length]);
  if (!level.ok) return level;
  const maxAttempts = parseNumberOption(settings, 'max-attempts', [1, MAX_ATTEMPTS]);
  if (!maxAttempts.ok) return maxAttempts;
  return ok(start(dealPuzzle(seed, level.value ?? 1), maxAttempts.value));
}

function play(state: State, move: Move): Result<MoveResult<State>> {
  switch (move.kind) {
    case 'lay':
      return lay(state, { tile: move.tile, turn: move.turn });
    case 'lift':
      return lift(state);
    case 'turn':
      return showTurned(state, move.tile);
    case 'tiles': {
      const message = `The picture takes ${tilesWanted(state.puzzle)}.`;
      return ok({ state, message, detail: tilesView(state), look: true });
    }
  }
}

function showTurned(before: State, tile: number): Result<MoveResult<State>> {
  const turned = turnInHand(before, tile);
  if (!turned.ok) return turned;
  const state = turned.value;
  const held = tileAsHeld(state, tile);
  const message = isRotationSymmetric(tileIn(state.puzzle.hand, tile))
    ? `Turning ${describeTile(state, held)} changes nothing. To lay it, type ${tile}.`
    : `This is ${describeTile(state, held)}. To lay it so, type ${formatPlacedTile(held)}.`;
  return ok({ state, message, detail: heldView(state, tile), look: true });
}

function judge({ status, attempts, puzzle }: State): Outcome {
  const tries = plural(attempts, 'attempt');
  if (status !== 'won') return { won: false, message: `You lost: no match in ${tries}.` };
  return { won: true, message: `You solved level ${puzzle.level} in ${tries}.` };
}

function rules({ puzzle, maxAttempts }: State): string {
  const limit = maxAttempts === undefined ? '' : `; you have ${maxAttempts} in all`;
  return [
    `Stack ${tilesWanted(puzzle)}, bottom first, to make the target.`,
    'Dots are see-through; ink hides whatever is under it.',
    puzzle.level === 1
      ? "Type a tile's number to lay it, and 'lift' to take it back."
      : "'3' lays tile 3, '3/90' lays it turned clockwise (or /180, /270), 'turn 3' shows it turned, and 'lift' takes the top tile back.",
    `A full stack that is wrong costs an attempt${limit}.`,
    'Tip: the top tile is one that you can see whole.',
  ].join(' ');
}

function tilesWanted({ needed, hand }: Puzzle): string {
  return needed === hand.length ? `all ${needed} tiles` : `${needed} of the ${hand.length} tiles`;
}

function ask(state: State): string {
  const { puzzle, stack } = state;
  const [tile] = freeTiles(state);
  const example = puzzle.level === 1 ? `${tile}` : `${tile} or ${tile}/90`;
  const last = stack.length === puzzle.needed - 1;
  const which = stack.length === 0 ? 'bottom' : last ? 'top' : 'next';
  return `Enter the ${which} tile (e.g. ${example})${stack.length > 0 ? " or 'lift'" : ''}`;
}

function observe({ puzzle, stack, attempts, maxAttempts, wrong }: State): Record<string, unknown> {
  const { level, hand, target, needed } = puzzle;
  return {
    level,
    target,
    picture: pictureOf(hand, stack),
    tiles: Object.fromEntries(hand.map(({ faces }, at) => [at + 1, faces[0]])),
    needed,
    stack: stack.map(formatPlacedTile),
    attempts,
    maxAttempts: maxAttempts ?? null,
    wrong: wrong ? pictureOf(hand, wrong) : null,
  };
}

import { plural, quote } from '../../base/format.ts';
import type { Description, GameText, Reader } from '../game.ts';
import { describeInputError } from '../text.ts';
import type { Types } from './analysis.ts';
import type { Puzzle } from './deal.ts';
import { formatToType, tileAsHeld } from './held.ts';
import type { Mending } from './mending.ts';
import { formatMove, type Move } from './moves.ts';
import { tilesNeeded } from './options.ts';
import { type Event, freeTiles, type State } from './rules.ts';
import { formatPlacedTile, formatStack, type PlacedTile, tileIn } from './stack.ts';
import { isRotationSymmetric } from './tiles.ts';
import { boardView, formatAttempt, heldView, layersView, tilesView } from './view.ts';
import { windowView } from './window-view.ts';

const USAGE = {
  turn: "'turn' takes a tile's number, as turn 3. Each time it turns a quarter more.",
  take: "'take' needs the number of a tile in the stack, as take 3.",
  under: "'under' takes a tile, as under 3 or under 3/90.",
  put: "'put' takes a tile and a slot, as put 3 in 2 or put 3/90 in 2. Slot 1 is the bottom.",
};

const METHOD = 'Find the tile that nothing covers, and then what can lie under it.';

/** The full screen teaches one way to edit the stack at each level, from level 1. */
const TIPS = [
  '',
  't turns a tile.',
  't turns a tile.',
  'Pick two slots to swap them.',
  'Backspace lifts the last tile.',
];

export const text: GameText<Types> = {
  mistakes: 'a wrong attempt or a tile taken back',
  instructions: ({ puzzle, maxAttempts }) =>
    [
      `Stack ${describeNeeded(puzzle)} to make the target.`,
      ...(puzzle.turns.length > 1 ? ['Tiles can be turned.'] : []),
      'Ink hides whatever is under it; the rest is see-through.',
      METHOD,
      `A full stack that is wrong costs an attempt${maxAttempts ? `; you have ${maxAttempts} in all` : ''}.`,
    ].join(' '),
  guide(options) {
    const { level, maxAttempts } = options;
    const more = maxAttempts
      ? `You have ${plural(maxAttempts, 'attempt')}.`
      : TIPS[Math.min(level, TIPS.length) - 1];
    return `Pick ${plural(tilesNeeded(options), 'tile')} to make the target. ${METHOD} Pick the top tile first. ${more}`.trim();
  },
  brief: ({ puzzle }) =>
    `Stack ${describeNeeded(puzzle)} to make the target. ${METHOD} 'under' enters them top first, as 'under ${puzzle.turns.length > 1 ? '1/90' : '1'}'.`,
  moveHelp: () => [
    ['3', 'lay tile 3; from level 2, 3/90, 3/180 or 3/270 lays it turned'],
    ['under 3', 'slide it under the stack; start with this to go from the top down'],
    ['put 3 in 2', 'put or move it into slot 2, counted from the bottom'],
    ['turn 3', 'from level 2, turn it in the hand: 3 then lays it so, 3/0 as dealt'],
    ['lift', 'take the top tile back'],
    ['take 3', 'take tile 3 out; after WRONG, the rest of that stack comes back'],
    ['tiles', 'show the hand, or its next page'],
  ],
  boardInWindow: windowView,
  board: (state, _player, isFirst) => boardView(state, isFirst),
  prompt: describeTask,
  stats: (state) => [['Attempt', formatAttempt(state)]],
  measure: (attempts) => plural(attempts, 'attempt'),

  refusal: describeRefusal,
  move: ({ state, events }, reader) => describeEvent(events[0] as Event, state, reader),
  hint(hint, state, reader) {
    const move = (reader.keyFor && hint.moveToPick) || hint.move;
    const [advice, moves] = describeHint({ ...hint, move }, state);
    return reader.keyFor ? `${advice}.` : `${advice}: type ${formatMoves(moves, state)}.`;
  },
  solution({ right, moves }, state) {
    const { puzzle, stack } = state;
    const tiles = right.map((placed) => formatToType(placed, state)).join(' ');
    const isBegun = stack.length > 0 || moves[0]?.kind === 'take';
    const rest = isBegun ? formatMoves(moves, state) : '';
    return {
      message: `A right stack, bottom first: ${tiles}.${rest && `\nFrom your stack: ${rest}.`}`,
      detail: layersView(puzzle, right),
    };
  },
  par: () => 'Par is 1 attempt: the picture can be worked out by looking.',
  outcome: ({ won }, { puzzle, attempts }) =>
    won
      ? `You ${describeWin(puzzle)} in ${plural(attempts, 'attempt')}.`
      : `You lost: no match in ${plural(attempts, 'attempt')}.`,
};

/** The prompt follows the way that the stack is being built. */
function describeTask(state: State): string {
  const { puzzle, stack, gaps } = state;
  const [tile] = freeTiles(state);
  const innerGap = gaps.find((slot, at) => slot > at + 1);
  if (innerGap) return `Fill slot ${innerGap} (e.g. put ${tile} in ${innerGap})`;
  if (gaps.length > 0) return `Enter the tile underneath (e.g. under ${tile})`;
  const example = puzzle.level === 1 ? `${tile}` : `${tile}, or ${tile}/90 turned`;
  if (stack.length === 0) return `Enter the bottom tile (e.g. ${example})`;
  return `Enter the ${stack.length === puzzle.needed - 1 ? 'top' : 'next'} tile (e.g. ${example}) or 'lift'`;
}

/** `tile 3 (disc)`, or `tile 4 (half) turned 90`. */
export function describeTile({ puzzle }: State, { tile, turn }: PlacedTile): string {
  const named = `tile ${tile} (${tileIn(puzzle.hand, tile).name})`;
  return turn === 0 ? named : `${named} turned ${90 * turn}`;
}

/** The advice, and the moves that follow it. */
function describeHint(hint: Types['hint'], state: State): [string, readonly Move[]] {
  const { move, moves } = hint;
  if (move.kind === 'lay') return [`Lay ${describeTile(state, move)}`, [move]];
  if (move.kind === 'under' && state.stack.length === 0)
    return [`Start from the top, with ${describeTile(state, move)}`, [move]];
  if (move.kind === 'under') return [`Slide ${describeTile(state, move)} under`, [move]];
  if (move.kind === 'put') return [`Put ${describeTile(state, move)} in slot ${move.slot}`, [move]];
  if ('strays' in hint) {
    const { slot, placed } = hint.strays[0] as Mending['strays'][number];
    return [`Take ${describeTile(state, placed)} out of slot ${slot}`, [move]];
  }
  const stray = formatPlacedTile(state.stack[hint.kept] as PlacedTile);
  const lifts = moves.filter(({ kind }) => kind === 'lift');
  return [`Tile ${stray} cannot be layer ${hint.kept + 1}. Take it back`, lifts];
}

function describeEvent(event: Event, state: State, reader: Reader): Description {
  const { puzzle, stack } = state;
  const toGo = `${puzzle.needed - stack.length} to go.`;
  switch (event.kind) {
    case 'laid':
      return { message: `Laid ${describeTile(state, event.placed)}; ${toGo}` };
    case 'slidUnder':
      return { message: `Slid ${describeTile(state, event.placed)} under; ${toGo}` };
    case 'put':
      return { message: `Put ${describeTile(state, event.placed)} in slot ${event.slot}; ${toGo}` };
    case 'correct':
      return { message: `CORRECT! ${formatStack(stack)} makes the picture.` };
    case 'wrong': {
      const verdict = `WRONG: ${formatStack(event.stack)} differs from the target in ${plural(event.cells, 'cell')}.`;
      const next = ` Attempt ${formatAttempt(state)} begins.`;
      return { message: state.status === 'lost' ? verdict : verdict + next };
    }
    case 'lifted':
      return { message: `Lifted ${describeTile(state, { tile: event.tile, turn: 0 })}.` };
    case 'turned':
      // The full screen's scene shows the tile turned.
      return reader.keyFor ? { message: '' } : describeTurned(state, event.tile);
    case 'handShown':
      return { message: `The picture takes ${describeNeeded(puzzle)}.`, detail: tilesView(state) };
  }
}

function describeTurned(state: State, tile: number): Description {
  const held = tileAsHeld(state, tile);
  const message = isRotationSymmetric(tileIn(state.puzzle.hand, tile))
    ? `Turning ${describeTile(state, held)} changes nothing. To lay it, type ${tile}.`
    : `This is ${describeTile(state, held)}. To lay it so, type ${tile}${held.turn === 0 ? '' : ` now, or ${formatPlacedTile(held)} at any time`}.`;
  return { message, detail: heldView(state, tile) };
}

function formatMoves(moves: readonly Move[], state: State): string {
  return moves.map((move) => formatMove(move, state)).join(' ');
}

function describeRefusal(reason: Types['refusal']): string {
  switch (reason.kind) {
    case 'notATile':
      return `${quote(reason.typed)} is not a tile. Type its number, as 3, or 3/90 to turn it.`;
    case 'notAQuarter':
      return `Tiles turn by quarters: ${reason.tile}/90, ${reason.tile}/180 or ${reason.tile}/270, not ${quote(reason.typed)}.`;
    case 'incomplete':
      return USAGE[reason.verb];
    case 'notInStack':
      return `Tile ${reason.tile} is not in the stack, so it cannot be taken out.`;
    case 'noSuchSlot':
      return `There is no slot ${reason.slot}: they go from 1, at the bottom, to ${reason.slots}.`;
    case 'alreadyInSlot':
      return `Tile ${reason.tile} already lies that way in slot ${reason.slot}.`;
    case 'notInHand':
      return `There is no tile ${reason.tile} in the hand: it has tiles 1 to ${reason.tiles}.`;
    case 'alreadyLaid':
      return `Tile ${reason.tile} is already laid; 'lift' takes the top tile back.`;
    case 'cannotLayTurned':
      return `Tiles are not turned at level 1: type ${reason.tile}.`;
    case 'cannotTurn':
      return 'Tiles are not turned at level 1: that begins at level 2.';
    case 'pictureNeedsNoTurn':
      return 'Tiles are not turned in this picture: lay them as they are.';
    case 'pictureWithLevel':
      return 'A picture has its own tiles, so give --picture or --level, not both.';
    case 'emptyStack':
      return 'There is no tile to lift: the stack is empty.';
    default:
      return describeInputError(reason);
  }
}

function describeWin({ name, kind, level }: Puzzle): string {
  if (name) return `made '${name}'`;
  return kind ? 'made the picture' : `solved level ${level}`;
}

function describeNeeded({ needed, hand }: Puzzle): string {
  return needed === hand.length ? `all ${needed} tiles` : `${needed} of the ${hand.length} tiles`;
}

import { plural } from '../../base/format.ts';
import { sideBySide, table } from '../../screen/layout.ts';
import type { Span, Style, StyledLine } from '../../screen/text.ts';
import type { Puzzle } from './deal.ts';
import { drawFramed, drawPicture, MARK, type PictureStyle, wrapPictures } from './draw.ts';
import { tileAsHeld } from './held.ts';
import type { Picture } from './picture.ts';
import type { State } from './rules.ts';
import { toSlots } from './slots.ts';
import {
  containsTile,
  formatPlacedTile,
  formatStack,
  type PlacedTile,
  pictureOf,
  rotatedPicture,
  type Stack,
  tileIn,
} from './stack.ts';
import { boxTiles, colourOf, INKS, type Ink, type Tile } from './tiles.ts';

const NAMES_IN_A_COLUMN = 9;

/**
 * The target beside the player's picture, and the stack so far. Level 1's four tiles fit beside
 * the pictures; a larger hand is drawn above them at the deal, and later when asked for.
 */
export function boardView(state: State, isFirst = false): StyledLine[] {
  const small = state.puzzle.level === 1;
  const blocks = [
    sideBySide(pictures(state, { wide: !small }), 1),
    small ? handView(state) : handList(state),
  ];
  const hand = isFirst && !small ? [...handView(state), ''] : [];
  return [...hand, ...sideBySide(blocks, 3), ...statusLines(state)];
}

/** The picture as it grows, a tile at a time. */
export function layersView({ hand }: Puzzle, stack: Stack): StyledLine[] {
  return wrapPictures(
    stack.map((layer, at) => [
      [at === 0 ? '' : 'then ', { text: formatPlacedTile(layer), bold: true }],
      ...drawPicture(pictureOf(hand, stack.slice(0, at + 1))),
    ]),
  );
}

function handView(state: State): StyledLine[] {
  return wrapPictures(handBlocks(state));
}

/** The hand, followed by the target if that needs no extra row. */
export function tilesView(state: State): StyledLine[] {
  const target = [[{ text: 'Target', bold: true }], ...drawPicture(state.puzzle.target)];
  const [hand, both] = [handView(state), wrapPictures([...handBlocks(state), target])];
  return both.length === hand.length ? both : hand;
}

/** A tile as it is held, beside the two pictures for comparison. */
export function heldView(state: State, tile: number): StyledLine[] {
  const held = tileAsHeld(state, tile);
  const { hand } = state.puzzle;
  const title = `${formatPlacedTile(held)} ${tileIn(hand, tile).name}`;
  const look = { wide: true, style: { target: formatPlacedTile(held) } };
  return sideBySide(
    [...pictures(state, { wide: true }), drawFramed(title, rotatedPicture(hand, held), look)],
    1,
  );
}

/** What `--tiles` prints. */
export function boxView(): StyledLine[] {
  const box = boxTiles();
  const blocks = box.map((tile, at) => [
    label(tile, { tile: at + 1, turn: 0 }),
    ...drawPicture(tile.faces[0]),
  ]);
  const inks = plural(Object.keys(INKS).length, 'ink');
  return [
    `The box for levels 2 to 6: ${plural(box.length, 'tile')} in ${inks}.`,
    '',
    ...wrapPictures(blocks),
  ];
}

/** The target and the player's picture, each in a frame. */
export function pictures({ puzzle, stack, wrong }: State, look: PictureStyle): StyledLine[][] {
  const { hand, target } = puzzle;
  const yours = wrong
    ? drawFramed('Wrong', pictureOf(hand, wrong), { ...look, against: target })
    : drawFramed('Yours', pictureOf(hand, stack), look);
  return [drawFramed('Target', target, look), yours];
}

export function statusLines(state: State, mark = MARK): StyledLine[] {
  const { puzzle, wrong, status } = state;
  const marks = wrong ? [`${mark} marks where ${formatStack(wrong)} differs from the target.`] : [];
  if (status === 'lost') return marks;
  const slots = toSlots(state, puzzle.needed).map((placed) =>
    placed ? formatPlacedTile(placed) : '_',
  );
  return [...marks, `Attempt ${formatAttempt(state)}   Stack, bottom first: ${slots.join(' ')}`];
}

export function formatAttempt({ attempts, maxAttempts }: State): string {
  return maxAttempts === undefined ? `${attempts}` : `${attempts} of ${maxAttempts}`;
}

export type DrawTile = (
  title: StyledLine,
  picture: Picture,
  style: Style,
  ink: Ink,
) => StyledLine[];

export function handBlocks(state: State, draw: DrawTile = fullTile): StyledLine[][] {
  return state.puzzle.hand.map((tile, at) => {
    const laid = state.stack.find((layer) => layer.tile === at + 1);
    const layer = laid ?? tileAsHeld(state, at + 1);
    const style = styleInHand(state, at + 1);
    const title = laid
      ? [{ text: `${formatPlacedTile(laid)} laid`, ...style }]
      : label(tile, layer);
    return draw(title, tile.faces[layer.turn], style, tile.ink);
  });
}

function fullTile(title: StyledLine, picture: Picture, style: Style): StyledLine[] {
  return [title, ...drawPicture(picture, { style })];
}

/** The hand by number, ink and name, with the laid tiles marked. */
function handList(state: State): StyledLine[] {
  const entries = state.puzzle.hand.map(({ ink, name }, at): Span[] => {
    const style = styleInHand(state, at + 1);
    return [
      { text: `${at + 1} `.padStart(3), ...style },
      { text: `${ink} `, colour: colourOf(ink), ...style },
      { text: containsTile(state.stack, at + 1) ? '(laid)' : name, ...style },
    ];
  });
  const rows = entries
    .slice(0, NAMES_IN_A_COLUMN)
    .map((entry, at) => [entry, entries[at + NAMES_IN_A_COLUMN] ?? '']);
  const ways: StyledLine[] = [
    '',
    [{ text: "'tiles' shows them all,", colour: 'grey', target: 'tiles' }],
    [{ text: "'turn N' one, turned.", colour: 'grey' }],
  ];
  const heading = [{ text: 'Hand', bold: true }];
  return [heading, ...table(rows, 'll'), ...(state.status === 'playing' ? ways : [])];
}

/** A laid tile fades; a click on any other lays it as it is held. */
function styleInHand(state: State, tile: number): Style {
  return containsTile(state.stack, tile)
    ? { colour: 'grey' }
    : { target: formatPlacedTile(tileAsHeld(state, tile)) };
}

/** What to type, and the tile's name if there is room for it. */
function label({ name }: Tile, layer: PlacedTile): StyledLine {
  return [{ text: formatPlacedTile(layer), bold: true }, layer.turn === 0 ? ` ${name}` : ''];
}

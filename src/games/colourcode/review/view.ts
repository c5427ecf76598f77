import { sideBySide } from '../../../screen/layout.ts';
import type { StyledLine } from '../../../screen/text.ts';
import type { Marks } from '../../reviewer.ts';
import { drawFramed, MARK } from '../draw.ts';
import { formatMove, type Move } from '../moves.ts';
import { buildPicture, cellAt, type Picture } from '../picture.ts';
import type { State } from '../rules.ts';
import { formatPlacedTile, formatStack, pictureOf, rotatedPicture } from '../stack.ts';
import { shownStack, stateAfter, type TileVerdict } from './judge.ts';

/** A picture to draw, with the cells marked in which it differs from `against`. */
interface MarkedPicture {
  readonly picture: Picture;
  readonly against?: Picture;
}

/**
 * The target, and the picture that each marked move makes. Spare room shows the faulty tile or the
 * stack.
 */
export function markedBoard(state: State, marks: Marks<Move, TileVerdict>): StyledLine[] {
  const { played, better, verdict, turnedDown } = marks;
  const { hand, target } = state.puzzle;
  const why = verdict?.why;
  const marked = [
    { move: played, word: turnedDown ? 'Tried' : 'Played', verdict },
    { move: better, word: verdict ? 'Better' : played ? 'Hint' : 'Next' },
  ].flatMap(({ move, word, verdict }) =>
    move
      ? { title: `${word} ${formatMove(move, state)}`, ...pictureAfter(state, move, verdict) }
      : [],
  );
  const spare: MarkedPicture & { title: string } = why
    ? { title: `Tile ${formatPlacedTile(why.placed)}`, picture: rotatedPicture(hand, why.placed) }
    : { title: marked.length > 0 ? 'Before' : 'Stack', picture: pictureOf(hand, state.stack) };
  const frames = marked.length < 2 ? [spare, ...marked] : marked;
  const pictures = frames.map(({ title, picture, against }) =>
    drawFramed(title, picture, { wide: true, against }),
  );
  const key = why ? 'those cells' : 'where it differs from the target';
  return [
    ...sideBySide([drawFramed('Target', target, { wide: true }), ...pictures], 1),
    ...(frames.some(({ against }) => against)
      ? [`${MARK} marks ${key}.${turnedDown ? " Type 'tiles' to see the hand." : ''}`]
      : []),
    `Stack${played && !turnedDown ? ' before' : ''}, bottom first: ${formatStack(state.stack) || 'empty'}`,
  ];
}

/**
 * The picture after a move. It marks the cells of a mistake's reason, or where a wrong stack
 * differs.
 */
export function pictureAfter(state: State, move?: Move, verdict?: TileVerdict): MarkedPicture {
  const { hand, target } = state.puzzle;
  const after = stateAfter(state, move);
  const picture = pictureOf(hand, shownStack(after));
  const squares = verdict?.why?.squares;
  if (!squares) return { picture, against: after.wrong && target };
  const against = buildPicture((row, column) =>
    squares.some((square) => square.row === row && square.column === column)
      ? MARK
      : cellAt(picture, row, column),
  );
  return { picture, against };
}

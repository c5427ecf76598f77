import { sideBySide } from '../../../screen/layout.ts';
import type { StyledLine } from '../../../screen/text.ts';
import type { Marks } from '../../reviewer.ts';
import type { Attempt } from '../analysis.ts';
import { drawFramed, MARK } from '../draw.ts';
import { formatMove, type Move } from '../moves.ts';
import type { State } from '../rules.ts';
import { formatPlacedTile, formatStack, pictureOf } from '../stack.ts';
import { shownStack, stateAfter, type TileVerdict } from './verdicts.ts';

/** The target, and the picture that each marked move makes. With a place to spare, the one before. */
export function markedBoard(
  state: State,
  { played, better, verdict }: Marks<Move, TileVerdict>,
): StyledLine[] {
  const { hand, target } = state.puzzle;
  const marked = [
    { move: played, word: 'Played' },
    { move: better, word: verdict ? 'Better' : played ? 'Hint' : 'Next' },
  ].flatMap(({ move, word }) =>
    move ? [{ title: `${word} ${formatMove(move)}`, shown: stateAfter(state, move) }] : [],
  );
  const before = {
    title: marked.length > 0 ? 'Before' : 'Stack',
    shown: { ...state, wrong: undefined },
  };
  const frames = marked.length < 2 ? [before, ...marked] : marked;
  const pictures = frames.map(({ title, shown }) =>
    drawFramed(title, pictureOf(hand, shownStack(shown)), {
      wide: true,
      against: shown.wrong && target,
    }),
  );
  const key = frames.some(({ shown }) => shown.wrong)
    ? [`${MARK} marks where it differs from the target.`]
    : [];
  return [
    ...sideBySide([drawFramed('Target', target, { wide: true }), ...pictures], 1),
    `Stack${marked.length > 0 ? ' before' : ''}, bottom first: ${formatStack(state.stack) || 'empty'}`,
    ...(verdict?.attempt.stack.length ? [attemptLine(verdict.attempt)] : []),
    ...key,
  ];
}

/** The first wrong tile is in brackets. */
function attemptLine({ number, stack, mistake }: Attempt): string {
  const tiles = stack.map((placed) => {
    const name = formatPlacedTile(placed);
    return placed.tile === mistake?.played.tile ? `(${name})` : name;
  });
  return `Attempt ${number} was: ${tiles.join(' ')}`;
}

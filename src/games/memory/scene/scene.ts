import type { Square } from '../../../base/square.ts';
import { boxAt, centred, type Size } from '../../../screen/box.ts';
import type { Scene, SceneOptions } from '../../../screen/scene.ts';
import type { Marks } from '../../reviewer.ts';
import type { FlipVerdict } from '../review/judge.ts';
import { revealed, tagsOf } from '../review/reviewer.ts';
import { isOver } from '../rules.ts';
import { cardAt, type Deal, formatCardIndex, type State, sideOf, squareOf } from '../state.ts';
import { describeTask } from '../text.ts';
import type { Tags } from '../view.ts';
import { drawCard } from './card.ts';

/** The cells that a card takes at the least, with the gap to its right and above. */
const MIN_PITCH: Size = { width: 10, height: 5 };
const TALLEST = 17;
/** How long a card takes to turn over, in milliseconds. */
const FLIP = 160;

export function scene(
  state: State,
  { room, pixels, player, before }: SceneOptions<State>,
  tags?: Tags,
): Scene {
  const { deal } = state;
  const pitch = pitchFor(deal, room);
  const table = centred(
    { width: deal.columns * pitch.width, height: deal.rows * pitch.height },
    room,
  );
  const cards = deal.cards.map((_, place) => {
    const { row, column } = squareOf(deal, place);
    const id = formatCardIndex(deal, place);
    const box = boxAt(
      table.x + column * pitch.width + 1,
      table.y + row * pitch.height,
      pitch.width - 1,
      pitch.height,
    );
    const side = sideOf(state, place);
    const was = before?.deal === deal ? sideOf(before, place) : side;
    return {
      id,
      box,
      act: id,
      card: cardAt(deal, place),
      tag: tags?.[place],
      side,
      was,
      turns: (was === 'down') !== (side === 'down'),
    };
  });

  return {
    minSize: { width: deal.columns * MIN_PITCH.width, height: deal.rows * MIN_PITCH.height },
    hotspots: cards.map(({ id, box, act }) => ({ id, box, act })),
    durationMs: pixels && cards.some(({ turns }) => turns) ? FLIP : 0,
    caption: () => (isOver(state) ? '' : `${describeTask(state, player)}.`),
    draw(canvas, pointed, age) {
      for (const { id, box, card, side, was, turns, tag } of cards) {
        const turned = pixels && turns ? Math.min(1, age / FLIP) : 1;
        drawCard(canvas, box, {
          name: id,
          card,
          side: turned < 0.5 ? was : side,
          breadth: Math.abs(2 * turned - 1),
          lit: !tags && id === pointed,
          tag,
          pixels,
        });
      }
    },
  };
}

/** The largest roughly square card that fits. Its width is odd, so that a shape can be centred. */
function pitchFor({ rows, columns }: Deal, room: Size): Size {
  const widest = 2 * Math.floor(room.width / columns / 2);
  const height = Math.min(Math.floor(room.height / rows), Math.ceil(widest / 2) + 1, TALLEST);
  return { width: Math.min(widest, 2 * height + 4), height };
}

export function markedScene(
  state: State,
  marks: Marks<Square, FlipVerdict>,
  options: Parameters<typeof scene>[1],
): Scene {
  return scene(revealed(state, marks), { ...options, before: undefined }, tagsOf(state, marks));
}

import { type Box, boxAt, rowOf } from '../../screen/box.ts';
import { drawLine, label } from '../../screen/draw.ts';
import { describeSuggestion } from '../text/home.ts';
import { playersView } from '../text/players.ts';
import { drawItem, type MenuPart } from './menu-items.ts';
import type { RenderContext } from './ui-state.ts';

/** The start screen's first page. The games' pages follow. */
export const HOME_PAGE = 0;

/** Listed only when the list is otherwise empty, since the tabs also lead to the games. */
const FREE_PLAY = { name: 'Free play', about: 'any game, at any level', toPage: HOME_PAGE + 1 };

/** The greeting, what to do next, and who has played. */
export function homePart(box: Box, { session }: RenderContext): MenuPart {
  const { home } = session;
  if (!home) return { controls: [], draw: () => undefined };
  const suggested = home.suggestions.map((suggestion) => ({
    ...describeSuggestion(session, suggestion),
    act: suggestion.line,
  }));
  const items = [
    ...suggested.map(({ name, about, act }) => ({ name, about, act })),
    ...suggested.flatMap(({ extra }) => extra ?? []),
    ...(home.suggestions.length === 0 ? [FREE_PLAY] : []),
  ].map((item, at) => ({ ...item, id: `home ${at}`, page: HOME_PAGE, box: rowOf(box, at + 2) }));
  const greeting = home.isNewcomer
    ? `Welcome, ${session.player}! Press Enter.`
    : `Hello, ${session.player}. What next?`;
  const top = items.length + 3;
  const list = boxAt(box.x + 3, box.y + top + 1, box.width - 3, box.height - top - 1);
  return {
    controls: items,
    draw(canvas, pointed) {
      label(canvas, boxAt(box.x + 1, box.y, box.width - 1), greeting, { bold: true });
      for (const item of items) drawItem(canvas, item.box, item, undefined, item.id === pointed);
      if (home.players.length === 0) return;
      const { heading, lines } = playersView(home.players, list.width, list.height, 'press p');
      label(canvas, boxAt(box.x + 1, box.y + top, box.width - 1), heading, { foreground: 'dim' });
      for (const [row, line] of lines.entries()) drawLine(canvas, rowOf(list, row), line);
    },
  };
}

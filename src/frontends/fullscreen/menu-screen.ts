import type { Game, Preset } from '../../games/game.ts';
import { type Box, boxAt, centred, inset, rowOf } from '../../screen/box.ts';
import { clip, label } from '../../screen/draw.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import { lineWidth } from '../../screen/text.ts';
import { HOME_PAGE, homePart } from './home-page.ts';
import { drawLogo, LOGO_ROWS } from './logo.ts';
import {
  drawItem,
  freePlayItems,
  type MenuPart,
  modesForLevels,
  trackItems,
} from './menu-items.ts';
import { nameQuestion } from './shortcuts.ts';
import { personalBest } from './side-panel.ts';
import type { Layer, RenderContext } from './ui-state.ts';
import { buttonBoxes, drawButton, drawWindow, wrapToBox } from './widgets.ts';

const WIDTH = 78;
/** The tabs, the card, and two rows for a reply. */
const ROWS_BELOW_LOGO = 18;
const CARD_ROWS = 15;
const RULES_ROWS = 2;

/** The start screen. The home and each game are pages, so the left and right keys go through them. */
export function menuLayer(context: RenderContext): Layer {
  const { session, size, ui, pixels } = context;
  const logoRows = (size.width >= 116 && size.height >= 32 ? 2 : 1) * LOGO_ROWS + 1;
  const whole = centred(
    { width: WIDTH, height: logoRows + ROWS_BELOW_LOGO },
    boxAt(0, 0, size.width, size.height - 1),
  );
  const card = boxAt(whole.x, whole.y + logoRows + 1, WIDTH, CARD_ROWS);
  const tabs = tabsPart(rowOf(whole, logoRows), context);
  const inside = inset(card, 2, 1);
  const pages = [
    homePart(inside, context),
    ...session.games.map((game, at) => gamePart(game, HOME_PAGE + 1 + at, inside, context)),
  ];
  const player = playerPart(boxAt(whole.x + 1, card.y + CARD_ROWS - 1, WIDTH - 2, 3), context);
  return {
    name: 'start',
    controls: [...pages, player].flatMap(({ controls }) => controls),
    buttons: tabs.controls,
    draw(canvas, pointed) {
      drawLogo(canvas, boxAt(0, whole.y, size.width, logoRows), pixels);
      drawWindow(canvas, card, '');
      for (const part of [tabs, pages[ui.page], player]) part?.draw(canvas, pointed);
    },
  };
}

/** As many page titles as fit between two arrows, always including the chosen page. */
function tabsPart(row: Box, { session: { games }, ui: { page }, pixels }: RenderContext): MenuPart {
  const all = ['Home', ...games.map(({ info }) => info.title)].map((title, toPage) => ({
    word: ` ${clip(title, 30)} `,
    toPage,
    key: `${toPage}`,
  }));
  const widthOf = (tabs: readonly { word: string }[]): number =>
    lineWidth(tabs.map(({ word }) => word).join('   ')) + 2;
  let shown = all;
  while (widthOf(shown) > row.width - 8) {
    shown = shown.at(-1)?.toPage === page ? shown.slice(1) : shown.slice(0, -1);
  }
  const turned = (by: number): number => (page + by + all.length) % all.length;
  const tabs = [{ word: '◀', toPage: turned(-1) }, ...shown, { word: '▶', toPage: turned(1) }];
  const boxes = buttonBoxes(
    tabs.map(({ word }) => word),
    centred({ width: widthOf(tabs), height: 1 }, row),
  );
  const controls = tabs.map((tab, at) => ({ ...tab, id: `tab ${at}`, box: boxes[at] as Box }));
  return {
    controls,
    draw(canvas, pointed) {
      for (const { id, box, word, toPage } of controls) {
        const chosen = toPage === page && word.length > 1;
        const foreground = id === pointed ? 'accent' : 'dim';
        const lit = { foreground: 'night', background: 'white.light', bold: true } as const;
        drawButton(
          canvas,
          box,
          word,
          chosen ? lit : { foreground, background: 'panel' },
          pixels || !chosen,
        );
      }
    },
  };
}

/** A game's rules, its next puzzle, its levels with the player's best at each, and its modes. */
function gamePart(game: Game, page: number, box: Box, context: RenderContext): MenuPart {
  const mode = modesForLevels(game).find(({ word }) => word === context.ui.mode);
  const modes = modesPart(game, mode, page, rowOf(box, -2), context);
  const ofTracks = trackItems(game, context.session);
  const items = [...freePlayItems(game, mode), ...ofTracks.filter(({ leads }) => !leads)];
  const spare = box.height - (modes.controls.length > 0 ? 3 : 1);
  // A long list takes the empty row under the rules.
  const top = RULES_ROWS + (items.length < spare - RULES_ROWS ? 1 : 0);
  const list = boxAt(box.x, box.y + top + 1, box.width, spare - top);
  // A still longer list goes into columns, without descriptions.
  const columns = Math.ceil(items.length / list.height);
  const width = Math.floor(list.width / columns);
  const levels = items.map((item, at) => ({
    ...item,
    id: `item ${at}`,
    page,
    box: boxAt(list.x + width * Math.floor(at / list.height), list.y + (at % list.height), width),
  }));
  // Modes are for free play, so a ticked mode leaves only the levels to choose from.
  const next = mode ? undefined : ofTracks.find(({ leads }) => leads);
  const rows = next ? [{ ...next, id: 'lead', page, box: rowOf(box, top) }, ...levels] : levels;
  return {
    controls: [...rows, ...modes.controls],
    draw(canvas, pointed) {
      const described = rows.find(({ id }) => id === pointed) ?? rows[0];
      const options = game.rules.parseOptions(described?.settings ?? {});
      const guide = options.ok ? game.text.guide(options.value) : '';
      const prose = boxAt(box.x + 1, box.y, box.width - 2, RULES_ROWS);
      for (const [row, text] of wrapToBox(guide, prose).entries()) {
        label(canvas, rowOf(prose, row), text);
      }
      for (const row of rows) {
        const parsed = game.rules.parseOptions(row.settings);
        const best =
          parsed.ok && !row.leads ? personalBest(game, parsed.value, context) : undefined;
        drawItem(canvas, row.box, row, best, row.id === pointed);
      }
      modes.draw(canvas, pointed);
    },
  };
}

function modesPart(
  game: Game,
  chosen: Preset | undefined,
  page: number,
  row: Box,
  { pixels }: RenderContext,
): MenuPart {
  const offered = modesForLevels(game);
  const modes = offered.length === 0 ? [] : [undefined, ...offered];
  const words = modes.map((mode) => `${mode === chosen ? '✓' : ''}${mode?.word ?? 'standard'}`);
  const controls = buttonBoxes(words, inset(row, 1, 0)).map((box, at) => ({
    id: `mode ${at}`,
    box,
    page,
    act: { kind: 'mode', word: modes[at]?.word } as const,
  }));
  return {
    controls,
    draw(canvas, pointed) {
      for (const [at, { id, box }] of controls.entries()) {
        const pen = modes[at] === chosen ? ({ foreground: 'accent', bold: true } as const) : {};
        drawButton(canvas, box, words[at] ?? '', id === pointed ? HIGHLIGHT : pen, pixels);
      }
      const at = controls.findIndex(({ id }) => id === pointed);
      const about = (at < 0 ? chosen : modes[at])?.about ?? '';
      label(canvas, boxAt(row.x + 2, row.y + 1, row.width - 2), about, { foreground: 'dim' });
    },
  };
}

/** The player's name on the card's lower edge, and under it the last reply. */
function playerPart(box: Box, { session, ui, pixels }: RenderContext): MenuPart {
  const lead = ' Playing as ';
  const name = clip(session.player, box.width - lead.length - 4);
  const button = boxAt(box.x + 1 + lead.length, box.y, lineWidth(name) + 2);
  return {
    controls: [{ id: 'name', box: button, act: nameQuestion(session) }],
    draw(canvas, pointed) {
      canvas.write({ x: box.x + 1, y: box.y }, lead.padEnd(lead.length + button.width + 1), {
        foreground: 'dim',
      });
      drawButton(canvas, button, name, pointed === 'name' ? HIGHLIGHT : { bold: true }, pixels);
      const news = boxAt(box.x, box.y + 1, box.width, box.height - 1);
      for (const [row, text] of wrapToBox(ui.message ?? '', news).entries()) {
        label(canvas, rowOf(news, row), text, { foreground: ui.refused ? 'orange' : 'dim' });
      }
    },
  };
}

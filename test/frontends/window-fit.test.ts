// All that the next move needs is on an 80x24 screen, or one stated key away.
import { describe, expect, test } from 'vitest';
import { colourcode } from '../../src/games/colourcode/game.ts';
import { gridmatch } from '../../src/games/gridmatch/game.ts';
import { memory } from '../../src/games/memory/game.ts';
import { plainText } from '../../src/screen/text.ts';
import { squareAt } from '../support/fullscreen/playing.ts';
import { drive } from '../support/game.ts';
import { unwrap } from '../support/in-memory.ts';
import { openInMemory } from '../support/memory-terminal.ts';

const LEVELS = [gridmatch, colourcode, memory].flatMap((game) =>
  game.info.levels.map((_, at) => ({
    game,
    args: `${game.info.id} --level ${at + 1} --seed 1`,
    state: drive(game).deal('1', { level: `${at + 1}` }),
  })),
);
/** The last puzzle of each chapter. These have a heading, and hands of other sizes. */
const PICTURES = colourcode.course.map(({ puzzles }, at) => ({
  game: colourcode,
  args: `colourcode --puzzle ${5 * (at + 1)}`,
  state: drive(colourcode).deal('0', puzzles.at(-1).settings),
}));

/** The first legal move, and the position after it. */
function advance({ rules }, state) {
  const [move] = rules.legalMoves(state);
  return { typed: rules.formatMove(move), state: unwrap(rules.play(state, move)).state };
}

/** Whether these rows stand one under another, starting in the same column. */
function shows(lines, rows) {
  return lines.some((line, y) =>
    [...line].some((_, x) => rows.every((row, at) => lines[y + at]?.startsWith(row, x))),
  );
}

const spaced = (picture) => picture.map((row) => [...row].join(' '));
const showsPicture = (lines, picture) => shows(lines, picture) || shows(lines, spaced(picture));

/** A tile at half height: two of its rows to a row of characters, or of half blocks. */
function halved(tile, blocks) {
  return [0, 2, 4, 6, 8, 10].map((row) =>
    [...tile[row]]
      .map((upper, column) => {
        const inked = 2 * Number(upper !== '.') + Number((tile[row + 1]?.[column] ?? '.') !== '.');
        return (blocks ? '.▄▀█' : `._"${upper}`)[inked];
      })
      .join(''),
  );
}

/** Every page has the target, and the pages have every free tile. Gives the number of pages. */
async function expectTargetAndHand(screen, state, turnPage, blocks = false) {
  const { hand, target } = state.puzzle;
  const pages = Number(/(?:page \d of |\b\d\/)(\d)\b/.exec(screen.text())?.[1] ?? 1);
  let unseen = hand.filter((_, at) => !state.stack.some(({ tile }) => tile === at + 1));
  for (let page = 1; page <= pages; page++) {
    const lines = screen.lines();
    // Of a target at half height, this reads only the outline. window-view.test.ts reads its colours.
    const outline = (rows) => rows.map((row) => row.replace(/[▀▄]/g, '█'));
    const isHalved = blocks && shows(outline(lines), outline(halved(target, true)));
    expect(isHalved || showsPicture(lines, target), screen.text()).toBe(true);
    unseen = unseen.filter(
      ({ faces: [face] }) => !showsPicture(lines, face) && !shows(lines, halved(face, blocks)),
    );
    if (pages > 1) await turnPage((page % pages) + 1, pages);
  }
  expect(
    unseen.map(({ name }) => name),
    screen.text(),
  ).toEqual([]);
  return pages;
}

describe('the line mode', () => {
  async function expectPlayable(screen, game, state, blocks = false) {
    await screen.until();
    expect(screen.text()).toContain(game.text.prompt(state, 'Ann'));
    if (game === colourcode) {
      const turnPage = () => {
        expect(screen.text()).toContain("'tiles' shows the next.");
        return screen.enter('tiles');
      };
      return expectTargetAndHand(screen, state, turnPage, blocks);
    }
    const board = game.text.board(state, 'Ann').map((line) => plainText(line).trimEnd());
    expect(shows(screen.lines(), board), screen.text()).toBe(true);
  }

  test.each([...LEVELS, ...PICTURES])('$args fits', async ({ game, args, state }) => {
    const screen = openInMemory(args);
    await expectPlayable(screen, game, state);
    const next = advance(game, state);
    await screen.enter(next.typed);
    await expectPlayable(screen, game, next.state);
  });

  const colourLevels = LEVELS.filter(({ game }) => game === colourcode);
  test.each(colourLevels)('$args fits after a hint, a refusal and WRONG', async (level) => {
    const screen = openInMemory(level.args, { colour: true });
    let { state } = level;
    for (const line of ['hint', 'nonsense', 'take 1']) {
      await screen.enter(line);
      await expectPlayable(screen, colourcode, state, true);
    }
    while (!state.wrong) {
      const next = advance(colourcode, state);
      await screen.enter(next.typed);
      state = next.state;
    }
    expect(screen.text()).toContain('WRONG');
    if (screen.text().includes("'tiles' to see the hand")) await screen.enter('tiles');
    const pages = await expectPlayable(screen, colourcode, state, true);
    expect(pages > 1).toBe(state.puzzle.hand.length > 9);
  });

  test.each([
    [4, 80, 24, 1, 2],
    [5, 80, 24, 2, 4],
    [6, 80, 24, 1, 2],
    [5, 120, 40, 1, 2],
    [5, 80, 50, 1, 2],
  ])(
    'the hand of level %i at %ix%i takes %i page(s), or %i without colour',
    async (level, columns, rows, inColour, plain) => {
      const { args, state } = colourLevels[level - 1];
      for (const colour of [true, false]) {
        const screen = openInMemory(args, { columns, rows, colour });
        expect(await expectPlayable(screen, colourcode, state, colour)).toBe(
          colour ? inColour : plain,
        );
      }
    },
  );

  test('a terminal with colour but no UTF-8 gets characters', async () => {
    const { args, state } = colourLevels[2];
    const screen = openInMemory(args, { colour: true, env: { LANG: 'en_GB.ISO-8859-1' } });
    await expectPlayable(screen, colourcode, state);
  });

  test('turning a tile shows its page', async () => {
    const { args, state } = colourLevels[4];
    const screen = openInMemory(args);
    await screen.enter('turn 16');
    expect(showsPicture(screen.lines(), state.puzzle.hand[15].faces[1])).toBe(true);
  });
});

describe('the full screen', () => {
  async function expectPlayable(screen, game, state) {
    const seen = game.rules.observe(state);
    if (game === colourcode) {
      for (let slot = state.stack.length + 1; slot <= seen.needed; slot++)
        expect(screen.text()).toContain(`slot ${slot}`);
      return expectTargetAndHand(screen, state, (page, pages) => {
        expect(screen.text()).toContain('Tab');
        screen.type('\t');
        return screen.until(` ${page}/${pages}`);
      });
    }
    if (game === memory) {
      for (const move of game.rules.legalMoves(state))
        expect(screen.text().toLowerCase()).toContain(game.rules.formatMove(move));
      return;
    }
    for (const [row, symbols] of seen.board.entries()) {
      const shown = [...symbols].map((_, column) => {
        const { x, y } = squareAt(screen, { row, column });
        const line = screen.lines()[y];
        // Under the cursor, a group's size stands in for its symbol.
        return /\[\d/.test(line.slice(x - 2, x + 1)) ? symbols[column] : line[x].replace(' ', '.');
      });
      expect(shown.join(''), screen.text()).toBe(symbols);
    }
  }

  test.each([...LEVELS, ...PICTURES])('$args fits', async ({ game, args, state }) => {
    const screen = openInMemory(`${args} --fullscreen --no-animation`);
    await screen.until('x Exit');
    await expectPlayable(screen, game, state);
    const next = advance(game, state);
    screen.type(`:${next.typed}\r`);
    await screen.until(game === colourcode ? /\(1 [a-z]+\)/ : /Move +2/);
    await expectPlayable(screen, game, next.state);
  });

  test.each([
    [4, 80, 24],
    [5, 108, 30],
    [5, 80, 37],
    [6, 80, 24],
  ])('the hand of level %i shows at once at %ix%i', async (level, columns, rows) => {
    const { args, state } = LEVELS.filter(({ game }) => game === colourcode)[level - 1];
    const screen = openInMemory(`${args} --fullscreen`, { columns, rows });
    await screen.until('x Exit');
    expect(await expectPlayable(screen, colourcode, state)).toBe(1);
  });
});

import { expect, test } from 'vitest';
import { clickAt, KEYS } from '../../support/fullscreen/terminal.ts';
import { bytesOf, runInMemory } from '../../support/in-memory.ts';
import { openInMemory } from '../../support/memory-terminal.ts';

const { up, down, right, enter } = KEYS;

/** Level 3, with wedge, peak, diamond, fan, elbow and bowtie in the hand. */
async function open(more = '') {
  const screen = openInMemory(`colourcode --level 3 --seed 1 --fullscreen${more}`);
  await screen.until('x Exit');
  const slotAt = (slot) => ({ x: 54, y: 14 - 2 * slot });
  const tileAt = (tile) => ({ x: 13 * tile - 6, y: 16 });
  return {
    ...screen,
    slot: (slot, button = 0) => screen.type(clickAt(slotAt(slot), button)),
    tile: (tile) => screen.type(clickAt(tileAt(tile))),
    /** Waits for the slots, bottom first, to hold these tiles. */
    holds(stack) {
      const rows = stack
        .split(' ')
        .map((tile) => `.{49}[^\\d\\n]{1,4}${tile === '_' ? 'slot' : `${tile} `}.*`);
      return screen.until(new RegExp(`^${rows.reverse().join('\\n.*\\n')}`, 'm'));
    },
  };
}

test('by mouse, a tile goes in any slot, and is moved, turned, replaced and lifted there', async () => {
  const screen = await open();
  screen.slot(3);
  screen.tile(1);
  await screen.holds('_ _ 1');
  screen.tile(2);
  await screen.holds('_ 2 1');
  screen.slot(3);
  screen.slot(1);
  await screen.holds('1 2 _');
  screen.slot(1, 2);
  await screen.holds('1/90 2 _');
  screen.slot(1);
  screen.slot(2);
  await screen.holds('2 1/90 _');
  screen.slot(1);
  screen.tile(4);
  await screen.holds('4 1/90 _');
  screen.tile(4);
  await screen.holds('_ 1/90 _');
  screen.slot(2);
  screen.slot(2);
  await screen.holds('_ _ _');
  expect(screen.text()).toMatch(/Attempt +1/);
});

test('picking the top tile first, as the guide says, wins the first puzzle', async () => {
  const screen = openInMemory('colourcode --puzzle 1 --fullscreen');
  await screen.until(/▶ slot 2[\s\S]*Pick the top tile first/);
  screen.type('3');
  await screen.until(/▶ slot 1[\s\S]*\(3 half\)/);
  screen.type('2');
  await screen.until(/✓ Correct[\s\S]*Attempt +1/);
});

test('the first hint is for the marked slot, and Backspace lifts the last tile', async () => {
  const screen = await open();
  screen.type('i');
  await screen.until(/▶ slot 3[\s\S]*Put tile .* in slot 3\./);
  screen.type(`${enter}\x7f12\x7f`);
  await screen.holds('_ _ 1');
});

test('the cursor on a slot has a sign and a caption, even before the first move', async () => {
  const screen = await open();
  screen.type(up);
  await screen.until(/slot 1 +◀[\s\S]*Slot 1, the bottom: Enter or a click picks it/);
  screen.type(down);
  await screen.until('Pick the top tile first');
});

test('the keys do the same', async () => {
  const screen = await open();
  screen.type(`${up}${up}${enter}${down}${down}${right}${enter}`);
  await screen.holds('_ 6 _');
  screen.type(`${up}${up}t`);
  await screen.holds('_ 6/90 _');
  screen.type(`${enter}${up}${enter}`);
  await screen.holds('_ _ 6/90');
  screen.type(`${enter}\x7f`);
  await screen.holds('_ _ _');
});

test('a wrong stack stays, and a turn in it costs nothing until it is picked', async () => {
  const screen = await open();
  for (const tile of [3, 2, 1]) screen.tile(tile);
  await screen.until('cells wrong');
  await screen.holds('1 2 3');
  screen.slot(1, 2);
  screen.slot(1, 2);
  await screen.until('Yours, trying 1/180');
  expect(screen.text()).toMatch(/Attempt +2/);
  screen.type(KEYS.escape);
  await screen.holds('1 2 3');
  screen.slot(2, 2);
  screen.slot(2);
  await screen.until(/Attempt +3/);
  screen.tile(5);
  screen.slot(3);
  await screen.holds('1 2/90 5');
  screen.tile(1);
  await screen.holds('_ 2/90 5');
});

test('hints mend a wrong stack without another attempt, and the recording replays', async () => {
  const screen = await open(' --record game.transcript');
  for (const tile of [1, 2, 3]) screen.tile(tile);
  await screen.until('cells wrong');
  for (let move = 4; !screen.text().includes('Correct'); move++) {
    screen.type(`i${enter}`);
    await screen.until(new RegExp(`Move +${move + 1}|Correct`));
  }
  expect(screen.text()).toMatch(/Attempt +2/);
  const { files } = await screen.close();
  const recorded = String(bytesOf(files, 'game.transcript'));
  expect(recorded).toMatch(/> put 2 in 2\n.*> take \d\n.*CORRECT/s);
  expect((await runInMemory('--script game.transcript', [], { files })).out).toContain('1 passed');
});

test('Yours is empty until the player points, and t turns the tile that a number has just laid', async () => {
  const screen = await open();
  expect(screen.text()).not.toContain('trying');
  screen.type('4t');
  await screen.holds('_ _ 4/90');
  expect(screen.text()).not.toContain('trying');
  screen.type(':under 2\rtt');
  await screen.holds('_ 2/180 4/90');
  screen.type(right);
  await screen.until('Yours, trying 3');
});

test('after a line of several moves, t turns the last tile', async () => {
  const screen = await open();
  screen.type(':2 4\rt');
  await screen.holds('2 4/90 _');
});

test('the tile that made a stack wrong is turned in the hand, and Enter makes that the next attempt', async () => {
  const screen = await open();
  screen.type('214t');
  await screen.until('Yours, trying 4/90');
  expect(screen.text()).toMatch(/Attempt +2/);
  screen.type(enter);
  await screen.until(/Attempt +3/);
  await screen.holds('4/90 1 2');
});

test.each([
  [80, 24, 22],
  [120, 40, 33],
  [160, 50, 55],
])('at %ix%i the target is %i columns wide', async (columns, rows, width) => {
  const screen = openInMemory('colourcode --puzzle 1 --fullscreen', {
    columns,
    rows,
    colour: true,
  });
  await screen.until('x Exit');
  // The sunset's lowest row has a symbol in each of its 11 cells.
  const [ground] = screen.text().match(/\+( +\+){10}/);
  expect((ground.length - 1) * 1.1).toBeCloseTo(width);
});

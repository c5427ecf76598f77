// After `turn`, a tile's bare number places it as it is shown.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeTiles } from '../../../src/games/colourcode/rules.ts';
import { handBlocks } from '../../../src/games/colourcode/view.ts';
import { deal, play } from '../../../src/index.ts';
import { spansOf } from '../../../src/screen/text.ts';
import { colourcode, dealt, moveOf, played } from '../../support/colourcode/playing.ts';
import { bytesOf, filesWith, jsonReplies, runInMemory } from '../../support/in-memory.ts';
import { openInMemory } from '../../support/memory-terminal.ts';

/** Its right stack is 4/90 2 5. Tile 1 looks different at each turn. */
const DEAL = 'colourcode --level 3 --seed 3';
const after = (line) => play(deal('colourcode', '3', { level: 3 }), line);

test.each([
  ['turn 1 1', '1/90'],
  ['turn 1 1/0', '1'],
  ['turn 1 1/180', '1/180'],
  ['turn 1 turn 1 turn 1 1', '1/270'],
  ['turn 1 turn 1 turn 1 turn 1 1', '1'],
  ['2 turn 1 under 1', '1/90 2'],
  ['turn 1 put 1 in 2', '1/90'],
  ['turn 1 1 put 1 in 3', '1/90'],
  ['turn 1 1/0 put 1 in 3', '1'],
  ['turn 1 turn 6 tiles hint 1', '1/90'],
  ['turn 1 turn 6 put 6 in 1 put 1 in 2', '6/90 1/90'],
  ['turn 1 6 1', '6 1'],
  ['turn 1 1 lift 1', '1'],
  ['turn 1 1 undo 1', '1/90'],
  ['turn 1 1 undo turn 1 redo', '1/90'],
  ['1 undo turn 1 redo', '1'],
  ['turn 1 1 2 3 1', '1'],
  ['turn 1 again 1', '1'],
])("'%s' leaves the stack %s, in the library, in JSON and in a save", async (line, stack) => {
  const { files } = await runInMemory(DEAL, [line, 'save']);
  const [loaded] = await jsonReplies('--load matchbox.save', [], { files });
  const typed = (await jsonReplies(DEAL, [line])).findLast(({ state }) => state.stack);
  for (const { state } of [after(line), typed, loaded]) expect(state.stack.join(' ')).toBe(stack);
});

test('a save holds the moves that were made, in the words of every release', async () => {
  const { files } = await runInMemory(DEAL, [
    'turn 1 1 turn 6 6/0 lift turn 6 under 6 undo',
    'save',
  ]);
  expect(String(bytesOf(files, 'matchbox.save'))).toContain(
    'moves: 1/90 6 lift\nundone: under6/90\n',
  );
});

test("a stored 'put' with a bare number still means the tile as dealt", async () => {
  const save =
    'Matchbox save 1\ngame: colourcode\nseed: 3\noption level: 3\nmoves: 1/90 put1in2\nend\n';
  const [loaded] = await jsonReplies('--load s', [], { files: filesWith({ s: save }) });
  expect(loaded.state.stack).toEqual(['1']);
});

test('an unfinished game comes back with the tile as it was laid', async () => {
  const { files } = await runInMemory(`${DEAL} --name Ann`, ['turn 1 1', 'x']);
  const replies = await jsonReplies('--name Ann', ['resume'], { files });
  expect(replies[1].state.stack).toEqual(['1/90']);
});

test('a recording plays the same moves again', async () => {
  const { files } = await runInMemory(`${DEAL} --record game.transcript`, ['turn 1', '1', 'x']);
  expect(String(bytesOf(files, 'game.transcript'))).toContain('stack=1/90');
  expect((await runInMemory('--script game.transcript', [], { files })).out).toContain('1 passed');
});

test('the review judges the move that was made', () => {
  const { review } = after('turn 4 4 2 5 review 1');
  expect([after('turn 4 4 2 5').status, review.played]).toEqual(['won', '4/90']);
});

test('what is offered can be typed as it stands', () => {
  expect(after('turn 1').legal.slice(0, 5)).toEqual(['1/0', '1/90', '1/180', '1/270', '2']);
  const hinted = after('4/90 2 turn 5 hint');
  expect([hinted.hint, play(hinted, hinted.hint).status]).toEqual(['5/0', 'won']);
  expect(hinted.message).toContain('type 5/0.');
  expect(after('4/90 turn 5 solve').message).toContain('4/90 2 5/0.\nFrom your stack: 2 5/0.');
});

test('whatever has been turned, a number lays the tile as drawn, and the words for a move read back', () => {
  const turns = fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 9 });
  const readsBack = fc.property(fc.nat(), turns, fc.nat(23), (seed, tiles, pick) => {
    const turned = played(dealt(3, seed), ...tiles.map((tile) => `turn ${tile}`)).state;
    const lays = colourcode.legalMoves(turned);
    const { state } = colourcode.play(turned, {
      ...lays[pick],
      kind: pick % 2 ? 'lay' : 'put',
      slot: 1,
    }).value;
    for (const tile of freeTiles(state)) {
      const [drawn] = spansOf(handBlocks(state)[tile - 1][1]);
      expect(moveOf(`${tile}`, state)).toEqual(moveOf(drawn.target));
    }
    for (const lay of lays)
      for (const move of [lay, { ...lay, kind: 'under' }, { ...lay, kind: 'put', slot: 2 }])
        expect(moveOf(colourcode.formatMove(move, state), state)).toEqual(move);
  });
  fc.assert(readsBack, { seed: 1, numRuns: 30 });
});

test.each([
  ['a typed number', [':turn 1\r', ':1\r'], 'Laid tile 1 (peak) turned 90;'],
  ['a number key', [':turn 1\r', '1'], 'Put tile 1 (peak) turned 90 in slot 3'],
  ['a hint for the unturned tile', [':4/90 2 turn 5\r', 'i', '\r'], 'You solved'],
  ['turning a laid tile back', [':turn 1 1/270\r', 't'], 'Put tile 1 (peak) in slot 1'],
])('in the full screen, %s places the tile as it is shown', async (_, keys, expected) => {
  const screen = openInMemory(`${DEAL} --fullscreen --no-animation`);
  await screen.until('x Exit');
  for (const key of keys) {
    screen.type(key);
    await screen.until();
  }
  await screen.until(expected);
  expect(screen.text()).toContain(expected);
});

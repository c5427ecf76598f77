// What commands report, before any wording.
import { expect, test } from 'vitest';
import { ok } from '../../src/base/result.ts';
import { GAMES } from '../../src/games/registry.ts';
import { createRunner } from '../../src/session/runner.ts';
import { openStore } from '../../src/store/store.ts';
import { createFixedClock } from '../../src/transcript/virtual-world.ts';
import { bytesOf, filesWith } from '../support/in-memory.ts';

/** A session at the menu, and a function that gives the events of a line. */
function start({ files = filesWith(), ...session } = {}) {
  const played = [];
  const runner = createRunner(
    { games: GAMES, player: 'Ann', stage: 'menu', seed: '7', ...session },
    {
      clock: createFixedClock(),
      store: openStore({ files }, 'records.txt', GAMES),
      onLinePlayed: (line) => played.push(line),
    },
  );
  const events = (line) => [...runner.submit(ok(line))].flatMap((result) => result?.events ?? []);
  return { files, played, events, kinds: (line) => events(line).map(({ kind }) => kind) };
}

test('a move reports what it did, and a refusal says why and drops the rest of its line', () => {
  const { events } = start();
  events('1');
  expect(events('b1')).toMatchObject([
    {
      kind: 'moved',
      result: { events: [{ symbol: '+', size: 6, square: { row: 1, column: 1 } }] },
    },
  ]);
  expect(events('z9 undo')).toMatchObject([
    { kind: 'refused', reason: { kind: 'byGame', reason: { kind: 'offBoard', rows: 8 } } },
  ]);
});

test('only the first end of a round is recorded', () => {
  const { events } = start();
  expect(events('2 solve').at(-1)).toMatchObject({ kind: 'roundEnded', isFirstEnd: true });
  expect(events('undo redo').at(-1)).toMatchObject({ kind: 'roundEnded', isFirstEnd: false });
});

test.each([
  ['y', ['saved'], 'game: memory', ['3', 'save matchbox.save']],
  ['YES', ['saved'], 'game: memory', ['3', 'save matchbox.save']],
  ['n', ['refused'], 'game: gridmatch', ['3']],
  ['', ['refused'], 'game: gridmatch', ['3']],
  ['a0', ['moved'], 'game: gridmatch', ['3', 'a0']],
])("at a terminal, save asks about another's file; the answer %j", (answer, kinds, kept, lines) => {
  const ann = start({ atTerminal: true });
  expect(['1', 'save', 'save'].flatMap(ann.kinds)).toEqual(['roundShown', 'saved', 'saved']);

  const bob = start({ atTerminal: true, player: 'Bob', files: ann.files });
  expect(['3', 'save'].flatMap(bob.kinds)).toEqual(['roundShown', 'saveNeedsConsent']);
  expect(bob.kinds(answer)).toEqual(kinds);
  expect(String(bytesOf(ann.files, 'matchbox.save'))).toContain(kept);
  expect(bob.played).toEqual(lines);
  expect(bob.kinds('yes')).toEqual(['refused']);
});

test('save asks again after a change of player, and never through a pipe', () => {
  const shared = start({ atTerminal: true });
  expect(['1', 'save', 'name Bob', 'save'].flatMap(shared.kinds).at(-1)).toBe('saveNeedsConsent');
  expect(start({ files: shared.files }).kinds('1 save')).toEqual(['roundShown', 'saved']);
});

test.each([
  ['course memory', 'noSuchPuzzle'],
  ['puzzle memory 1', 'noSuchPuzzle'],
  ['daily memory', 'gameHasNoDaily'],
])('%s is refused for a game with no course and no daily', (line, kind) => {
  const games = GAMES.map((game) => ({ ...game, course: undefined, daily: undefined }));
  expect(start({ games }).events(line)).toMatchObject([{ kind: 'refused', reason: { kind } }]);
});

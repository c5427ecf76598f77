// What commands report, before any wording.

import { expect, test } from 'vitest';
import { ok } from '../../src/base/result.ts';
import { GAMES } from '../../src/games/registry.ts';
import { createRunner } from '../../src/session/runner.ts';
import { openStore } from '../../src/store/store.ts';
import { CATALOGUE } from '../../src/tracks/registry.ts';
import { createFixedClock } from '../../src/transcript/virtual-world.ts';
import { filesWith } from '../support/in-memory.ts';

/** A session at the menu, and a function that gives the events of a line. */
function start({ games = GAMES } = {}) {
  const runner = createRunner(
    { ...CATALOGUE, games, player: 'Ann', stage: 'menu', seed: '7' },
    { clock: createFixedClock(), store: openStore({ files: filesWith() }, { games }) },
  );
  return {
    events: (line) => [...runner.submit(ok(line))].flatMap((result) => result?.events ?? []),
  };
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
  ['course memory', { track: 'course', reason: { typed: 'memory' } }],
  ['puzzle memory 1', { track: 'course', reason: { typed: '1' } }],
  ['daily memory', { track: 'daily', reason: { kind: 'gameHasNoDaily' } }],
])('%s is refused for a game with no course and no daily', (line, reason) => {
  const games = GAMES.map((game) => ({ ...game, course: undefined, daily: undefined }));
  expect(start({ games }).events(line)).toMatchObject([{ kind: 'refused', reason }]);
});

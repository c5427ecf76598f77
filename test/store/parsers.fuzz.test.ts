// Any bytes give records, a save or a refusal, and what is written reads back the same.

import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runSync } from '../../src/base/task.ts';
import { describeReason } from '../../src/frontends/text/refusals.ts';
import { GAMES } from '../../src/games/registry.ts';
import { OUTCOMES } from '../../src/ledger/record.ts';
import { createStats } from '../../src/ledger/stats.ts';
import { loadRound } from '../../src/session/saved-round.ts';
import {
  DEFAULT_LAYOUT,
  formatRow,
  HEADER,
  parseRow,
  parseRowFast,
} from '../../src/store/records/format.ts';
import { foldRecords, openRecords } from '../../src/store/records/read.ts';
import { formatSave, parseSave } from '../../src/store/save-format.ts';
import { openStore } from '../../src/store/store.ts';
import { CATALOGUE } from '../../src/tracks/registry.ts';
import { assertProperty, isValidResult, mutatedBytes, RUNS, userText } from '../support/fuzz.ts';
import { filesWith, unwrap } from '../support/in-memory.ts';

const MENU = { ...CATALOGUE, player: 'Ann', stage: 'menu', seed: '1' };
/** A round trip takes far longer to generate than to check. */
const ROUND_TRIPS = Math.max(200, RUNS / 10);

describe('records', () => {
  const line = '2026-01-01 12:00:00\tMary Ann\tmemory\tlevel 1\tk3\twon\t8\t5\t22\tno';
  const samples = [
    `${HEADER}${line}\nBob\t\t3\n`,
    `${HEADER}${line.replace('won', 'quit')}\n${line}\tresumed=yes\n`,
    `title\n${HEADER}${line}\n`.replaceAll('\t', ';'),
    `"${line.replaceAll('\t', '","')}"\r\n`,
  ];

  test('any bytes give a refusal, or totals that the welcome agrees with', () => {
    assertProperty(
      fc.property(mutatedBytes(samples), (bytes) => {
        const files = filesWith({ file: bytes });
        const tally = createStats(() => ({ best: 'lowest' }));
        const read = runSync(foldRecords(openRecords(files, 'file').read(), tally));
        return (
          isValidResult(read) &&
          tally.players().every(({ games, seconds }) => games >= 0 && seconds >= 0)
        );
      }),
    );
  });

  test('the fast path never disagrees with the full parser', () => {
    assertProperty(
      fc.property(
        mutatedBytes([
          line,
          `${line}\tpar=4\tstars=3\tpuzzle=7\tday=2026-01-01\treplay=yes\tresumed=yes\tlate=yes`,
        ]),
        (bytes) => {
          const [text] = bytes.toString().split(/[\r\n]/);
          const quick = parseRowFast(text);
          if (quick) expect(quick).toEqual(parseRow(text).value?.entry);
        },
      ),
    );
  });

  test('a record reads back the same, with any name and seed, in any layout', () => {
    const records = fc.record(
      {
        when: fc.constant('2026-01-01 12:00:00'),
        name: userText,
        game: fc.constant('memory'),
        options: fc.constant('level 2 classic'),
        seed: userText,
        result: fc.constantFrom(...OUTCOMES),
        moves: fc.nat(),
        measure: fc.integer(),
        seconds: fc.nat(),
        assisted: fc.boolean(),
      },
      { noNullPrototype: true },
    );
    const layouts = [
      DEFAULT_LAYOUT,
      { ...DEFAULT_LAYOUT, delimiter: ',' },
      { delimiter: ';', places: DEFAULT_LAYOUT.places.map((at) => 10 - at) },
    ];
    assertProperty(
      fc.property(records, fc.constantFrom(...layouts), (record, layout) =>
        isDeepStrictEqual(parseRow(formatRow(record, layout), layout).value?.entry, record),
      ),
      ROUND_TRIPS,
    );
  });
});

describe('saves', () => {
  const samples = [
    'Matchbox save 1\ngame: gridmatch\nseed: 1\noption board: @@@ ##- #--\nmoves: a0\nundone: b0\nend\n',
    'Matchbox save 1\ngame: memory\nseed: two words\noption rules: classic\nmoves: a0 a1 solve\nend\n',
    'Matchbox save 1\ngame: colourcode\nseed: 7\nmoves: 1 2 lift\nend\n',
  ];

  test('any bytes give a game or a refusal', () => {
    assertProperty(
      fc.property(mutatedBytes(samples), (bytes) => {
        const store = openStore({ files: filesWith({ file: bytes }) }, { games: GAMES });
        const read = runSync(loadRound(store, 'file', MENU, 0));
        return read.ok || describeReason(read.reason, MENU).includes('file');
      }),
    );
  });

  test('a save reads back the same', () => {
    const moves = fc.array(fc.constantFrom('c5', '3/90', 'lift'), { maxLength: 30 });
    assertProperty(
      fc.property(userText, userText, moves, moves, (seed, versus, made, undone) => {
        const save = {
          game: 'memory',
          seed,
          settings: { versus },
          puzzle: 7,
          day: '2026-01-05',
          moves: made,
          undone,
        };
        const { gameLine: _, moveLines: __, ...read } = unwrap(parseSave(formatSave(save)));
        return isDeepStrictEqual(read, save);
      }),
      ROUND_TRIPS,
    );
  });
});

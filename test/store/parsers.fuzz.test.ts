import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { runSync } from '../../src/base/task.ts';
import { parseArguments } from '../../src/cli/arguments.ts';
import { allFlags } from '../../src/cli/command-table.ts';
import { describeReason } from '../../src/frontends/text/refusals.ts';
import { formatRows } from '../../src/games/gridmatch/board.ts';
import { worded } from '../../src/games/gridmatch/board-file/text.ts';
import { parseBoards } from '../../src/games/gridmatch/board-file.ts';
import { randomBoard } from '../../src/games/gridmatch/deal.ts';
import { initialPosition, play } from '../../src/games/gridmatch/rules.ts';
import { boardView } from '../../src/games/gridmatch/view.ts';
import { GAMES } from '../../src/games/registry.ts';
import { createLineReader } from '../../src/io/line-reader.ts';
import { readTextFile } from '../../src/io/text-file.ts';
import { OUTCOMES } from '../../src/ledger/record.ts';
import { newTry } from '../../src/ledger/settle.ts';
import { createStats } from '../../src/ledger/stats.ts';
import { plainText } from '../../src/screen/text.ts';
import { parseCommand } from '../../src/session/parse.ts';
import { loadRound } from '../../src/session/replay.ts';
import { beginRound } from '../../src/session/round.ts';
import { tokenize } from '../../src/session/tokenize.ts';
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
import { formatTranscript, parseTranscript } from '../../src/transcript/format.ts';
import { formatCommandLine, parseCommandLine } from '../../src/transcript/shell-words.ts';
import { assertProperty, isValidResult, mutatedBytes, RUNS, userText } from '../support/fuzz.ts';
import { filesWith, unwrap } from '../support/in-memory.ts';

const MENU = { games: GAMES, player: 'Ann', stage: 'menu', seed: '1' };
/** A round trip takes far longer to generate than to check. */
const ROUND_TRIPS = Math.max(200, RUNS / 10);

/** Passes a file's lines to a parser, unless the reader has already refused it. */
function parsesOrRefuses(parse) {
  return (bytes) => {
    const text = readTextFile(filesWith({ file: bytes }), 'file', 10_000);
    return isValidResult(text.ok ? parse(text.value.lines) : text, text.value?.lines.length);
  };
}

describe('lines', () => {
  test('where the bytes are cut into pieces makes no difference', () => {
    const samples = ['a0\r\nZoë\n\n李雷\rlast', Buffer.from('\ufeffa0\r\nZoë 😀\r\n', 'utf16le')];
    const read = (pieces) => {
      const splitter = createLineReader(1000);
      return [...pieces.flatMap((piece) => splitter.push(piece)), ...splitter.end()];
    };
    // Two returns before a line feed are one line end only when they arrive together.
    const bytes = mutatedBytes(samples).filter(
      (all) => !/\r\0?\r/.test(all.toString('latin1')) && !/^[\r\n]\0/.test(all.toString('latin1')),
    );
    assertProperty(
      fc.property(bytes, fc.nat(20), (all, cut) =>
        isDeepStrictEqual(read([all.subarray(0, cut), all.subarray(cut)]), read([all])),
      ),
    );
  });
});

describe('commands', () => {
  const sessions = [
    MENU,
    { ...MENU, stage: 'name' },
    ...GAMES.map((game) => ({
      ...MENU,
      stage: 'game',
      round: unwrap(beginRound({ game, seed: '1', settings: {} }, newTry('Ann'), 0)),
    })),
  ];
  const samples = [
    'c5 h0 undo',
    'c,5 5c r 5',
    '1,2,3/90 turn 3 lift',
    'level 2 save my game',
    '3 2 versus Bob',
    'name __proto__',
  ];

  test('any line is read to its end, or refused', () => {
    assertProperty(
      fc.property(fc.constantFrom(...sessions), mutatedBytes(samples), (session, bytes) => {
        for (let cursor = tokenize(bytes.toString()); cursor; ) {
          const read = parseCommand(session, cursor);
          if (!read.ok) return describeReason(read.reason, session).length > 10;
          if (!(read.value.used >= 1)) return false;
          cursor = cursor.skip(read.value.used);
        }
        return true;
      }),
    );
  });

  test('any arguments are understood or refused', () => {
    const words = [
      ...allFlags().map(({ name }) => `--${name}`),
      ...GAMES.map(({ info }) => info.id),
      'records',
      'solve',
      '-',
      '--',
      '--__proto__',
      '--constructor',
      '--_',
      '--a.b=1',
      '--no-seed',
      '-xyz',
      '',
    ];
    return assertProperty(
      fc.asyncProperty(
        fc.array(fc.oneof(fc.constantFrom(...words), userText), { maxLength: 5 }),
        async (args) => isValidResult(await parseArguments(args)),
      ),
    );
  });
});

describe('boards', () => {
  const samples = [
    '; two\n@@#\n#@-\n\n. . a\nb b a\n',
    '      0 1 2\n     -------\n  A |     + | A\n  B | # # + | B\n     -------\n\n1. Enter the row and column',
    '3x2c3s2:0,1,2,1,3,2\n',
    '"#","@"\n"#",+\n',
  ];

  test('any bytes give boards or a refusal', () => {
    assertProperty(
      fc.property(
        mutatedBytes(samples),
        parsesOrRefuses((lines) => worded(parseBoards(lines))),
      ),
    );
  });

  test('a position reads back from its rows and from its screen', () => {
    const shapes = fc.record({
      height: fc.integer({ min: 2, max: 9 }),
      width: fc.integer({ min: 2, max: 13 }),
      symbols: fc.integer({ min: 2, max: 8 }),
    });
    assertProperty(
      fc.property(shapes, fc.nat(), (shape, seed) => {
        const random = createRandom(seed);
        let position = initialPosition(randomBoard(shape, 'samegame', random), 'samegame');
        for (let tries = 0; tries < 12; tries++) {
          position =
            play(position, { row: random.below(shape.height), column: random.below(shape.width) })
              .value ?? position;
        }
        const rows = formatRows(position.board);
        return [rows, boardView(position.board).map(plainText)].every((lines) =>
          isDeepStrictEqual(unwrap(parseBoards(lines)).map(formatRows), [rows]),
        );
      }),
      ROUND_TRIPS,
    );
  });
});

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

describe('transcripts', () => {
  const samples = [
    '# Note\n@ b.txt\n| @@@\n$ matchbox gridmatch --name "A B"\n  out\n\n  more\n...\n> c5\n  reply\n>\n[2]\n\n$ matchbox records\n# End\n',
  ];

  test('any bytes give a transcript or a refusal, and a transcript reads back the same', () => {
    const gist = ({ steps }) =>
      steps.map(({ line: _, status, ...step }) => ({ ...step, status: status || 0 }));
    const check = (lines) => {
      const first = parseTranscript(lines);
      if (
        first.ok &&
        !isDeepStrictEqual(
          gist(unwrap(parseTranscript(formatTranscript(first.value)))),
          gist(first.value),
        )
      ) {
        throw new Error('It read back differently.');
      }
      return first;
    };
    assertProperty(fc.property(mutatedBytes(samples), parsesOrRefuses(check)));
  });

  test('any arguments read back the same from a $ line', () => {
    assertProperty(
      fc.property(fc.array(fc.oneof(userText, fc.constant('')), { maxLength: 4 }), (args) =>
        isDeepStrictEqual(parseCommandLine(formatCommandLine(args)).value, args),
      ),
      ROUND_TRIPS,
    );
  });
});

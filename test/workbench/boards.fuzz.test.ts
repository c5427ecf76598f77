// Any bytes give boards or a refusal.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, test } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { formatRows } from '../../src/board/board.ts';
import { initialPosition, play } from '../../src/board/rules.ts';
import { randomBoard } from '../../src/games/gridmatch/deal.ts';
import { boardView } from '../../src/games/gridmatch/view.ts';
import { readTextFile } from '../../src/io/text-file.ts';
import { plainText } from '../../src/screen/text.ts';
import { parseBoards } from '../../src/workbench/board-file/reader.ts';
import { worded } from '../../src/workbench/board-file/text.ts';
import { assertProperty, isValidResult, mutatedBytes, RUNS } from '../support/fuzz.ts';
import { filesWith, unwrap } from '../support/in-memory.ts';

/** A round trip takes far longer to generate than to check. */
const ROUND_TRIPS = Math.max(200, RUNS / 10);

/** Passes a file's lines to a parser, unless the reader has already refused it. */
function parsesOrRefuses(parse) {
  return (bytes) => {
    const text = readTextFile(filesWith({ file: bytes }), 'file', 10_000);
    return isValidResult(text.ok ? parse(text.value.lines) : text, text.value?.lines.length);
  };
}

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

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardFromRows, formatRows } from '../../src/board/board.ts';
import { parsePictureCode, pictureCode } from '../../src/games/colourcode/code.ts';
import { makePicture } from '../../src/games/colourcode/make.ts';
import { overlay } from '../../src/games/colourcode/picture.ts';
import { boxTiles } from '../../src/games/colourcode/tiles.ts';
import { boardCode, parseBoardCode } from '../../src/games/gridmatch/code.ts';
import { gridmatch as gridmatchGame } from '../../src/games/gridmatch/game.ts';
import { colourcode } from '../support/colourcode/playing.ts';
import { peel } from '../support/colourcode/reference.ts';
import { fitsOnePage } from '../support/colourcode/survey.ts';
import { assertProperty, RUNS } from '../support/fuzz.ts';
import { drive } from '../support/game.ts';
import { unwrap } from '../support/in-memory.ts';
import { ROOT } from '../support/process.ts';

const gridmatch = drive(gridmatchGame);
const TYPABLE = [...'abcdefghijklmnopqrstuvwxyz0123456789'];

/** A board of any size, full or with columns of any height. */
function boards(characters, maxRows = 26, maxColumns = 30) {
  const sizes = fc.tuple(
    fc.integer({ min: 1, max: maxRows }),
    fc.integer({ min: 1, max: maxColumns }),
    fc.subarray([...characters], { minLength: 1 }),
    fc.boolean(),
  );
  return sizes.chain(([height, width, symbols, isFull]) => {
    const list = (item, length) =>
      fc.array(item, { minLength: isFull ? length : 1, maxLength: length, size: 'max' });
    return list(list(fc.constantFrom(...symbols), height), width).map((columns) =>
      boardFromRows(
        Array.from({ length: height }, (_, row) =>
          Array.from({ length: width }, (_, at) => columns[at]?.[height - 1 - row] ?? '.').join(''),
        ),
      ),
    );
  });
}
const coded = (board) => fc.record({ board, rules: fc.constantFrom('standard', 'samegame') });

const stacks = fc.uniqueArray(fc.tuple(fc.nat(17), fc.nat(3)), {
  minLength: 1,
  maxLength: 6,
  selector: ([tile]) => tile,
});
const made = (stack) => unwrap(makePicture(stack.map(([at, turn]) => `${at + 1}/${90 * turn}`)));

/** Every code that differs in one character, or by swapping two neighbours. */
function mistypings(code) {
  const changed = [...code].flatMap((_, at) => [
    ...TYPABLE.map((other) => code.slice(0, at) + other + code.slice(at + 1)),
    code.slice(0, at) + code.charAt(at + 1) + code[at] + code.slice(at + 2),
  ]);
  return changed.filter((other) => other !== code);
}

const acceptedOrMisnamed = (codes, parse) =>
  codes.filter((code) => !['mistypedCode', 'notInCodes'].includes(parse(code).reason?.kind));

test('a released code keeps its meaning', () => {
  const pinned = JSON.parse(readFileSync(join(ROOT, 'fixtures/formats/codes.json'), 'utf8'));
  expect(pinned.length).toBeGreaterThan(4);
  for (const { game, code, seed, state } of pinned) {
    const rules = { gridmatch, colourcode }[game];
    expect(rules.observe(rules.deal('any', { code }))).toEqual(state);
    expect(rules.fixedDealId(unwrap(rules.parseOptions({ code })))).toBe(seed);
  }
});

describe("a board's code", () => {
  test('gives back the board and its rules, in either case', () => {
    assertProperty(
      fc.property(coded(boards('@#-+o%=&')), (puzzle) => {
        const code = boardCode(puzzle);
        expect(code).toMatch(/^g[a-z2-9]+$/);
        expect(unwrap(parseBoardCode(code))).toEqual(puzzle);
        expect(unwrap(parseBoardCode(` ${code.toUpperCase()} `))).toEqual(puzzle);
      }),
      RUNS / 3,
    );
  });

  test('keeps where the symbols lie, if they are not ours', () => {
    assertProperty(
      fc.property(coded(boards('RG#7é🍎', 8, 10)), (puzzle) => {
        const { board } = unwrap(parseBoardCode(boardCode(puzzle)));
        expect(boardFromRows(formatRows(board)).columns).toEqual(puzzle.board.columns);
      }),
      RUNS / 3,
    );
  });

  test('is refused with any one character changed', () => {
    assertProperty(
      fc.property(coded(boards('@#-+', 8, 10)), (puzzle) => {
        expect(acceptedOrMisnamed(mistypings(boardCode(puzzle)), parseBoardCode)).toEqual([]);
      }),
      RUNS / 10,
    );
  });

  test('has at most 40 characters for a usual board', () => {
    // The last square is the highest digit, so no board of four symbols makes a larger number.
    const largest = boardFromRows([...Array(7).fill('&&&&&&&&&&'), 'o%=&&&&&&&']);
    expect(boardCode({ board: largest, rules: 'samegame' })).toHaveLength(40);
  });

  test('deals the game that its file deals', () => {
    const options = (settings) => unwrap(gridmatch.parseOptions(settings));
    const fromFile = options({ board: 'RRGB GRBB GGRB', rules: 'samegame' });
    const fromCode = options({ code: gridmatch.code(fromFile) });
    for (const name of ['variant', 'fixedDealId', 'code'])
      expect(gridmatch[name](fromCode)).toBe(gridmatch[name](fromFile));
  });
});

describe("a picture's code", () => {
  test('deals the picture with decoys on one page, and takes the fewest tiles', () => {
    const box = boxTiles();
    assertProperty(
      fc.property(stacks, (stack) => {
        const { picture } = made(stack);
        const code = pictureCode(picture);
        expect(unwrap(parsePictureCode(code.toUpperCase()))).toEqual(picture);
        const state = colourcode.deal('any', { code });
        const seen = colourcode.observe(state);
        expect(seen.target).toEqual(overlay(stack.map(([at, turn]) => box[at].faces[turn])));
        expect(Math.min(...peel(seen).right.map(({ length }) => length))).toBe(seen.needed);
        expect(state.puzzle.hand.length).toBeGreaterThanOrEqual(seen.needed + 2);
        expect(fitsOnePage(state)).toBe(true);
      }),
      RUNS / 6,
    );
  });

  test('is refused with any one character changed', () => {
    assertProperty(
      fc.property(stacks, (stack) => {
        const codes = mistypings(pictureCode(made(stack).picture));
        expect(acceptedOrMisnamed(codes, parsePictureCode)).toEqual([]);
      }),
      RUNS / 10,
    );
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colourcode } from '../../support/colourcode/playing.ts';

const { formatMove, parseMove } = colourcode;
const read = (line) => parseMove(line.split(' '));

test('reads back every move that it writes', () => {
  const tile = fc.integer({ min: 1, max: 18 });
  const moves = fc.oneof(
    fc.record({ kind: fc.constant('lay'), tile, turn: fc.constantFrom(0, 1, 2, 3) }),
    fc.record({ kind: fc.constant('turn'), tile }),
    fc.record({ kind: fc.constantFrom('lift', 'tiles') }),
  );
  const roundTrip = fc.property(moves, (move) => {
    const words = formatMove(move).split(' ');
    expect(parseMove([...words, '4']).value).toEqual({ move, used: words.length });
  });
  fc.assert(roundTrip, { seed: 1 });
});

test.each([
  ['3/0', '3', 1],
  ['3 90', '3/90', 2],
  ['3 /180 4', '3/180', 2],
  ['3/ 270', '3/270', 2],
  ['3 / 90 4', '3/90', 3],
  ['3/90 90', '3/90', 1],
  ['3 0', '3', 1],
  ['turn3', 'turn 3', 1],
])('reads %s as %s', (line, meant, used) => {
  const { value } = read(line);
  expect([formatMove(value.move), value.used]).toEqual([meant, used]);
});

test.each([
  ['3/45', 'Tiles turn by quarters: 3/90'],
  ['3/360', 'quarters'],
  ['3/-90', 'quarters'],
  ['3/', 'quarters'],
  ['3 /', 'quarters'],
  ['3/90/90', 'quarters'],
  ['/90', 'is not a tile'],
  ['-1', 'is not a tile'],
  ['3.5', 'is not a tile'],
  ['3x', 'is not a tile'],
  ['9'.repeat(40), 'is not a tile'],
  ['turn', "takes a tile's number"],
  ['turn it', "takes a tile's number"],
])('refuses %s', (line, reason) => {
  expect(read(line).reason).toContain(reason);
});

test.each(['0', 'x', 'hint', 'c5', 'turnip', ''])('leaves %j to the commands', (line) => {
  expect(read(line)).toBeUndefined();
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rotate } from '../../../src/games/colourcode/picture.ts';
import { boxTiles, INKS, starterTiles } from '../../../src/games/colourcode/tiles.ts';

test('no tile in the box has the shape of another, however it is turned', () => {
  const shapes = boxTiles().flatMap(({ faces }) => [
    ...new Set(faces.map((face) => face.join('').replace(/[^.]/g, '#'))),
  ]);
  expect(new Set(shapes).size).toBe(shapes.length);
});

test('each ink has a colour of its own, and three tiles in the box', () => {
  expect(new Set(Object.values(INKS)).size).toBe(Object.keys(INKS).length);
  for (const ink of Object.keys(INKS)) {
    expect(boxTiles().filter((tile) => tile.ink === ink)).toHaveLength(3);
  }
});

test('four quarter turns bring a tile back', () => {
  for (const { faces } of boxTiles()) expect(rotate(faces[3])).toEqual(faces[0]);
});

describe('docs/players/tiles.md', () => {
  const page = readFileSync(new URL('../../../docs/players/tiles.md', import.meta.url), 'utf8');
  const lines = page.split(/\r?\n/);
  const tiles = [starterTiles(), boxTiles()].flatMap((set) =>
    set.map((tile, at) => ({ ...tile, number: at + 1 })),
  );

  test.each(tiles)('draws $name as the game does', ({ number, name, faces }) => {
    const label = new RegExp(`(?<=^|  )${number} ${name}\\b`);
    const top = lines.findIndex((line) => label.test(line));
    const left = lines[top].search(label);
    expect(lines.slice(top + 1, top + 12).map((line) => line.slice(left, left + 11))).toEqual(
      faces[0],
    );
  });

  test.each(tiles)('gives the rule that makes $name', ({ number, name, ink, faces }) => {
    const row = lines.find((line) => line.startsWith(`| ${number} | ${name} |`));
    const [, stated, rule] = /\| `(.)` \w+ \| `(.*)` \|$/.exec(row);
    const formula = rule
      .replaceAll(' or ', ' || ')
      .replaceAll(' and ', ' && ')
      .replaceAll('^', '**')
      .replaceAll(' = ', ' === ');
    const inked = new Function('i', 'j', `const { abs, floor, max } = Math; return ${formula};`);
    const picture = faces[0].map((cells, i) =>
      [...cells].map((_, j) => (inked(i, j) ? stated : '.')).join(''),
    );
    expect([stated, picture]).toEqual([ink, faces[0]]);
  });
});

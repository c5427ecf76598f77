import type { Shape } from './deal.ts';

type Drawing = readonly [string, string, string];

// biome-ignore format: a drawing reads only with its rows one under another
/** Each shape in three rows of equal length, at most nine columns wide. */
export const DRAWINGS: Readonly<Record<Shape, Drawing>> = {
  circle: [
    ' .@@@@. ',
    '@@@@@@@@',
    " '@@@@' ",
  ],
  square: [
    '######',
    '######',
    '######',
  ],
  triangle: [
    '  /\\  ',
    ' /  \\ ',
    '/____\\',
  ],
  heart: [
    ',-.,-.',
    "'.  .'",
    '  \\/  ',
  ],
  star: [
    '__/\\__',
    '\\    /',
    '/_/\\_\\',
  ],
  cross: [
    '   ++   ',
    '++++++++',
    '   ++   ',
  ],
  house: [
    ' ____n_ ',
    '/______\\',
    '|[]_||_|',
  ],
  boat: [
    '   |\\   ',
    '___|_\\__',
    '\\______/',
  ],
  tree: [
    ' (%%%%) ',
    '(%%%%%%)',
    '  _||_  ',
  ],
  key: [
    ' .-.     ',
    '( o )====',
    " '-'  |||",
  ],
  fish: [
    '   .--. ',
    '|\\/  o \\',
    '|/\\____/',
  ],
  car: [
    '  ____  ',
    '_/_||_\\_',
    '(o)--(o)',
  ],
};

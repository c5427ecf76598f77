import { expect, test } from 'vitest';
import { render } from '../../src/screen/render.ts';
import { COLOURS } from '../../src/screen/text.ts';

test.each(COLOURS)('bold %s text is still bold where it is printed', (colour) => {
  const [before] = render([[{ text: 'X', colour, bold: true }]], true).split('X');
  expect(before).toContain('\x1b[1m');
  expect(before).not.toContain('\x1b[0m');
});

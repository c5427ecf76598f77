// How `rank` reads a daily's seed that a spreadsheet has respelled.

import { expect, test } from 'vitest';
import { createComputer, HOME } from '../support/computer.ts';
import { dailyRecords } from '../support/dailies.ts';

test.each([
  ['12/26/2025', 'Ann'],
  ['26.12.25', 'Ann'],
  ['26-Dec-25', 'Ann'],
  ['12/27/2025', undefined],
])('rank reads the seed %s as a spreadsheet means it', async (seed, name) => {
  const text = dailyRecords([{ seed }]).replace(/\tday=\S+/, '');
  const window = await createComputer({ [`${HOME}/records.txt`]: text }).open(
    'rank --date 2025-12-26 --json',
  );
  expect([JSON.parse(window.text).ranking[0]?.name, window.errors()]).toEqual([name, '']);
});

test('rank names a respelled seed that could be either of two dates', async () => {
  const text = dailyRecords([{ seed: '1/5/2026' }]).replace(/\tday=\S+/, '');
  const window = await createComputer({ [`${HOME}/records.txt`]: text }).open('rank --daily');
  expect(window.errors()).toContain("Ann's seed '1/5/2026'");
});

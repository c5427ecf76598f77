import { expect, test } from 'vitest';
import { addText, createHashSet, hasText } from '../../src/base/hash-set.ts';

test('a hash set has just the texts that were added, as it grows', () => {
  const texts = Array.from({ length: 100_000 }, (_, at) => at.toString(36));
  const added = texts.filter((_, at) => at % 2 === 0);
  const set = createHashSet();
  for (const text of [...added, ...added]) addText(set, text);
  expect(set.size).toBe(added.length);
  expect(texts.filter((text) => hasText(set, text))).toEqual(added);
});

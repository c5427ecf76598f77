import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANY_LINES, matches, refit } from '../../src/transcript/wildcard.ts';
import { SMALL } from '../support/in-memory.ts';
import { check, filled } from '../support/transcripts.ts';

const SEEDED = { seed: 1, numRuns: 5000 };
const patternOf = (text) => text.split(' ').map((line) => (line === '...' ? ANY_LINES : line));
const cases = (...lines) => [
  fc.array(fc.constantFrom(ANY_LINES, ...lines), { maxLength: 7 }),
  fc.array(fc.constantFrom(...lines), { maxLength: 10 }),
];

/** `...` stands for no lines, or for one line and then any number. */
function plainlyMatches(pattern, output) {
  if (pattern.length === 0) return output.length === 0;
  const [head, ...rest] = pattern;
  if (head !== ANY_LINES) return head === output[0] && plainlyMatches(rest, output.slice(1));
  return (
    plainlyMatches(rest, output) || (output.length > 0 && plainlyMatches(pattern, output.slice(1)))
  );
}

test('matching agrees with the plain definition', () => {
  const seen = { true: 0, false: 0 };
  const agrees = (pattern, output) => {
    const expected = plainlyMatches(pattern, output);
    seen[expected]++;
    return matches(pattern, output) === expected;
  };
  fc.assert(fc.property(...cases('a', 'b'), agrees), SEEDED);
  // One long block between two `...` is where the search has to fall back.
  const lines = (maxLength) => fc.array(fc.constantFrom('a', 'a', 'b'), { maxLength, size: 'max' });
  const floating = lines(8).map((block) => [ANY_LINES, ...block, ANY_LINES]);
  fc.assert(fc.property(floating, lines(30), agrees), SEEDED);
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(1000);
});

test.each([
  ['one long block that nearly fits everywhere', (n) => `... ${'a '.repeat(n / 2)}b ...`],
  ['many short blocks', (n) => `${'... a '.repeat(n / 2)}... b ...`],
  ['a long last block', (n) => `... ${'a '.repeat(n / 2)}b`],
])('each line of output is read at most once, with %s', (_, patternFor) => {
  for (const length of [1000, 10_000]) {
    let reads = 0;
    const output = new Proxy(Array(length).fill('a'), {
      get(lines, key) {
        if (key !== 'length') reads++;
        return lines[key];
      },
    });
    expect(matches(patternOf(patternFor(length)), output)).toBe(false);
    expect(reads).toBeGreaterThanOrEqual(length / 2);
    expect(reads).toBeLessThanOrEqual(length);
  }
});

test('a refitted pattern fits, and one that fitted is left alone', () => {
  const holds = (pattern, output) => {
    const fitted = refit(pattern, output);
    return (
      plainlyMatches(fitted, output) && (fitted === pattern) === plainlyMatches(pattern, output)
    );
  };
  fc.assert(fc.property(...cases('', 'left=1', 'left=2', 'other'), holds), SEEDED);
});

test.each([
  ['... left=3 ...', 'a b left=4 c d', '... left=4 ...'],
  ['... one two ...', 'a one new two b', '... one new two ...'],
  ['wrong ... end', 'first a b end', 'first ... end'],
  ['... gone ... kept ...', 'a b kept c d', 'a b kept ...'],
  ['one two ...', 'one', 'one'],
])('%j becomes, for the output %j, %j', (pattern, output, fitted) => {
  expect(refit(patternOf(pattern), output.split(' '))).toEqual(patternOf(fitted));
});

const SHORT = `$ matchbox ${SMALL}\n...\n> b1\n...\n  Removed 3 of # at b1: 17 squares left.\n...\n`;
const STALE = SHORT.replace('17', '18');

test('a short transcript passes, fails on its one line alone, and is updated to be as short', async () => {
  expect((await check(SHORT)).out).toBe('1 passed, 0 failed\n');
  expect((await check(STALE)).out.match(/^(FAIL \S+|[-+] .*)/gm)).toEqual([
    'FAIL t.transcript:5:',
    '-  Removed 3 of # at b1: 18 squares left.',
    '+  Removed 3 of # at b1: 17 squares left.',
  ]);
  expect((await filled(STALE)).split(/^= game=gridmatch .*\n/m)).toEqual([SHORT, '']);
});

test.each([
  ['an indented one is output', '$ matchbox records\n  ...\n'],
  ['it does not stand for an exit status', '$ matchbox --nope\n...\n'],
  ['it does not reach past an input', SHORT.replace('> b1\n', '').concat('> b1\n...\n')],
])('%s', async (_, text) => {
  expect((await check(text)).out).toContain('the output differs');
});

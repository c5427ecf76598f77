import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { runSync } from '../../src/base/task.ts';
import { newTry } from '../../src/ledger/settle.ts';
import { lookUp } from '../../src/ledger/stats.ts';
import { createAppender } from '../../src/store/records/append.ts';
import { formatRow, HEADER, parseRow, parseRowFast } from '../../src/store/records/format.ts';
import { openRecordStore } from '../../src/store/records/store.ts';
import { bytesOf, filesWith, runInMemory } from '../support/in-memory.ts';

const GAME = {
  when: '2026-01-05 18:07:40',
  name: 'Ann',
  game: 'memory',
  options: 'level 1',
  seed: 'b7',
  result: 'won',
  moves: 8,
  measure: 5,
  seconds: 30,
  assisted: false,
};
const FACTS = { par: -4, stars: 0, puzzle: 12, day: '2026-01-05', replay: true, resumed: true };
const FULL = { ...GAME, ...FACTS };

const fileOf = (...changes) =>
  HEADER + changes.map((change) => `${formatRow({ ...GAME, ...change })}\n`).join('');
const holding = (text) => filesWith({ 'records.txt': text });
const storeOf = (files) =>
  openRecordStore({ files, errors: { write: expect.unreachable } }, 'records.txt', []);
const statsOf = (text) => runSync(storeOf(holding(text)).read());
const csvOf = async (text) =>
  (await runInMemory('records --csv', [], { files: holding(text) })).out;

describe('facts', () => {
  test('follow the ten fields, only when present, and both parsers read them', () => {
    const line = formatRow(FULL);
    expect(line).toBe(
      `${formatRow(GAME)}\tpar=-4\tstars=0\tpuzzle=12\tday=2026-01-05\treplay=yes\tresumed=yes`,
    );
    expect(formatRow({ ...GAME, replay: false, par: undefined })).toBe(formatRow(GAME));
    expect([parseRowFast(line), parseRow(line).value.entry]).toEqual([FULL, FULL]);
  });

  test('that are unknown or unfit, and notes, are passed over', () => {
    const text = `${HEADER}${formatRow(GAME)}\tmood=good\tA note\t\tstars=9\tday=Monday\tpar=7\t\n`;
    expect(statsOf(text).find('Ann').recent).toEqual([{ ...GAME, par: 7 }]);
  });

  test.each(['\t', ',', ';'])(
    "survive a spreadsheet that separates with %j, beside the user's columns",
    (delimiter) => {
      const [top, names, row] = fileOf(FACTS)
        .trimEnd()
        .split('\n')
        .map((line) => line.split('\t'));
      const rows = [
        top,
        ['when', 'stars', ...names.slice(1).reverse(), 'notes'],
        [row[0], '2', ...row.slice(1, 10).reverse(), 'good', ...row.slice(10).reverse()],
      ];
      const files = holding(`${Papa.unparse(rows, { delimiter, quotes: true })}\r\n`);
      createAppender(files, 'records.txt')([{ ...GAME, par: 3 }]);
      expect(runSync(storeOf(files).read()).find('Ann').recent).toEqual([
        FULL,
        { ...GAME, par: 3 },
      ]);
      const added = String(bytesOf(files, 'records.txt')).trimEnd().split('\n').at(-1);
      expect(added.split(delimiter).slice(11)).toEqual(['', 'par=3']);
    },
  );

  test('and lines of the older form read back from --csv', async () => {
    const text = `${fileOf(FACTS, { name: 'Bob' })}Ann\t\t5\n007\t\t2\n`;
    const csv = await csvOf(text);
    expect(statsOf(csv).players()).toEqual(statsOf(text).players());
    expect(
      statsOf(csv)
        .players()
        .map(({ games }) => games),
    ).toEqual([6, 1, 2]);
    expect(await csvOf(csv)).toBe(csv);
    expect(await csvOf(csv.replace(',-4,0,12,', ',-4.0,0.0,12.0,'))).toBe(csv);
  });

  test("older lines read back from the first release's --csv", () => {
    const csv =
      'when,name,game,options,seed,result,moves,measure,seconds,assisted,games\r\n,Ann,colourcode,,,,,,,,5\r\n';
    expect(statsOf(csv).find('Ann').games).toBe(5);
  });
});

test('a replay adds to no streak', () => {
  expect(statsOf(fileOf({}, { replay: true }, {})).find('Ann')).toMatchObject({
    won: 3,
    streak: 2,
    longestStreak: 2,
  });
});

const QUIT = { result: 'quit', seconds: 10 };
const RESUMED = { resumed: true };

test.each([
  ['its quit line', [QUIT, { seed: 'other' }, { ...RESUMED, name: 'ANN' }], [2, 0, 60]],
  ['only the latest', [{ ...QUIT, seconds: 1 }, QUIT, RESUMED], [2, 1, 31]],
  ['a resumed game that was left again', [QUIT, { ...QUIT, ...RESUMED }, RESUMED], [1, 0, 30]],
  ['a quit line of no seconds', [{ ...QUIT, seconds: 0 }, RESUMED], [1, 0, 30]],
  ['no line twice', [QUIT, RESUMED, RESUMED], [2, 0, 60]],
  ['nothing of another player', [{ ...QUIT, name: 'Bob' }, RESUMED], [1, 0, 30]],
  [
    'nothing of another deal',
    [{ ...QUIT, seed: 'c' }, { ...QUIT, options: 'level 2' }, RESUMED],
    [3, 2, 50],
  ],
])('a resumed line with no id replaces %s', (_, changes, [games, quit, seconds]) => {
  const store = storeOf(holding(fileOf(...changes)));
  const ann = runSync(store.read()).find('Ann');
  expect(ann).toMatchObject({ games, quit, seconds, recent: { length: games } });
  expect([...ann.levels.values()].reduce((sum, level) => sum + level.games, 0)).toBe(games);
});

const ONE = { try: 'a1b2c3d4' };

test.each([
  ['its first end', [{ ...ONE, result: 'lost' }, ONE], { games: 1, won: 0, lost: 1 }],
  [
    'its last quit line',
    [
      { ...ONE, ...QUIT },
      { ...ONE, ...QUIT, seconds: 20 },
    ],
    { games: 1, seconds: 20 },
  ],
  [
    'its end, even above its quit line',
    [
      { ...ONE, ...RESUMED },
      { ...ONE, ...QUIT },
    ],
    { games: 1, won: 1 },
  ],
  ['its end, after a quit line with no id', [QUIT, { ...ONE, ...RESUMED }], { games: 1, won: 1 }],
])('a try counts once, by %s', (_, changes, totals) => {
  expect(statsOf(fileOf(...changes)).find('Ann')).toMatchObject(totals);
});

test.each([
  ['added to', (text) => text + fileOf({ seed: 'c' }), 2],
  ['replaced by a longer file', () => fileOf({ name: 'Bob' }, { name: 'Bob' }, { seed: 'c' }), 1],
  ['emptied', () => HEADER, undefined],
])('the totals follow a file that is %s between two reads', (_, change, games) => {
  const files = holding(fileOf({}));
  const store = storeOf(files);
  expect(runSync(store.read()).find('Ann').games).toBe(1);
  files.put('records.txt', Buffer.from(change(fileOf({}))));
  expect(runSync(store.read()).find('Ann')?.games).toBe(games);
});

test.each([
  ['commas, at the same size', (text) => Buffer.from(text.replaceAll('\t', ','))],
  ['UTF-16 and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  [
    'two columns swapped',
    (text) => Buffer.from(text.replace(/^(.*?\t)(.*?\t)(.*?\t)/gm, '$1$3$2')),
  ],
])('a long file that is saved with %s between two games is added to in that form', (_, save) => {
  const games = (count) => fileOf(...Array(count).fill({}));
  const files = holding(games(400));
  const store = storeOf(files);
  store.append([GAME]);
  files.put('records.txt', save(games(401)));
  store.append([GAME]);
  expect(bytesOf(files, 'records.txt').equals(save(games(402)))).toBe(true);
});

test('a file that is replaced by another kind between two games is not added to', () => {
  const files = holding(fileOf({}));
  const append = createAppender(files, 'records.txt');
  expect(append([GAME]).ok).toBe(true);
  files.put('records.txt', Buffer.from('Dear Ann,\n'));
  expect(append([GAME]).reason).toMatch(/not a records file/);
});

test('a line that another process is still writing is read once it is whole, with no warning', () => {
  const whole = fileOf({}, { seed: 'c' });
  const files = holding(fileOf({}));
  const store = storeOf(files);
  const games = [fileOf({}), whole.slice(0, -20), whole].map((text) => {
    files.put('records.txt', Buffer.from(text));
    return runSync(store.read()).find('Ann').games;
  });
  expect(games).toEqual([1, 1, 2]);
});

test('hasPlayed knows each deal of each player, and any seed if none is given', () => {
  const stats = statsOf(fileOf(QUIT, { name: 'Bob', seed: 'c' }));
  const hasPlayed = (name, deal) => lookUp(stats, newTry(name), deal).hasPlayed;
  const deal = { game: 'memory', options: 'level 1' };
  expect([hasPlayed('ann', { ...deal, seed: 'b7' }), hasPlayed('Ann', deal)]).toEqual([true, true]);
  expect([
    hasPlayed('Ann', { ...deal, seed: 'c' }),
    hasPlayed('Ann', { ...deal, options: 'level 2' }),
    hasPlayed('Cy', deal),
  ]).toEqual([false, false, false]);
});

test.each(['a;=1+1;', 'a,=1+1', 'a;"=1+1"', 'a, @SUM(1)', 'a|+A1', 'a -A1', '1,-1+1', '=1;=1'])(
  'the name and seed %s make no formula at any separator, and read back',
  async (name) => {
    const text = fileOf({ name, seed: name });
    for (const written of [text, await csvOf(text)]) {
      const cells = written.split(/[\s,;|:]/);
      expect(cells.filter((cell) => /^"*[=+\-@]/.test(cell))).toEqual([]);
      expect(statsOf(written).find(name).recent).toEqual([{ ...GAME, name, seed: name }]);
    }
  },
);

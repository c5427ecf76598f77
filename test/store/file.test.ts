import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { widthOf } from '../../src/screen/width.ts';
import { HEADER } from '../../src/store/records/format.ts';
import { FILE_VARIANTS } from '../support/file-variants.ts';
import {
  bytesOf,
  CLEARING,
  filesWith,
  recordRows,
  runInMemory,
  SMALL,
} from '../support/in-memory.ts';

const ROWS = [
  '2026-01-05 18:02:11\tZoë\tgridmatch\t8x10\tk3\tlost\t15\t12\t1204\tno',
  '2026-01-05 18:07:40\tSmith, Ann\tmemory\tlevel 1\tb7\twon\t8\t5\t31\tyes',
];
const FILE = `${HEADER}${ROWS.join('\n')}\nZoë\t\t3\n`;
const TOTALS = ['Zoë 4 0 1 1204', 'Smith, Ann 1 1 0 31'];

const holding = (content) => filesWith({ 'records.txt': content });
const win = (files, name = 'Zoë') =>
  runInMemory([...SMALL.split(' '), '--name', name], CLEARING, { files });

async function totals(files) {
  const { out, err } = await runInMemory('records --json', [], { files });
  const players = JSON.parse(out).players;
  return {
    players,
    err,
    lines: players.map(({ name, games, won, lost, seconds }) =>
      [name, games, won, lost, seconds].join(' '),
    ),
  };
}

/** The file as a spreadsheet writes it: every row as wide as the widest. */
function sheet(options, change = (rows) => rows) {
  const rows = FILE.trimEnd()
    .split('\n')
    .map((line) => Object.assign(Array(10).fill(''), line.split('\t')));
  return `${Papa.unparse(change(rows), options)}\r\n`;
}

test.each([undefined, '', '\ufeff', HEADER])(
  'with %j there are no previous players, and the first game is kept',
  async (content) => {
    const files = content === undefined ? filesWith() : holding(content);
    const { out, err } = await win(files);
    expect([out.includes('no previous players'), err]).toEqual([true, '']);
    expect(String(bytesOf(files, 'records.txt')).replace(/\ufeff|\ttry=\w{12}/g, '')).toBe(
      `${HEADER}2026-01-01 12:00:05\tZoë\tgridmatch\t4x5 3-symbol\t1\twon\t5\t0\t5\tno\tpar=0\tstars=3\n`,
    );
    expect((await runInMemory('', [], { files })).out).toContain('Zoë  won 1 of 1');
  },
);

describe('saved again, the totals are the same and a new line reads back', () => {
  const ways = {
    ...Object.fromEntries(
      Object.entries(FILE_VARIANTS).map(([name, resave]) => [name, resave(FILE)]),
    ),
    'trailing tabs and empty rows': sheet({ delimiter: '\t' }, (rows) =>
      rows.flatMap((row) => [[...row, ''], row.map(() => '')]),
    ),
    'quoted fields': sheet({ delimiter: '\t', quotes: true }),
    commas: sheet({ delimiter: ',' }),
    semicolons: sheet({ delimiter: ';' }),
    'a title above the header': `Our games\n\n${FILE}`,
    'a header without its #': FILE.replace('# when\tname', 'When\tName').replace(/^.*\n/, ''),
    'respelled dates, numbers and words': FILE.replace('2026-01-05 18:02:11', '5/1/26 6:02 PM')
      .replace('1204', '1,204')
      .replace('\t31\tyes', '\t31.00\tTRUE')
      .replace('lost', 'Lost'),
    exponents: FILE.replace('1204', '1.204E+03'),
    'a title between the two header lines': sheet({ delimiter: '\t' }, ([top, ...rest]) => [
      top,
      ['Our games', '', '', ''],
      ...rest,
    ]),
    'every column moved': sheet({ delimiter: ';' }, ([top, ...rest]) => [
      top,
      ...rest.map((row) => row.toReversed()),
    ]),
    'moved and added columns': sheet({ delimiter: ',' }, (rows) =>
      rows.map((row, at) =>
        at < 1 || at > 3 ? row : [row[0], row[2], row[1], 'note', ...row.slice(3)],
      ),
    ),
  };

  test.each(Object.keys(ways))('with %s', async (way) => {
    const files = holding(ways[way]);
    const before = await totals(files);
    expect(before.lines).toEqual(TOTALS);
    expect(before.err).toMatch(way === 'no last line end' ? /line 5: it has no line end/ : /^$/);
    await win(files);
    expect(await totals(files)).toMatchObject({ lines: ['Zoë 5 1 1 1209', TOTALS[1]], err: '' });
    expect(bytesOf(files, 'records.txt').indexOf(ways[way])).toBe(0);
  });

  test.each([
    ['semicolons', ','],
    ['commas', ';'],
  ])('with %s, and a name full of %j', async (way, mark) => {
    const [files, name] = [holding(ways[way]), [...'abcdefghijkl'].join(mark)];
    await win(files, name);
    expect(await totals(files)).toMatchObject({ lines: [...TOTALS, `${name} 1 1 0 5`], err: '' });
  });
});

describe('damage', () => {
  test.each([
    ['a stray line', `${HEADER}what is this\n${ROWS[0]}\n`, 3],
    ['a wrong result', `${HEADER}${ROWS[0]}\n${ROWS[1].replace('won', 'wn')}\n`, 4],
    [
      'a figure that could mean two things',
      `${HEADER}${ROWS[0]}\n${ROWS[1].replace('31', '1.204')}\n`,
      4,
    ],
    ['a wrong count', `${HEADER}${ROWS[0]}\nBob\t\tmany\n`, 4],
    ['zeros left by a crash', `${HEADER}${ROWS[0]}\n\0\0\0\0`, 4],
    ['zeros on the first line', `\0\0\0\0\n${HEADER}${ROWS[0]}\n`, 1],
    ['a last line cut short', `${HEADER}${ROWS[0]}\n${ROWS[1].slice(0, -1)}`, 4],
    [
      'UTF-16 cut in half a character',
      FILE_VARIANTS['UTF-16, as PowerShell writes it'](`${HEADER}${ROWS[0]}\n${ROWS[1]}`).subarray(
        0,
        -3,
      ),
      4,
    ],
  ])('%s gets one warning, keeps its bytes, and harms no other line', async (_, content, line) => {
    const files = holding(content);
    const { err, status } = await runInMemory(
      [...SMALL.split(' '), '--name', 'Zoë'],
      [...CLEARING, 'records'],
      { files },
    );
    expect(status).toBe(0);
    expect(err).toMatch(new RegExp(`^matchbox: records.txt, line ${line}: .*\n$`));
    expect(bytesOf(files, 'records.txt').indexOf(content)).toBe(0);
    expect((await totals(files)).lines).toEqual(['Zoë 2 1 1 1209']);
  });

  test('many damaged lines get a few warnings and a count', async () => {
    const { err } = await totals(holding(HEADER + 'junk\n'.repeat(1000)));
    expect(err.split('\n').slice(5)).toEqual([
      'matchbox: records.txt: and 995 more such lines.',
      '',
    ]);
  });

  test.each([
    ['a newer format', FILE.replace('format 1', 'format 2'), /format 2, from a newer Matchbox/],
    ['a binary file', 'PK\x03\x04\0\0\n', /not a text file/],
    ['a binary file with text far down', `PK\0\0${'\n'.repeat(20)}Ann\t\t3\n`, /not a text file/],
    ['a save', 'Matchbox save 1\nend\n', /a save or a transcript/],
  ])('%s is left as it is, and the unsaved line is shown', async (_, content, cause) => {
    const files = holding(content);
    const { out, err, status } = await win(files);
    expect([status, out.includes('and won!'), String(bytesOf(files, 'records.txt'))]).toEqual([
      1,
      true,
      content,
    ]);
    expect(err).toMatch(cause);
    expect(err).toContain('\tZoë\tgridmatch\t');
  });

  test.each(['records', 'records --csv'])('%s exits 2 on a newer format', async (args) => {
    expect(
      await runInMemory(args, [], { files: holding('# Matchbox records format 2\n') }),
    ).toMatchObject({ status: 2, out: '' });
  });
});

describe('names', () => {
  const NAMES = [
    'Mary Ann',
    'Zoë',
    '李雷',
    '007',
    '#1',
    '__proto__',
    'a\tb',
    '=1+1',
    '-x',
    '@x',
    "'tis",
    '"q"',
    'a,b;c',
    '\x1b[31mred\x9b',
    'C:\\temp',
    '👩‍👩‍👧❤️',
  ];

  async function everyone() {
    const files = filesWith();
    for (const name of NAMES)
      await runInMemory([...SMALL.split(' '), '--name', name, '--seed', name], ['solve'], {
        files,
      });
    return files;
  }

  test('and seeds are kept as typed, and never become a comment, a formula or a control code', async () => {
    const files = await everyone();
    const { players } = await totals(files);
    expect(players.map(({ name, recent }) => [name, recent[0].seed])).toEqual(
      NAMES.map((name) => [name, name]),
    );
    expect(recordRows(files).map((row) => row.length)).toEqual(NAMES.map(() => 11));

    const csv = Papa.parse(
      (await runInMemory('records --csv', [], { files })).out.trim(),
    ).data.slice(1);
    expect(csv.map((row) => row[1]).slice(3, 9)).toEqual([
      "'007",
      "'#1",
      '__proto__',
      'a\\tb',
      "'=1+1",
      "'-x",
    ]);
    expect(
      [...csv, ...recordRows(files)].flat().filter((field) => /^[=+\-@#]|\p{Cc}/u.test(field)),
    ).toEqual([]);
    for (const args of ['', 'records', 'records --json']) {
      expect((await runInMemory(args, [], { files })).out.replaceAll('\n', '')).not.toMatch(
        /\p{Cc}/u,
      );
    }
  });

  test('line up in the table', async () => {
    const { out } = await runInMemory('records', [], { files: await everyone() });
    expect(['李雷', 'Zoe\u0308', '👩‍👩‍👧❤️'].map(widthOf)).toEqual([4, 3, 4]);
    expect(new Set(out.split('\n\n')[0].split('\n').map(widthOf)).size).toBe(1);
  });

  test('are one player whatever their case or composition', async () => {
    const files = filesWith();
    for (const name of ['Zoë', 'ZOE\u0308', 'zoë']) await win(files, name);
    expect((await totals(files)).lines).toEqual(['Zoë 3 3 0 15']);
    expect(
      (await runInMemory('records zoe\u0308 --csv', [], { files })).out.split('\r\n'),
    ).toHaveLength(5);
    expect((await runInMemory('records Zoe', [], { files })).out).toBe(
      'Zoe has no games in records.txt.\n',
    );
  });

  test.each([
    ['--name', 'n'.repeat(10_000), 'at most 40 characters'],
    ['--seed', 's'.repeat(10_000), 'at most 100 characters'],
    ['--name', 'a\nb', 'one line'],
    ['--seed', '', 'cannot be empty'],
  ])('%s is refused past its limit (%#)', async (flag, value, words) => {
    expect(await runInMemory(['memory', flag, value])).toMatchObject({
      status: 2,
      err: expect.stringContaining(words),
    });
  });
});

describe('statistics', () => {
  const games = (...lines) =>
    holding(
      lines
        .map((line) => `2026-01-01\tAnn\t${line.replaceAll(' ', '\t').replace('_', ' ')}\n`)
        .join(''),
    );

  test('a loss ends a streak, and leaving a game does not', async () => {
    const results = ['won', 'won', 'quit', 'won', 'lost', 'won'];
    const { players } = await totals(
      games(...results.map((result) => `memory level_1 s ${result} 1 5 10 no`)),
    );
    expect(players[0]).toMatchObject({
      games: 6,
      won: 4,
      lost: 1,
      seconds: 60,
      streak: 1,
      longestStreak: 3,
    });
  });

  test('a best comes from a finished, unassisted game, read by its own scale', async () => {
    const { players } = await totals(
      games(
        ...['a lost 9 7 1 no', 'b won 9 0 1 yes', 'c quit 9 1 1 no', 'd lost 9 9 1 no'].map(
          (rest) => `gridmatch 8x10 ${rest}`,
        ),
        ...['e lost 9 -4 1 no', 'f lost 9 50 1 no'].map((rest) => `gridmatch 5x5_samegame ${rest}`),
        ...['g lost 9 1 1 no', 'h won 9 3 1 no'].map((rest) => `colourcode level_1 ${rest}`),
        'chess blitz i won 9 2 1 no',
      ),
    );
    expect(players[0].levels.map(({ best, seed, mean }) => [best, seed, mean])).toEqual([
      [2, 'i', 2],
      [3, 'h', 3],
      [50, 'f', 23],
      [7, 'a', 8],
    ]);
  });

  test('the welcome stays short, however many have played', async () => {
    const files = holding(
      Array.from({ length: 10_000 }, (_, at) => `${`Player ${at}`.padEnd(40, 'x')}\t\t1\n`).join(
        '',
      ),
    );
    const { out } = await runInMemory('', [], { files });
    expect(out).toMatch(/9964 more.*Player\s9999x/s);
    expect(out.split('\n').length).toBeLessThan(27);
  });
});

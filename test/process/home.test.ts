// The home screen, in a real pseudo-terminal of 80x24.
import { appendFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { formatRow, HEADER } from '../../src/store/records/format.ts';
import { KEYS, openMatchbox } from '../frontends/fullscreen/terminal.ts';
import { jsonReplies, rowsIn } from '../support/in-memory.ts';
import { ON_WINDOWS, tempWorkspace } from '../support/process.ts';

function line(name, facts = {}) {
  const game = { game: 'gridmatch', options: 'level 1', seed: 's', moves: 3, measure: 0 };
  const rest = { when: '2026-01-01 12:00:00', result: 'won', seconds: 9, assisted: false };
  return `${formatRow({ name, ...game, ...rest, ...facts })}\n`;
}

function workspace(...lines) {
  const place = tempWorkspace({ 'records.txt': HEADER + lines.join('') });
  function open(args) {
    const screen = openMatchbox(args, { cwd: place.cwd });
    onTestFinished(screen.close);
    return screen;
  }
  return { ...place, open };
}

const puzzles = (game, ...numbers) =>
  numbers.map((puzzle) => line('Ann', { game, puzzle, stars: 3 }));

const DISPLAYS = [
  { flag: '--lines', leave: 'x\r', prompt: '-->' },
  { flag: '--fullscreen', leave: 'x', prompt: 'x Exit' },
];

describe.skipIf(ON_WINDOWS).each(DISPLAYS)(
  'the home screen with $flag',
  ({ flag, leave, prompt }) => {
    const move = (typed) => `${flag === '--lines' ? '' : ':'}${typed}\r`;

    test('Enter leads a newcomer to the first puzzle, and then back to it', async () => {
      const { open, read, matchbox } = workspace();
      const [{ legal }] = await jsonReplies('gridmatch --puzzle 1');
      const first = open(`${flag} --record t.transcript`);
      await first.until('your name');
      first.type('Ann\r');
      await first.until(/[>▶] Start +GridMatch, puzzle 1/);
      first.type(`\r${move(legal[0])}${leave}`);
      expect(await first.exit()).toBe(0);
      expect(rowsIn(read('records.txt'))[0]).toEqual(expect.arrayContaining(['quit', 'puzzle=1']));
      expect(read('t.transcript')).toContain('> puzzle gridmatch 1\n');
      expect((await matchbox('--script t.transcript', '')).exitCode).toBe(0);

      const second = open(flag);
      await second.until('Welcome back, Ann!');
      second.type('\r');
      await second.until(/[>▶] Go on +GridMatch, puzzle 1: 1 move.*\n.*Today.*\n.*Course/);
      second.type('\r');
      await second.until(/2\. Enter|Move +2/);
    });

    test.each([
      ['a chapter that is begun', puzzles('gridmatch', 1, 2), 'GridMatch, puzzle 3'],
      [
        'the next game after a chapter',
        puzzles('gridmatch', 1, 2, 3, 4, 5),
        'Colour Code, puzzle 1',
      ],
    ])("today's puzzles lead, and then %s", async (_, lines, next) => {
      const screen = workspace(...lines).open(`${flag} --name Ann`);
      await screen.until(new RegExp(`[>▶] Today +3 new puzzles.*\\n.*Course +${next}`));
      screen.type('\r');
      await screen.until(/daily/i);
      await screen.until(/1\. Enter|Move +1/);
    });

    test('it fits the window with many players, and counts those that are left out', async () => {
      const others = Array.from({ length: 300 }, (_, at) => line(`${'李'.repeat(at % 30)}P${at}`));
      const screen = workspace(line('Ann'), ...others).open(`${flag} --name Ann`);
      await screen.until(prompt);
      const text = screen.text();
      expect(text).toMatch(/What next\?[\s\S]*Free play[\s\S]*Ann +won 1 of 1/);
      const more = Number(/for (\d+) more/.exec(text)[1]);
      expect(more + text.match(/won 1 of 1/g).length).toBe(301);
    });
  },
);

describe.skipIf(ON_WINDOWS)('at a terminal', () => {
  test("the full screen offers GridMatch's own game, its levels and its modes", async () => {
    const screen = workspace().open('--fullscreen --name Ann');
    await screen.until('Free play');
    screen.type(KEYS.right);
    await screen.until(/Play [\s\S]*Level 1[\s\S]*Level 6[\s\S]*Clearable[\s\S]*Samegame/);
  });

  test('under --no-assist the home page still leads to free play', async () => {
    const screen = workspace().open('--fullscreen --no-assist --name Ann');
    await screen.until('▶ Free play');
    screen.type('\r\r');
    await screen.until(/Move +1/);
  });

  test('what is cached of long records is never out of date', async () => {
    const { open, path, read } = workspace(...puzzles('gridmatch', 1), line('Ann').repeat(5000));
    async function home(wanted) {
      const screen = open('--name Ann');
      await screen.until(wanted);
      screen.type('x\r');
      await screen.exit();
    }
    await home(/puzzle 2[\s\S]*won 5001 of 5001, 3 stars/);
    expect(read('.matchbox/cache.txt')).toContain('5001');
    await home(/puzzle 2[\s\S]*won 5001 of 5001, 3 stars/);
    appendFileSync(path('records.txt'), puzzles('gridmatch', 2)[0]);
    await home(/puzzle 3[\s\S]*won 5002 of 5002, 6 stars/);
  });
});

test.each([
  ['1 4x5', [{ ok: true, state: { left: 20 } }]],
  ['1 samegame 4x5', [{ ok: true, message: expect.stringMatching(/4x5.*samegame|samegame.*4x5/) }]],
  ['1 f0', [{ state: { left: 80 } }, { ok: true, move: 2 }]],
  ['1 hint', [{ state: { left: 80 } }, { ok: true, hint: expect.any(String) }]],
  ['1 99x5', [{ ok: false, game: '' }]],
  [
    '1 --size 4x5',
    [{ ok: false, game: '', message: expect.stringMatching(/It takes a level from 1 to 6/) }],
  ],
  ['3 4x5', [{ ok: false, game: '' }]],
])('at the menu, %j does what was meant or deals nothing', async (typed, replies) => {
  expect((await jsonReplies('--seed 7', [typed])).slice(1)).toMatchObject(replies);
});

// The built program, with real pipes.
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { FILE_VARIANTS } from '../../support/file-variants.ts';
import { CLEARING, jsonReplies, rowsIn, runInMemory, SMALL } from '../../support/in-memory.ts';
import { FIXTURES, ON_WINDOWS, preloading, tempWorkspace, watch } from '../../support/process.ts';

const PROMPT = "or 'r' to reset or 'x' to exit -->";
const withoutClock = (text) =>
  text.replace(/\d+:\d\d/g, 'M:SS').replace(/\d{4}-\d\d-\d\d/g, 'DATE');

test('the board and prompt are exactly as the rules give them', async () => {
  const { stdout, stderr, exitCode } = await tempWorkspace().matchbox(
    ['gridmatch', '--board', join(FIXTURES, 'boards', 'sample.txt')],
    'a0\nx\n',
  );
  expect([stderr, exitCode]).toEqual(['', 0]);
  expect(stdout).toContain(`
      0 1 2 3 4 5 6 7 8 9
     ---------------------
  A | # + - @ # @ - - - @ | A
  B | # # # + # + + - + @ | B
  C | + @ - # @ - # @ - + | C
  D | + - + - # @ + + + - | D
  E | + + - # # @ # + # @ | E
  F | + @ - # # + + # # - | F
  G | @ + - - @ - @ - @ @ | G
  H | - # - # - - - # # @ | H
     ---------------------
      0 1 2 3 4 5 6 7 8 9

1. Enter the row and column (e.g. c5)
   or 'r' to reset or 'x' to exit --> a0
`);
  expect(stdout).toContain('  A |       @ # @ - - - @ | A\n  B |   + - + # + + - + @ | B\n');
});

test('10,000 lines at once are all played in order, the last with no newline', async () => {
  const lines = Array.from({ length: 10_000 }, (_, at) => `name P${at}`);
  const { stdout } = await tempWorkspace().matchbox('gridmatch', lines.join('\n'));
  expect(stdout.match(/(?<=Hello, )\w+/g)).toEqual(lines.map((line) => line.slice(5)));
});

test.each([
  'CRLF',
  'a UTF-8 BOM',
  'UTF-16, as PowerShell writes it',
  'trailing spaces, as cmd echoes them',
])('input with %s plays as the clean input', async (way) => {
  const { stdout } = await tempWorkspace().matchbox(
    SMALL,
    FILE_VARIANTS[way]('name Zoë\nb1\na0\n'),
  );
  expect(stdout).toBe((await runInMemory(SMALL, ['name Zoë', 'b1', 'a0'])).out);
});

test('as in Git Bash, each prompt is shown before input is awaited', async () => {
  const game = tempWorkspace().matchbox('--seed 1');
  const screen = watch(game.stdout);
  for (const [prompt, typed] of [
    ['your name?', 'Ann'],
    ["'x' to exit -->", '1'],
    [PROMPT, ''],
    [PROMPT, 'x'],
  ]) {
    await screen.until(prompt);
    game.stdin.write(`${typed}\r\n`);
  }
  // Input is still open: x alone must end the program.
  expect((await game).exitCode).toBe(0);
});

test.each(['gridmatch', 'colourcode', 'memory'])(
  'a program can play %s to its end over --json, one line at a time',
  async (id) => {
    const { matchbox, read } = tempWorkspace();
    const game = matchbox([id, '--json']);
    const output = watch(game.stdout);
    const send = async (line) => {
      if (line) game.stdin.write(`${line}\n`);
      return JSON.parse(await output.until('\n'));
    };
    let now = await send();
    while (now.status === 'playing') now = await send((await send('hint')).hint);
    game.stdin.end();
    expect([now.status, now.legal, (await game).exitCode]).toEqual(['won', [], 0]);
    expect(rowsIn(read('records.txt'))).toMatchObject([{ 2: id, 4: now.seed, 5: 'won' }]);
  },
);

test.each([
  [SMALL, ['z9', '', '# note', ...CLEARING, 'review', 'records', 'r']],
  ['colourcode --level 2 --seed 1', ['turn 1', '1/90 2', 'hint', 'solve', 'x']],
  ['--seed 1', ['Ann', '3 2', 'a0 a1', 'save', 'help']],
  ['memory --seed 1 --json', ['a0 a1', 'hint']],
  ['memory --level 9', []],
])('a transcript of `%s` shows what the real process prints', async (args, lines) => {
  const { matchbox, read } = tempWorkspace({
    't.transcript': [`$ matchbox ${args}`, ...lines.map((line) => `> ${line}`)].join('\n'),
  });
  await matchbox('--script t.transcript --update', '');
  const real = await matchbox(args, lines.map((line) => `${line}\n`).join(''));
  const shown = read('t.transcript')
    .replace(/^[$>=].*\n/gm, '')
    .replace(/^ {2}/gm, '');
  expect(withoutClock(shown)).toBe(
    withoutClock(real.stdout + real.stderr + (real.exitCode ? `[${real.exitCode}]\n` : '')),
  );
});

test.each([
  ['Ctrl-Z', '\x1a\r\n'],
  ['Ctrl-D', '\x04\n'],
])('%s on a line of its own is a normal end, at any prompt', async (_, mark) => {
  const { matchbox, read } = tempWorkspace();
  const runs = await Promise.all([
    matchbox('', `${mark}Ann\n`),
    matchbox('', `Ann\n${mark}1\n`),
    matchbox(SMALL, `b1\n${mark}a0\n`),
  ]);
  expect(
    runs.map(({ exitCode, stdout }) => [exitCode, stdout.endsWith('-->\n\nGoodbye.\n')]),
  ).toEqual(Array(3).fill([0, true]));
  expect(rowsIn(read('records.txt'))).toMatchObject([{ 5: 'quit', 6: '1' }]);
});

test('a line of 100 MB and binary data get short refusals, in a small heap, and play goes on', async () => {
  const megabyte = Buffer.alloc(2 ** 20, 'a');
  const input = Readable.from([
    ...Array(100).fill(megabyte),
    Buffer.from('\n\x7fELF\x02\0\0\xff\nb1\n', 'latin1'),
  ]);
  const { stdout, exitCode } = await tempWorkspace().matchbox(SMALL, input, {
    env: { NODE_OPTIONS: '--max-old-space-size=32' },
  });
  expect([exitCode, stdout.length < 2000]).toEqual([0, true]);
  expect(stdout).toMatch(/longer than the limit of 64 KB.*binary data.*Removed 3/s);
});

test('two starts within a second deal differently', async () => {
  const { matchbox } = tempWorkspace();
  const [a, b] = await Promise.all([
    matchbox('gridmatch --json', ''),
    matchbox('gridmatch --json', ''),
  ]);
  expect(JSON.parse(a.stdout).state.board).not.toEqual(JSON.parse(b.stdout).state.board);
});

test('--daily is the local date', async () => {
  const { matchbox } = tempWorkspace();
  const dates = await Promise.all(
    ['Pacific/Kiritimati', 'Pacific/Pago_Pago'].map(
      async (TZ) =>
        JSON.parse((await matchbox('memory --daily --json', '', { env: { TZ } })).stdout).seed,
    ),
  );
  expect(dates[0]).toMatch(/^\d{4}-\d\d-\d\d$/);
  expect(dates[0] > dates[1]).toBe(true);
});

describe.skipIf(ON_WINDOWS)('output', () => {
  test('into head -1 ends quietly with 0, and the game is recorded', async () => {
    const { bash, read } = tempWorkspace();
    const { stdout, stderr } = await bash(
      `{ echo b1; yes help; } | { matchbox ${SMALL}; echo "status $?" >&2; } | head -40`,
    );
    expect([stdout.split('\n').length, stderr]).toEqual([41, 'status 0\n']);
    expect(rowsIn(read('records.txt'))).toMatchObject([{ 5: 'quit' }]);
  });

  test('into a slow reader is never cut off, and does not pile up in memory', async () => {
    const { bash } = tempWorkspace({ moves: `# ${'echoed '.repeat(140)}\n`.repeat(30_000) });
    const { stdout } = await bash(
      'matchbox gridmatch < moves | { sleep 1; grep -c -e echoed -e Goodbye; }',
      { env: { NODE_OPTIONS: '--max-old-space-size=16' } },
    );
    expect(stdout).toBe('30001\n');
  });

  test('into a file that cannot grow says so, and exits 1', async () => {
    const run = await tempWorkspace().bash('ulimit -f 0; matchbox gridmatch > out', { input: '' });
    expect(run).toMatchObject({
      exitCode: 1,
      stderr: 'matchbox: Cannot write the output: it would pass the limit on the size of a file.\n',
    });
  });
});

describe.skipIf(ON_WINDOWS).each([
  ['SIGINT', { signal: 'SIGINT' }],
  ['SIGTERM', { exitCode: 143 }],
  ['SIGHUP', { exitCode: 129 }],
])('%s', (signal, end) => {
  test.each([
    ['at a prompt', SMALL, ''],
    ['in a search', 'gridmatch --size 26x30 --rules samegame --seed 1', ' hint'.repeat(5000)],
    ['in a judgement', 'gridmatch --size 26x30 --rules samegame --seed 1', ' coach'.repeat(3000)],
  ])('%s ends the game, records it once, and completes the transcript', async (_, args, more) => {
    const { matchbox, read } = tempWorkspace();
    const first = (await jsonReplies(args))[0].legal[0];
    const game = matchbox(`${args} --record t.transcript`);
    game.stdin.write(`${first}${more}\n`);
    await watch(game.stdout).until('Removed');
    game.kill(signal);
    expect(await game).toMatchObject({ ...end, stderr: '' });
    expect(rowsIn(read('records.txt'))).toMatchObject([{ 5: 'quit', 6: '1' }]);
    expect(read('t.transcript')).toContain(`\n> ${first}`);
    expect((await matchbox('--script t.transcript', '')).stdout).toBe('1 passed, 0 failed\n');
  });
});

test.skipIf(ON_WINDOWS)(
  'a fault in the program is a message with no stack trace, and the game is recorded',
  async () => {
    const { matchbox, read } = tempWorkspace({
      'fault.cjs':
        "String.prototype.toLowerCase = new Proxy(''.toLowerCase, { apply(f, text, args) { if (text === 'boom') throw new Error('Boom.'); return f.apply(text, args); } });",
    });
    const { stderr, exitCode } = await matchbox(SMALL, 'b1\nboom\n', {
      env: { NODE_OPTIONS: '--require ./fault.cjs' },
    });
    expect([exitCode, stderr.split('\n').length]).toEqual([1, 3]);
    expect(stderr).toContain('This is a fault in Matchbox: Boom.');
    expect(rowsIn(read('records.txt'))).toHaveLength(1);
  },
);

test("setting the system's clock back does not shorten a game", async () => {
  const { matchbox, read } = tempWorkspace();
  // The system's clock loses an hour at each reading, and a minute passes.
  const env = preloading(`let [wall, up] = [Date.now(), 0];
    Date.now = () => (wall -= 3600_000);
    process.uptime = () => (up += 60);`);
  await matchbox(SMALL, 'b1 a0 c4 d1 d0\n', { env });
  const [[, , , , , result, , , seconds]] = rowsIn(read('records.txt'));
  expect([result, seconds >= 240]).toEqual(['won', true]);
});

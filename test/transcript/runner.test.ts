import { chownSync, lstatSync, symlinkSync } from 'node:fs';
import { execa, execaSync } from 'execa';
import { describe, expect, test } from 'vitest';
import { bytesOf, filesWith, runInMemory, SMALL } from '../support/in-memory.ts';
import { tempWorkspace } from '../support/process.ts';
import { check, filled, INPUTS } from '../support/transcripts.ts';

const GOOD = '$ matchbox records\n  There are no previous players.\n';
const BAD = '$ matchbox records\n  Nobody.\n';
const installed = (program) => !execaSync(program, ['--version'], { reject: false }).failed;

describe('past the size limit', () => {
  const SAVE = `> save ${'a'.repeat(60_000)}\n`;
  const START = `$ matchbox ${SMALL} --json\n`;

  test.each([
    ['UTF-8', Buffer.from(START + SAVE.repeat(100))],
    ['UTF-16 alone', Buffer.from(`\ufeff${START}${SAVE.repeat(50)}`, 'utf16le')],
  ])('in %s, --update names the limit and leaves the file', async (_, bytes) => {
    const { status, out, files } = await check(bytes, '--update');
    expect([status, bytesOf(files, 't.transcript').equals(bytes)]).toEqual([1, true]);
    expect(out).toContain('limit on a transcript, 16 MB');
  });

  test("output that '...' stands for does not count", async () => {
    expect((await check(`${START}...\n${`${SAVE}...\n`.repeat(150)}`)).status).toBe(0);
  });
});

test('--update keeps the bytes of a file that is not UTF-8, whatever its code page', async () => {
  // Windows-1252, Shift JIS that ends in the byte of a no-break space, and UTF-8.
  const head = `# 5 \x80\r\n# \x82\xa0\r\n# Zo\xc3\xab\r\n$ matchbox ${SMALL}\r\n`;
  const { files } = await check(Buffer.from(`${head}> name Zo\xeb\r\n`, 'latin1'), '--update');
  const after = bytesOf(files, 't.transcript');
  expect(after.toString('latin1').slice(0, head.length)).toBe(head);
  expect(after.toString('latin1')).toMatch(/\n> name Zo\xeb\r\n\s+Hello, Zo\xeb\.\r\n/);
  expect((await check(after)).status).toBe(0);
});

describe.skipIf(process.platform === 'win32')('a name stays what it was', () => {
  test('a link is written through, even a dangling one', async () => {
    const { matchbox, path, read } = tempWorkspace({ real: BAD });
    symlinkSync('real', path('link'));
    symlinkSync('new', path('dangling'));
    await matchbox('--script link --update', '');
    await matchbox(`${SMALL} --record dangling`, 'b1\n');
    expect([read('real'), read('new')]).toEqual([GOOD, expect.stringContaining('\n> b1\n')]);
    expect(['link', 'dangling'].filter((name) => !lstatSync(path(name)).isSymbolicLink())).toEqual(
      [],
    );
  });

  test('a FIFO is read, and never replaced', async () => {
    const { matchbox, path, cwd } = tempWorkspace({ source: BAD });
    execaSync('mkfifo', [path('fifo')]);
    expect((await matchbox(`${SMALL} --record fifo`, '')).exitCode).toBe(2);
    const writer = execa('sh', ['-c', 'cat source > fifo'], { cwd });
    expect((await matchbox('--script fifo --update', '')).stdout).toContain('Cannot write fifo');
    await writer;
    expect(lstatSync(path('fifo')).isFIFO()).toBe(true);
  });

  test.runIf(process.getuid?.() === 0)("another user's file keeps its owner", async () => {
    const { matchbox, path } = tempWorkspace({ theirs: BAD });
    chownSync(path('theirs'), 1234, 1234);
    await matchbox('--script theirs --update', '');
    await matchbox(`${SMALL} --record theirs`, '');
    expect(lstatSync(path('theirs'))).toMatchObject({ uid: 1234, gid: 1234 });
  });
});

describe('Ctrl-C', () => {
  /** Runs with a signal that comes, as a real one does, between two turns of the event loop. */
  async function interrupted(args, contents) {
    const stopper = new AbortController();
    const after = (turns) => (turns ? setImmediate(after, turns - 1) : stopper.abort('SIGINT'));
    const real = filesWith(contents);
    const read = (path, limit) => {
      if (path === 'long') after(50);
      return real.read(path, limit);
    };
    return runInMemory(args, [], { files: { ...real, read }, stop: stopper.signal });
  }

  test.each([
    ['inputs', `$ matchbox ${SMALL}\n${'> undo\n'.repeat(50_000)}`],
    ['runs', '$ matchbox --version\n'.repeat(50_000)],
    ['commands on a line', `$ matchbox ${SMALL}\n> ${'again '.repeat(5000)}\n`],
  ])('among many %s leaves every file as it was', async (_, long) => {
    const contents = { first: BAD, long };
    const { status, files } = await interrupted('--script first long --update', contents);
    expect([status, `${bytesOf(files, 'first')}`, `${bytesOf(files, 'long')}` === long]).toEqual([
      130,
      BAD,
      true,
    ]);
  });

  test('stops a long move list', async () => {
    const long = 'undo\n'.repeat(50_000);
    const { status, out } = await interrupted(`${SMALL} --script long`, { long });
    expect(status).toBe(130);
    expect(out.split('undo').length).toBeLessThan(200);
  });
});

describe('a suggested command', () => {
  test('leaves out a path that a shell would act on, and spells out control codes', async () => {
    const { out } = await check(GOOD, '$(id) a\nb', { '$(id)': BAD, 'a\nb': BAD });
    expect(out).toMatch(/run: matchbox --script SCRIPT --update\nFor SCRIPT, .*: \$\(id\)\n/);
    expect(out).toMatch(/FAIL a\\x0ab:2:.*needs: a\\x0ab\n/s);
    expect((await check(GOOD, 'no\nfile')).err).toMatch(
      /^matchbox: Cannot read no\\x0afile: .*\n$/,
    );
  });
});

test('a changed long line has its words marked, and a short one does not', async () => {
  const text = await filled(`$ matchbox ${SMALL} --json\n> b1\n`);
  const { out } = await check(text.replace('"left":17', '"left":18'));
  expect(out.match(/^\?.*/gm)).toEqual([
    expect.stringMatching(/^\? {2}\.\.\..{13}"left":\[-18-\]\{\+17\+\},"score".{0,20}$/),
  ]);
  expect((await check(GOOD.replace('no ', ''))).out).not.toContain('\n?');
});

describe('TAP', () => {
  const stale = async () => (await filled(INPUTS)).replace('Removed 3', 'Removed 4');

  test('keeps the indent of empty lines in its YAML block', async () => {
    const { out } = await check(await stale(), '--reporter tap');
    expect(out).toContain('\n    \n');
    expect(out).not.toContain('\n\n');
  });

  test.skipIf(!installed('prove'))('is read by prove', async () => {
    const { out } = await check(await stale(), 'dots ok --reporter tap', {
      dots: `${BAD}...\n`,
      ok: GOOD,
    });
    const { cwd } = tempWorkspace({ 'report.tap': out });
    const { stdout } = execaSync('prove', ['--source', 'File', 'report.tap'], {
      cwd,
      reject: false,
    });
    expect(stdout).toContain('Tests: 3 Failed: 2');
    expect(stdout).not.toContain('Parse errors');
  });
});

test('JUnit gives the seconds of each transcript, and their sum', async () => {
  let now = 0;
  const world = { clock: { now: () => (now += 250) } };
  const files = filesWith({ a: GOOD, b: BAD });
  const { out } = await runInMemory('--script a b --reporter junit', [], { files, world });
  expect(out.match(/(?<= time=")[^"]*/g)).toEqual(['0.500', '0.500', '0.250', '0.250']);
});

test.each([
  ['text', /\nStopped at the first failure: 1 not run\.\n1 passed, 1 failed\n$/],
  ['tap', /\nok 3 - c # SKIP after a failure\n1\.\.3\n/],
  ['junit', /skipped="1".*name="c".*<skipped\/>/s],
])('--bail leaves the rest unrun, and a %s report says so', async (reporter, said) => {
  const { status, out } = await check(GOOD, `b c --bail --reporter ${reporter}`, {
    b: BAD,
    c: BAD,
  });
  expect([status, out]).toEqual([1, expect.stringMatching(said)]);
});

describe('--output', () => {
  test.each(['text', 'tap', 'junit'])('takes the %s report, time and again', async (reporter) => {
    const { out: report } = await check(BAD, `--reporter ${reporter}`);
    const earlier = (await check(GOOD, `--reporter ${reporter}`)).out;
    const { status, out, files } = await check(BAD, `--reporter ${reporter} --output r`, {
      r: earlier,
    });
    expect([status, out, `${bytesOf(files, 'r')}`]).toEqual([1, (await check(BAD)).out, report]);
  });

  test.each(['t.transcript', 'records.txt', 'notes', '-'])('refuses %s', async (path) => {
    const { status, out, files } = await check(BAD, `--output ${path}`, { notes: 'Mine.\n' });
    expect([status, out, `${bytesOf(files, 't.transcript')}${bytesOf(files, 'notes')}`]).toEqual([
      2,
      '',
      `${BAD}Mine.\n`,
    ]);
  });
});

test('--script - reads a transcript or a move list from standard input, and cannot update it', async () => {
  expect((await runInMemory('--script -', GOOD.split('\n'))).out).toBe('1 passed, 0 failed\n');
  expect((await runInMemory('--script -', BAD.split('\n'))).status).toBe(1);
  expect((await runInMemory(`${SMALL} --script -`, ['b1'])).out).toBe(
    (await runInMemory(SMALL, ['b1'])).out,
  );
  expect(await runInMemory('--script - --update', [])).toMatchObject({
    status: 2,
    err: expect.stringContaining('standard input'),
  });
});

test.each([
  ['--color', {}, true],
  ['--color --reporter tap', {}, false],
  ['', { FORCE_COLOR: '1' }, false],
])('into a pipe, %j with %j has colour: %s', async (flags, env, coloured) => {
  const options = { files: filesWith({ t: BAD }), world: { env, isVirtual: false } };
  const { out } = await runInMemory(`--script t ${flags}`, [], options);
  expect(out.includes('\x1b[31m-  Nobody.')).toBe(coloured);
});

test('a terminal is shown a count, which is erased before the report', async () => {
  let shown = '';
  const terminal = { isTerminal: true, write: (text) => (shown += text) };
  const options = {
    files: filesWith({ a: BAD, b: GOOD }),
    world: { output: terminal, errors: terminal },
  };
  await runInMemory('--script a b', [], options);
  expect(shown.split('\r\x1b[K')).toEqual([
    'Checking 1 of 2 (0 failed)',
    'Checking 2 of 2 (1 failed)',
    expect.stringMatching(/^FAIL a:2/),
  ]);
});

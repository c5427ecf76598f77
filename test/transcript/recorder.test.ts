import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src/base/limits.ts';
import { bytesOf, CLEARING, filesWith, runInMemory, SMALL } from '../support/in-memory.ts';
import { tempWorkspace } from '../support/process.ts';
import { check, INPUTS } from '../support/transcripts.ts';

describe('--record', () => {
  const SAVE = 'Matchbox save 1\ngame: memory\nseed: 9\nmoves: a0\nend\n';

  async function recording(args, input, contents = {}, options = {}) {
    const world = { randomSeed: () => 'drawn', env: { MATCHBOX_RECORDS: 'mine.txt' } };
    const real = await runInMemory(`${args} --record t.transcript`, input, {
      files: filesWith({ 'mine.txt': 'Old\t\t3\n', ...contents }),
      world,
      ...options,
    });
    const text = String(bytesOf(real.files, 't.transcript'));
    expect((await check(text)).out).toBe('1 passed, 0 failed\n');
    return { ...real, text };
  }

  test('pins the drawn seed and the typed name, and leaves earlier records out', async () => {
    const { text, out } = await recording('', [
      `Ann "O'B"`,
      '1',
      'records',
      'fullscreen',
      'r',
      'x',
    ]);
    expect(text).toContain(`$ matchbox --seed drawn --name "Ann "'"'"O'B"'"'""\n`);
    expect(text.match(/Seed: \w+/g)).toEqual(out.match(/Seed: \w+/g));
    expect([out.includes('Old'), text.includes('Old'), text.includes('> fullscreen')]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('keeps a seed and names that look like flags', async () => {
    const { text } = await recording('memory --seed=--json --name=--script --versus=--help', [
      'a0',
    ]);
    expect(text).toMatch(/Seed: --json.*--script: 0 pairs +--help: 0 pairs/s);
  });

  test.each([{}, { 't.transcript': '' }])('keeps its file from a save: %j', async (contents) => {
    expect((await recording(SMALL, ['save t.transcript'], contents)).out).toContain('Not saved');
  });

  test('carries the board and the saves that were read', async () => {
    expect((await recording('gridmatch --board b', ['a0'], { b: '@@@#\n' })).text).toContain(
      '1 square left',
    );
    expect((await recording('--load s', ['undo'], { s: SAVE })).text).toContain('Took back a0');
    const { text } = await recording(SMALL, ['load s', 'save own', 'load own'], { s: SAVE });
    expect(text.match(/^@.*|Loaded \w+/gm)).toEqual(['@ s', 'Loaded s', '@ own', 'Loaded own']);
    expect(text).toContain('\n@ own\n> save own\n');
  });

  test('passes beside the files that the game left, and gives away no other file', async () => {
    const { text, files } = await recording(
      SMALL,
      ['load', 'b1', 'save', 'save diary', 'load diary'],
      { diary: 'A secret.\n' },
    );
    expect(text).not.toContain('secret');
    expect((await runInMemory('--script t.transcript', [], { files })).out).toBe(
      '1 passed, 0 failed\n',
    );
  });

  test.each([
    [['a0', 'save', 'a1', 'save']],
    [['a0', 'save', 'r', 'save', 'r', 'save', 'load matchbox.save.1']],
    [['save a save b', 'r', 'save a', 'load b']],
  ])('passes beside the saves and backups of %j', async (lines) => {
    const { matchbox, read } = tempWorkspace({ 'matchbox.save': SAVE });
    await matchbox('memory --seed 1 --record t.transcript', lines.join('\n'));
    expect(read('t.transcript')).toContain('Saved to');
    expect((await matchbox('--script t.transcript', '')).stdout).toBe('1 passed, 0 failed\n');
  });

  test.each([
    ['12\t\t1\n', 'name 1', ['Hello, 1.']],
    ['Bo\t\t1\n', 'name 1', ['Hello, Bo.']],
    ['Bo\t\t1\n', 'name 7', null],
  ])('with the players %j, %j greets whom it greeted on screen', async (records, line, hello) => {
    const lines = ['a0', 'solve', line];
    const { out, text } = await recording('memory --name Ann', lines, { 'mine.txt': records });
    expect([out.match(/Hello.*?\./g), text.match(/Hello.*?\./g)]).toEqual([hello, hello]);
  });

  test('ends with a check of the game that was left', async () => {
    const { text } = await recording(SMALL, ['b1', 'z9', 'x']);
    expect(text).toMatch(
      /\n= game=gridmatch status=playing move=2 .*refused=1 left=17 .*board=.*\n$/,
    );
  });

  test('keeps what was played of a line that was stopped in a search', async () => {
    const stopper = new AbortController();
    const input = () => {
      setImmediate(() => stopper.abort('SIGINT'));
      return 'help hint';
    };
    const { text, status } = await recording(
      'gridmatch --size 26x30',
      input,
      {},
      { stop: stopper.signal },
    );
    expect([status, text.match(/^>.*/gm)]).toEqual([130, ['> help']]);
  });

  test.each([
    ['output', `save ${'a'.repeat(60_000)}`, 100],
    ['input', `#${'a'.repeat(60_000)}`, 300],
  ])('stops where its %s would pass the limit, and says so', async (_, line, count) => {
    const { err, status, text } = await recording(`${SMALL} --json`, Array(count).fill(line));
    expect([status, err]).toEqual([1, expect.stringMatching(/holds only the start.*16 MB/)]);
    expect(text.length).toBeGreaterThan(LIMITS.transcriptBytes * 0.95);
  });

  test('keeps every input if Ctrl-C cuts the replay short', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const stopper = new AbortController();
    const lines = CLEARING.values();
    const passTime = () =>
      vi.getTimerCount() ? vi.advanceTimersToNextTimer() : setImmediate(passTime);
    const input = () => {
      const { value } = lines.next();
      if (value) return value;
      stopper.abort('SIGINT');
      setImmediate(passTime);
    };
    const { text, status } = await recording(SMALL, input, {}, { stop: stopper.signal });
    expect([status, text.match(/(?<=^> ).*/gm)]).toEqual([130, CLEARING]);
    expect(text).toMatch(/\n> d0\n\.\.\.\n$/);
  });

  test('is written after a crash, with the line that led to it', async () => {
    const write = (text) => {
      if (text.includes('Removed')) throw new Error('broken');
    };
    const world = { output: { isTerminal: false, write, async drained() {} } };
    const { status, err, text } = await recording(SMALL, ['b1', 'a0'], {}, { world });
    expect([status, text.match(/^>.*/gm)]).toEqual([1, ['> b1']]);
    expect(err).toContain('fault in Matchbox: broken');
  });

  test('replaces an earlier transcript, and is whole with no input at all', async () => {
    expect((await recording(SMALL, CLEARING, { 't.transcript': INPUTS })).text).toContain(
      'and won!',
    );
    expect((await recording('', ['x'])).text).toContain('--name guest');
  });
});

import { describe, expect, test } from 'vitest';
import { parseBoards } from '../../src/workbench/board-file/reader.ts';
import { FILE_VARIANTS } from '../support/file-variants.ts';
import { filesWith, jsonReplies, runInMemory, unwrap } from '../support/in-memory.ts';
import { ON_WINDOWS, tempWorkspace, watch } from '../support/process.ts';
import { objects, verify } from '../support/verifying.ts';

/** Each is cleared by a0 a1 a1, which is 0 2, 1 2, 1 2 from the bottom. */
const BOARD = '@@#-\n@##-\n@#--\n';
const TWO = `${BOARD}\n${BOARD}`;
const CLEARED = { left: 0, score: 0, finished: true, illegal: null };

describe('deal', () => {
  test.each([
    ['7', []],
    ['two words', ['--size', '3x4', '--symbols', '2']],
    ['x'.repeat(100), ['--clearable']],
    ['7', ['--rules', 'samegame']],
  ])('gives the seed with which gridmatch deals each board: %#', async (seed, options) => {
    const { out } = await runInMemory(['deal', '--count', '3', '--seed', seed, ...options]);
    const blocks = out.trimEnd().split('\n\n');
    expect(new Set(blocks).size).toBe(3);
    for (const [comment, ...rows] of blocks.map((block) => block.split('\n'))) {
      const own = comment.replace('; seed ', '');
      const [{ state }] = await jsonReplies(['gridmatch', '--seed', own, ...options]);
      expect(state.board).toEqual(rows);
    }
  });

  test.each(['1x3', '3x1', '1x8 --symbols 8', '2x2', '3x5 --symbols 8'])(
    'prints boards of %s that read back',
    async (size) => {
      const { out } = await runInMemory(`deal --count 200 --size ${size}`);
      expect(unwrap(parseBoards(out.split('\n')))).toHaveLength(200);
    },
  );
});

describe('verify reads', () => {
  test.each([
    ['moves', '', '\n# mine\na0 a1 a1\n\n\nA0,\n1a\n; last\na 1\n'],
    ['headings', '', 'Board 1: a0 a1\na1\nBoard 2:\n\na0 a1 a1'],
    ['JSON, whatever it claims', '', '{"left":9,"x":1,"moves":["a0","a1","a1"]}\n'.repeat(2)],
    ['a move to a line', '--notation xy', '0 2\n1 2 a message\n1 2\n\n0,2\n1,2\n(1, 2)\n-1 -1\n'],
    ['a solution to a line', '--notation xy', '0 2;1 2;1 2;\n0 2; 1 2; 1 2\n'],
    ['a wrapped solution', '--notation xy', '0 2;1 2;\n1 2\n\n(0,2) (1,2) (1,2)'],
  ])('%s', async (_, flags, solutions) => {
    const { out, status } = await verify(TWO, solutions, `--json ${flags}`);
    expect([status, objects(out)]).toEqual([0, [CLEARED, CLEARED]]);
  });

  test("solve's text, with boards that have no move", async () => {
    const boards = `@#@\n\n${(await runInMemory('deal --size 1x30 --symbols 2')).out}\n${'@#'.repeat(15).concat('\n').repeat(3)}`;
    const { out } = await runInMemory('solve -', boards.split('\n'));
    expect((await verify(boards, out)).out).toContain('3 boards: 3 finished');
  });

  test.each(Object.keys(FILE_VARIANTS))('files saved with %s', async (way) => {
    const [boards, solutions] = [TWO, 'a0 a1 a1\n\na0 a1 a1\n'].map(FILE_VARIANTS[way]);
    expect(objects((await verify(boards, solutions, '--json')).out)).toEqual([CLEARED, CLEARED]);
  });

  test('either file from standard input', async () => {
    const files = filesWith({ 'b.txt': BOARD, 's.txt': 'a0 a1 a1' });
    const runs = [
      await runInMemory('verify - s.txt --json', BOARD.split('\n'), { files }),
      await runInMemory('verify b.txt - --json', ['a0 a1 a1'], { files }),
    ];
    expect(runs.flatMap(({ out }) => objects(out))).toEqual([CLEARED, CLEARED]);
  });
});

describe('verify refuses', () => {
  test.each([
    ['a0\nz9', '', 2, /line 2: Board 1, move 2, 'z9', is off the board/],
    ['a0 a0', '', 2, /is an empty square/],
    ['a0 a1 a1 c0', '', 4, /after the end of the game/],
    ['a0 a1 a1 done', '', 4, /'done', is not a square/],
    ['0 2', '', 1, /add --notation xy/],
    ['{"moves":["a0 a1"]}', '', 1, /is not a square/],
    ['{"moves":["a0"', '', 1, /line 1: Board 1, this is not a whole JSON object/],
    ['a0 a1 a1\nc0', '', 4, /after the end of the game/],
    ['a0 then a1 a1', '', 2, /'then', is not a square/],
    ['1. a0\n2. oops\n3. a1\n4. a1', '', 2, /'oops', is not a square/],
    ['a0 ~~a1~~ a1', '', 2, /is not a square/],
    ['a0 a-1 a1', '', 2, /is not a square/],
    ['I give up.', '', 1, /'I', is not a square/],
    ['0 2;9 9;1 2;1 2', '--notation xy', 2, /off the board/],
    ['0 2 9 9 1 2 1 2', '--notation xy', 2, /off the board/],
    ['0 2;oops\n1 2\n1 2', '--notation xy', 2, /not a column and a row/],
    ['0 3', '--notation xy', 1, /off the board/],
    ['-2 0', '--notation xy', 1, /off the board/],
    ['0 2.5', '--notation xy', 1, /not a column and a row/],
  ])('the illegal move in %j %s', async (solution, flags, number, reason) => {
    const { out, err, status } = await verify(BOARD, solution, `--json ${flags}`);
    expect([status, objects(out)]).toMatchObject([1, [{ illegal: number, finished: false }]]);
    expect(err).toMatch(reason);
  });

  test('a solution that stops early', async () => {
    const { out, status } = await verify(BOARD, 'a0', '--json');
    expect([status, objects(out)]).toEqual([1, [{ ...CLEARED, left: 8, finished: false }]]);
  });

  test('a second answer to the first board does not shift the others', async () => {
    const answers = 'Board 1: a0 a1 a1\nBoard 1: a0\nBoard 2: a0 a1 a1';
    const { out, err } = await verify(TWO, answers, '--json');
    expect(objects(out)).toEqual([CLEARED, CLEARED]);
    expect(err).toContain('line 2: This is a second solution to board 1');
  });

  test.each([
    [TWO, 'a0 a1 a1\n', /s.txt, line 1: There are too few .* b.txt, line 5/],
    [BOARD, 'a0 a1 a1\n\na0\n', /s.txt, line 3: There are too many/],
    [TWO, 'Board 1: a0\nBoard 3: a0', /s.txt, line 2: There are too many/],
    [TWO, 'Board 1: a0\nBoard 2: a0\nBoard 2: a1', /line 3: This is a second solution to board 2/],
    [BOARD, 'a0\n\0', /s.txt, line 2: That is binary/],
    ['@@@\n@@', 'a0', /b.txt, line 2: This row has 2/],
    ['', 'a0', /b.txt: There is no board/],
  ])('files that do not go together: %j %j', async (boards, solutions, message) => {
    const { err, status } = await verify(boards, solutions);
    expect([status, err]).toEqual([2, expect.stringMatching(message)]);
  });
});

describe.skipIf(ON_WINDOWS)('on endless work', () => {
  test.each([
    'matchbox deal --count 10000000',
    'matchbox verify <(matchbox deal --count 10000000) <(yes \'{"moves":[]}\')',
  ])('%s ends quietly into head -1', async (command) => {
    const { stdout, stderr } = await tempWorkspace().bash(`${command} | head -1`, { input: '' });
    expect([stdout.split('\n').length, stderr]).toEqual([2, '']);
  });

  test.each([
    ['deal --count 10000000', '; seed'],
    ['verify b.txt -', 'Board 1'],
  ])('%s stops at Ctrl-C', async (args, sign) => {
    const running = tempWorkspace({ 'b.txt': TWO }).matchbox(args);
    running.stdin.write('{"moves":[]}\n');
    await watch(running.stdout).until(sign);
    running.kill('SIGINT');
    expect(await running).toMatchObject({ signal: 'SIGINT', stderr: '' });
  });
});

// Machines on which WebAssembly cannot run.
import { expect, test } from 'vitest';
import { lastReply, SMALL } from '../support/in-memory.ts';
import { tempWorkspace } from '../support/process.ts';

const LINUX_X64 = process.platform === 'linux' && process.arch === 'x64';

test
  .skipIf(!LINUX_X64)
  .each(['"$0" --jitless', '"$0" --no-enable-sse4-1', 'ulimit -v 4000000; "$0"'])(
  'under %s a game ends as it was played, and the solver says why it cannot help',
  async (node) => {
    const { bash, read } = tempWorkspace();
    const input = 'hint\nsolve\ncoach\na0 c4 d1 c3\nreview\ncoach\n';
    const { stdout, exitCode } = await bash(`${node} "$BIN" ${SMALL}`, { input });
    expect(exitCode).toBe(0);
    expect(stdout.match(/The solver cannot run here\./g)).toHaveLength(5);
    expect(stdout).toContain('Par is unknown');
    expect(stdout.replaceAll('\n', ' ')).toMatch(/neither won nor lost\..*without --jitless/);
    expect(read('records.txt')).toMatch(/\tquit\t.*\tunjudged=yes/);

    const solved = await bash(`${node} "$BIN" solve - --time 1`, { input: 'aab\nabb\n' });
    expect(solved).toMatchObject({ exitCode: 1, stdout: '' });
    expect(solved.stderr).toContain('matchbox: The solver cannot run here.');
  },
);

test.skipIf(!LINUX_X64)(
  'an unjudged game is no loss and no best, and ranks by its squares',
  async () => {
    const { bash } = tempWorkspace();
    const play = async (node, name, input) =>
      lastReply((await bash(`${node} "$BIN" ${SMALL} --json --name ${name}`, { input })).stdout);
    expect((await play('"$0" --jitless', 'Ann', 'a0 c4 d1 c3\n')).status).toBe('unjudged');
    expect((await play('"$0" --jitless', 'Bob', 'b1 a0 c4 d1 d0\n')).status).toBe('won');
    await play('"$0"', 'Cy', 'b1\n');

    const json = async (args) => JSON.parse((await bash(`"$0" "$BIN" ${args} --json`)).stdout);
    const { players } = await json('records');
    expect(players.find(({ name }) => name === 'Ann')).toMatchObject({
      games: 1,
      won: 0,
      lost: 0,
      levels: [{ best: null }],
    });
    const { ranking } = await json('rank --seed 1');
    expect(ranking.map(({ name }) => name)).toEqual(['Bob', 'Ann', 'Cy']);
    expect((await bash('"$0" "$BIN" rank --seed 1')).stdout).toMatch(/2\. +Ann +unjudged/);
  },
);

test.skipIf(!LINUX_X64)(
  'in a level, whose deal needs no solver, the coach is refused too',
  async () => {
    const { bash } = tempWorkspace();
    const { stdout } = await bash('"$0" --jitless "$BIN" gridmatch --level 1 --json', {
      input: 'coach\n',
    });
    expect(lastReply(stdout)).toMatchObject({
      ok: false,
      message: expect.stringContaining('cannot run'),
    });
    expect(stdout).not.toContain('coached');
  },
);

test.skipIf(!LINUX_X64).each([1, 5, 6])(
  'level %i is dealt the same under --jitless',
  async (level) => {
    const { bash } = tempWorkspace();
    const deal = (node) => bash(`${node} "$BIN" deal --level ${level} --seed 7`);
    const { stdout } = await deal('"$0"');
    expect(stdout).toContain('; seed 7');
    expect((await deal('"$0" --jitless')).stdout).toBe(stdout);
  },
);

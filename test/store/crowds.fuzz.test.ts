// Records and saves under many processes, sudden death and a full disk.
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { HEADER } from '../../src/store/records/format.ts';
import { IS_LONG } from '../support/fuzz.ts';
import { filesWith, rowsIn, runInMemory } from '../support/in-memory.ts';
import { ON_WINDOWS, tempWorkspace, watch } from '../support/process.ts';

const PROCESSES = IS_LONG ? 50 : 10;
const KILLS = IS_LONG ? 200 : 8;

test(`${PROCESSES} processes that finish 20 games each leave a whole record of every one`, async () => {
  const { matchbox, read } = tempWorkspace();
  const games = Array.from({ length: PROCESSES }, (_, at) =>
    matchbox(`gridmatch --size 1x3 --name P${at}`),
  );
  // All wait at their first prompt, so that they make the file together.
  await Promise.all(games.map((game) => watch(game.stdout).until('-->')));
  for (const game of games) game.stdin.end('a0 r\n'.repeat(20));
  for (const game of games) expect(await game).toMatchObject({ exitCode: 0, stderr: '' });

  const text = read('records.txt');
  expect([text.startsWith(HEADER), text.split('#').length, rowsIn(text).length]).toEqual([
    true,
    3,
    20 * PROCESSES,
  ]);
  const { stdout, stderr } = await matchbox('records --json', '');
  expect([JSON.parse(stdout).players.map(({ won }) => won), stderr]).toEqual([
    Array(PROCESSES).fill(20),
    '',
  ]);
});

test.skipIf(ON_WINDOWS).each([
  ['', () => 'unlimited'],
  [' under a file-size limit', (size) => Math.floor(size / 1024) + 1],
])(
  `${KILLS} runs killed at random moments%s never damage a record or a save`,
  async (label, blocksFor) => {
    const { matchbox, bash, bytes } = tempWorkspace({ moves: 'a0\nsave\nr\n'.repeat(5000) });
    const random = createRandom('kills');
    await matchbox('gridmatch --size 1x3', 'a0\nsave\n');
    const first = bytes('records.txt').length;
    for (let run = 0; run < KILLS; run++) {
      const before = bytes('records.txt');
      const game = bash(
        `ulimit -f ${blocksFor(before.length)}; exec "$0" "$BIN" gridmatch --size 1x3 < moves`,
      );
      // One game is over before the random wait, however slow the machine.
      await watch(game.stdout).until('--> save');
      await pause(random.below(60));
      game.kill('SIGKILL');
      await game;

      const after = bytes('records.txt');
      expect(after.subarray(0, before.length).equals(before)).toBe(true);
      const files = filesWith({ 'matchbox.save': bytes('matchbox.save'), 'records.txt': after });
      expect((await runInMemory('--load matchbox.save', [], { files })).status).toBe(0);
      // A line that the limit cut short is reported, and every whole one is counted.
      const whole = String(after).match(/^\d{4}-.*\twon\t1\t0\t\d+\tno(\t.*)?$/gm).length;
      const { out, err } = await runInMemory('records --json', [], { files });
      expect(JSON.parse(out).players[0].games).toBe(whole);
      if (label === '') expect(err).toBe('');
    }
    expect(bytes('records.txt').length).toBeGreaterThan(first);
  },
);

// When the disk fails during a record, the message, the exit status and the totals agree.
import { expect, test } from 'vitest';
import { CLEARING, SMALL } from '../support/in-memory.ts';
import { preloading, tempWorkspace } from '../support/process.ts';

/** The disk fills so many bytes before the end of a game's line. */
const fillsBefore = (missing) => `const fs = require('fs');
const { writeSync } = fs;
let full;
fs.writeSync = (file, bytes, from = 0, ...rest) => {
  if (file === full) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  if (file < 3 || !String(bytes).includes('\\twon\\t')) return writeSync(file, bytes, from, ...rest);
  full = file;
  return writeSync(file, bytes, from, bytes.length - from - ${missing});
};`;

const refusesFlush = (code) =>
  `require('fs').fsyncSync = () => { throw Object.assign(new Error('no'), { code: '${code}' }); };`;

test.each([
  ...[1, 2, 6, 12, 20, 30, 40, 60].map((bytes) => [
    `fills ${bytes} bytes early`,
    fillsBefore(bytes),
  ]),
  ...['EINVAL', 'EIO'].map((code) => [`refuses fsync with ${code}`, refusesFlush(code)]),
])('a disk that %s', async (_, fault) => {
  const { matchbox } = tempWorkspace();
  const totals = async () => JSON.parse((await matchbox('records --json', '')).stdout).players[0];
  await matchbox('memory --name Ann', 'a0\n');
  const env = preloading(fault);
  const { exitCode, stderr } = await matchbox(`${SMALL} --name Ann`, CLEARING.join(' '), { env });
  const { won } = await totals();
  expect({ exitCode, saysNotSaved: /not (been )?saved/.test(stderr) }).toEqual({
    exitCode: 1 - won,
    saysNotSaved: won === 0,
  });

  await matchbox('memory --seed 7 --name Ann', 'a0 b2 a1 a2 b0 b1\n');
  expect(await totals()).toMatchObject({ games: 2 + won, won: 1 + won });
});

import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { accept, refuse } from '../../src/base/result.ts';
import { filesBeside, scratchOver } from '../../src/script/scratch.ts';
import { bytesOf, filesWith } from '../support/pretend.ts';

const reasonsIn = (pieces) => [...pieces].map(({ reason }) => reason);
const realOne = (kind) => ({ kindOf: () => kind, read: () => [refuse('it is locked')] });

test('a relative path starts beside the transcript, and an absolute one stays as it is', () => {
  const real = filesWith({ [join('in', 'b')]: 'near', [resolve('b')]: 'far' });
  const beside = filesBeside(join('in', 't.transcript'), real);
  expect(['b', resolve('b')].map((path) => String(bytesOf(beside, path)))).toEqual(['near', 'far']);
});

test('a device is never read, and a folder is never replaced', () => {
  expect(reasonsIn(scratchOver(realOne('device')).read('tty', 10))).toEqual([
    'a transcript can only read ordinary files',
  ]);
  expect(scratchOver(realOne('folder')).replace('in', Buffer.from('x')).reason).toMatch(/folder/);
});

test('a real file that cannot be read is not added to as if it were empty', () => {
  const line = Buffer.from('x\n');
  expect(scratchOver(realOne('file')).append('r', line, () => accept(line)).reason).toBe(
    'it is locked',
  );
});

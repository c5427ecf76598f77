import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { err, ok } from '../../src/base/result.ts';
import { createOverlay, relativeTo } from '../../src/transcript/overlay-files.ts';
import { bytesOf, filesWith } from '../support/in-memory.ts';

const reasonsIn = (pieces) => [...pieces].map(({ reason }) => reason);
const realOne = (kind) => ({ kindOf: () => kind, read: () => [err('it is locked')] });

test('a relative path starts beside the transcript, and an absolute one stays as it is', () => {
  const real = filesWith({ [join('in', 'b')]: 'near', [resolve('b')]: 'far' });
  const beside = relativeTo(join('in', 't.transcript'), real);
  expect(['b', resolve('b')].map((path) => String(bytesOf(beside, path)))).toEqual(['near', 'far']);
});

test('a device is never read, and a folder is never replaced', () => {
  expect(reasonsIn(createOverlay(realOne('device')).read('tty', 10))).toEqual([
    'a transcript can only read ordinary files',
  ]);
  expect(createOverlay(realOne('folder')).replace('in', Buffer.from('x')).reason).toMatch(/folder/);
});

test('a real file that cannot be read is not added to as if it were empty', () => {
  const line = Buffer.from('x\n');
  expect(createOverlay(realOne('file')).append('r', line, () => ok(line)).reason).toBe(
    'it is locked',
  );
});

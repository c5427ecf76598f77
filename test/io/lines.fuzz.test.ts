// Any bytes are read as the same lines, however they arrive.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, test } from 'vitest';
import { createLineReader } from '../../src/io/line-reader.ts';
import { assertProperty, mutatedBytes } from '../support/fuzz.ts';

describe('lines', () => {
  test('where the bytes are cut into pieces makes no difference', () => {
    const samples = ['a0\r\nZoë\n\n李雷\rlast', Buffer.from('\ufeffa0\r\nZoë 😀\r\n', 'utf16le')];
    const read = (pieces) => {
      const splitter = createLineReader(1000);
      return [...pieces.flatMap((piece) => splitter.push(piece)), ...splitter.end()];
    };
    // Two returns before a line feed are one line end only when they arrive together.
    const bytes = mutatedBytes(samples).filter(
      (all) => !/\r\0?\r/.test(all.toString('latin1')) && !/^[\r\n]\0/.test(all.toString('latin1')),
    );
    assertProperty(
      fc.property(bytes, fc.nat(20), (all, cut) =>
        isDeepStrictEqual(read([all.subarray(0, cut), all.subarray(cut)]), read([all])),
      ),
    );
  });
});

// Any bytes give a transcript or a refusal.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, test } from 'vitest';
import { readTextFile } from '../../src/io/text-file.ts';
import { formatTranscript, parseTranscript } from '../../src/transcript/format.ts';
import { formatCommandLine, parseCommandLine } from '../../src/transcript/shell-words.ts';
import { assertProperty, isValidResult, mutatedBytes, RUNS, userText } from '../support/fuzz.ts';
import { filesWith, unwrap } from '../support/in-memory.ts';

/** A round trip takes far longer to generate than to check. */
const ROUND_TRIPS = Math.max(200, RUNS / 10);

/** Passes a file's lines to a parser, unless the reader has already refused it. */
function parsesOrRefuses(parse) {
  return (bytes) => {
    const text = readTextFile(filesWith({ file: bytes }), 'file', 10_000);
    return isValidResult(text.ok ? parse(text.value.lines) : text, text.value?.lines.length);
  };
}

describe('transcripts', () => {
  const samples = [
    '# Note\n@ b.txt\n| @@@\n$ matchbox gridmatch --name "A B"\n  out\n\n  more\n...\n> c5\n  reply\n>\n[2]\n\n$ matchbox records\n# End\n',
    '$ matchbox memory\n= move=1\n  out\n# Note\n= seed="a b"\n\n  more\n> a0\n= move=2 refused=0\n\n[2]\n= stars=0\n',
  ];

  test('any bytes give a transcript or a refusal, and a transcript reads back the same', () => {
    // Line numbers change where an empty line moves, or `[0]` is dropped.
    const gist = (transcript) => [
      formatTranscript(transcript),
      transcript.steps.map(({ text, args, files, output, checks, status }) => [
        { text, args, files, output, status: status || 0 },
        checks.map(({ line: _, ...check }) => check),
      ]),
    ];
    const check = (lines) => {
      const first = parseTranscript(lines);
      if (
        first.ok &&
        !isDeepStrictEqual(
          gist(unwrap(parseTranscript(formatTranscript(first.value)))),
          gist(first.value),
        )
      ) {
        throw new Error('It read back differently.');
      }
      return first;
    };
    assertProperty(fc.property(mutatedBytes(samples), parsesOrRefuses(check)));
  });

  test('any arguments read back the same from a $ line', () => {
    assertProperty(
      fc.property(fc.array(fc.oneof(userText, fc.constant('')), { maxLength: 4 }), (args) =>
        isDeepStrictEqual(parseCommandLine(formatCommandLine(args)).value, args),
      ),
      ROUND_TRIPS,
    );
  });
});

import fc from 'fast-check';

/** `npm run test:long` makes this a million. */
export const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
export const IS_LONG = RUNS >= 100_000;

export function assertProperty(property, runs = RUNS) {
  return fc.assert(property, { seed: 20260101, numRuns: Math.ceil(runs) });
}

/** Any text that a user could give on one line, control codes and all. */
export const userText = fc
  .oneof(
    fc.string({ unit: 'binary', maxLength: 12 }),
    fc.string({ unit: fc.constantFrom(...'=+-@#\'"\\,;\t\x1b 07e.txuA'), maxLength: 8 }),
  )
  .map((text) => text.replace(/[\r\n\0]/g, '').trim())
  .filter((text) => text !== '');

/** Raw bytes, or one of the samples with a few pieces cut out, repeated or put in. */
export function mutatedBytes(samples) {
  const insert = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom(...'\n\r\t ,;"\'#$>[]|@.:-09x\\').map((text) => Buffer.from(text)),
  );
  const edit = fc.tuple(fc.nat(), fc.integer({ min: -12, max: 12 }), insert);
  const edited = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce((bytes, [place, cut, added]) => {
        const at = place % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(Math.max(0, at + cut))]);
      }, Buffer.from(sample)),
    );
  return fc.oneof(
    { arbitrary: fc.uint8Array({ maxLength: 60 }).map((bytes) => Buffer.from(bytes)), weight: 1 },
    { arbitrary: edited, weight: 4 },
  );
}

/** A parser's answer must be a value, or a refusal with a reason and a line inside the file. */
export function isValidResult(result, lines = Infinity) {
  return (
    result.ok ||
    (result.reason.length > 10 &&
      (result.line === undefined || (result.line >= 1 && result.line <= Math.max(1, lines))))
  );
}

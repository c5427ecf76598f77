import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  decode,
  INITIAL_DECODER,
  onTimeout,
} from '../../../src/frontends/fullscreen/input-decoder.ts';

const SETTINGS = { seed: 20260101, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };
const BUTTONS = { left: 0, right: 2, none: 35, 'wheel-up': 64, 'wheel-down': 65 };
const NAMED = [
  ['up', '\x1b[A'],
  ['down', '\x1bOB'],
  ['right', '\x1b[1;5C'],
  ['left', '\x1b[D'],
  ['page-down', '\x1b[6~'],
  ['back-tab', '\x1b[Z'],
  ['enter', '\r'],
  ['backspace', '\x7f'],
  ['ctrl-c', '\x03'],
  ['enter', '\x1bOM'],
  ['enter', '\x1bO2M'],
  ['5', '\x1bOu'],
  ['/', '\x1bOo'],
  ['home', '\x1b[7~'],
  ['enter', '\x1b[13;2u'],
  ['enter', '\x1b[27;2;13~'],
  ['enter', '\x1b[57414u'],
  ['left', '\x1b[57417;129u'],
  ['escape', '\x1b[27u'],
  ['back-tab', '\x1b[9;2u'],
  ['ctrl-c', '\x1b[99;5u'],
  ['L', '\x1b[108:76;2u'],
  ...['q', 'OP', '[[A', '[15~', '[3$', '[120;3u', '[9999999u'].map((rest) => [
    'unknown',
    `\x1b${rest}`,
  ]),
];
const IGNORED = ['\x1b[<0;3;4m', '\x1b[I', '\x1b[?62;4c', '\x1b]11;rgb:0\x1b\\', '\x1b[120;1:3u'];

const key = (name) => ({ kind: 'key', key: name });
const paste = (text) => ({ kind: 'paste', text });
const sent = (text, ...events) => ({ bytes: Buffer.from(text), events });

const character = fc
  .string({ unit: 'binary', minLength: 1, maxLength: 1 })
  .filter((text) => !/[\p{Cc}\p{Co}\ufffd]/u.test(text));

const mouse = fc
  .tuple(fc.constantFrom(...Object.keys(BUTTONS)), fc.nat(222), fc.nat(222), fc.boolean())
  .map(([button, x, y, old]) => ({
    bytes: old
      ? Buffer.from([0x1b, 0x5b, 0x4d, BUTTONS[button] + 32, x + 33, y + 33])
      : Buffer.from(`\x1b[<${BUTTONS[button]};${x + 1};${y + 1}M`),
    events: [{ kind: 'mouse', button, at: { x, y } }],
  }));

/** What a terminal sends, and the events that it means. */
const message = fc.oneof(
  mouse,
  character.map((text) => sent(text, key(text))),
  fc.constantFrom(...NAMED).map(([name, text]) => sent(text, key(name))),
  fc.constantFrom(...IGNORED).map((text) => sent(text)),
  fc.string().map((text) => sent(`\x1b[200~${text}é\r\x1b[A\x1b[201~`, paste(`${text}é [A`))),
);

/** Bytes that are likelier than chance to begin a sequence. */
const noise = fc.array(
  fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\x1b\x1b\x1b[[[<;;0012M~O]'))),
  { maxLength: 80, size: 'max' },
);
const cuts = fc.array(fc.nat(12));

function inPieces(bytes, lengths) {
  let result = { decoder: INITIAL_DECODER, events: [] };
  let at = 0;
  for (const length of [...lengths, bytes.length]) {
    const next = decode(result.decoder, bytes.subarray(at, at + length));
    result = { decoder: next.decoder, events: [...result.events, ...next.events] };
    at += length;
  }
  return result;
}

test('what a terminal sends reads back, wherever it is split', () => {
  const property = fc.property(fc.array(message), cuts, (messages, lengths) => {
    const bytes = Buffer.concat(messages.map(({ bytes }) => bytes));
    const events = messages.flatMap((one) => one.events);
    expect(inPieces(bytes, lengths)).toEqual({ decoder: INITIAL_DECODER, events });
  });
  fc.assert(property, SETTINGS);
});

test('any bytes give the same events wherever they are split, and never trap Ctrl-C', () => {
  const property = fc.property(noise, cuts, (values, lengths) => {
    const whole = decode(INITIAL_DECODER, Buffer.from(values));
    expect(inPieces(Buffer.from(values), lengths)).toEqual(whole);
    expect(decode(onTimeout(whole.decoder).decoder, Buffer.from([3])).events).toEqual([
      key('ctrl-c'),
    ]);
  });
  fc.assert(property, SETTINGS);
});

test('a pause makes a lone escape the key, but the rest of a late report is still a report', () => {
  const paused = onTimeout(decode(INITIAL_DECODER, Buffer.from('\x1b')).decoder);
  expect(paused.events).toEqual([key('escape')]);
  expect(decode(paused.decoder, Buffer.from('x')).events).toEqual([key('x')]);
  expect(decode(paused.decoder, Buffer.from('[<0;3;4m')).events).toEqual([]);
});

test.each([
  ['\x1b[200~my game', [paste('my game')]],
  ['\x1b[', []],
  ['\x1bO', []],
  ['\x1b[M', []],
  ['\x1b]11;', []],
])('the keys come back after a pause in %j', (start, events) => {
  const paused = onTimeout(decode(INITIAL_DECODER, Buffer.from(start)).decoder);
  expect(paused).toEqual({ decoder: INITIAL_DECODER, events });
});

test('a paste too long to keep is still read to its end', () => {
  const { events } = decode(INITIAL_DECODER, Buffer.from(`\x1b[200~${'x'.repeat(9999)}\x1b[201~u`));
  expect(events).toEqual([paste('x'.repeat(4096)), key('u')]);
});

test.each(['\x1b[', '\x1b]', '\x1b[200~'])('little is kept of an endless %j', (start) => {
  const { decoder, events } = decode(INITIAL_DECODER, Buffer.from(start + '1'.repeat(10_000)));
  expect([decoder.held.length < 5000, events]).toEqual([true, []]);
});

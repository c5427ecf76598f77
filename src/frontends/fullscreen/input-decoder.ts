import {
  characterKey,
  csiEvent,
  type InputEvent,
  keyEvent,
  mouseEvent,
  ss3Event,
  UNKNOWN_KEY,
} from './input-events.ts';

const ESC = 0x1b;
const CTRL_C = 0x03;
const BELL = 0x07;
const DELETE = 0x7f;
const PASTE_START = '200~';
const PASTE_END = '\x1b[201~';
/** Longer than any known sequence. Bytes past this length are read and dropped. */
const MAX_SEQUENCE_LENGTH = 32;
/** More than a text box holds. */
const MAX_PASTE_BYTES = 4096;
const ESCAPE_TIMEOUT_MS = 50;
const UNFINISHED_TIMEOUT_MS = 500;

/** The decoder's state between bytes, so that a read may end anywhere. */
export interface DecoderState {
  readonly mode: keyof typeof MODES;
  /** The bytes read in this mode, a character each. */
  readonly held: string;
}

export interface Decoded {
  readonly decoder: DecoderState;
  readonly events: readonly InputEvent[];
}

export const INITIAL_DECODER: DecoderState = { mode: 'text', held: '' };

const MODES = { text, escape: afterEscape, lateEscape, csi, ss3, x10Mouse, reply, paste };

export function decode(from: DecoderState, bytes: Uint8Array): Decoded {
  let decoder = from;
  const events: InputEvent[] = [];
  for (const byte of bytes) {
    // Ctrl-C works in every mode, so that an unfinished sequence cannot block the player's exit.
    const next = byte === CTRL_C ? text('', byte) : MODES[decoder.mode](decoder.held, byte);
    decoder = next.decoder;
    events.push(...next.events);
  }
  return { decoder, events };
}

/** How long input must pause before `onTimeout` is due. */
export function timeoutMs({ mode }: DecoderState): number {
  return mode === 'escape' ? ESCAPE_TIMEOUT_MS : UNFINISHED_TIMEOUT_MS;
}

/** Only a pause tells the Escape key from the start of a sequence, or ends a paste left open. */
export function onTimeout(decoder: DecoderState): Decoded {
  const { mode, held } = decoder;
  if (mode === 'escape') return enter('lateEscape', '', keyEvent('escape'));
  if (mode === 'paste') return pasted(held);
  // The rest of a mouse report may still come over a slow line, and must not be read as keys.
  return mode === 'lateEscape' || (mode === 'csi' && held !== '')
    ? { decoder, events: [] }
    : done();
}

function text(held: string, byte: number): Decoded {
  if (byte === ESC) return enter('escape');
  if (byte < 0x80) return done(characterKey(byte));

  const bytes = (byte < 0xc0 ? held : '') + String.fromCharCode(byte);
  const lead = bytes.charCodeAt(0);
  const length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
  if (bytes.length < length) return enter('text', bytes);
  return done(characterKey(fromUtf8(bytes).codePointAt(0) ?? 0));
}

function afterEscape(_held: string, byte: number): Decoded {
  const character = String.fromCharCode(byte);
  if (byte === ESC) return enter('escape', '', keyEvent('escape'));
  if (character === '[') return enter('csi');
  if (character === 'O') return enter('ss3');
  if (']P^_X'.includes(character)) return enter('reply');
  // Any other printable character is a key with Alt.
  return byte < 0x20 ? text('', byte) : done(UNKNOWN_KEY);
}

/** A slow line can pause after a sequence's first byte. The remaining bytes must not become keys. */
function lateEscape(_held: string, byte: number): Decoded {
  return String.fromCharCode(byte) === '[' ? enter('csi') : text('', byte);
}

function csi(held: string, byte: number): Decoded {
  if (byte < 0x20 || byte >= DELETE) return text('', byte);
  const whole = held + String.fromCharCode(byte);
  // The Linux console's function keys have a second bracket, and rxvt ends shifted keys with `$`.
  const unfinished = whole === '[' || (byte < 0x40 && !/^\d+\$$/.test(whole));
  if (unfinished) return enter('csi', whole.slice(0, MAX_SEQUENCE_LENGTH));
  if (whole === 'M') return enter('x10Mouse');
  if (whole === PASTE_START) return enter('paste');
  return done(held.length < MAX_SEQUENCE_LENGTH ? csiEvent(whole) : undefined);
}

/** Skips the modifiers that some terminals put before the final letter. */
function ss3(_held: string, byte: number): Decoded {
  if (byte < 0x20 || byte >= DELETE) return text('', byte);
  const character = String.fromCharCode(byte);
  return /[\d;]/.test(character) ? enter('ss3') : done(ss3Event(character));
}

/** A terminal that lacks the newer mouse reports sends three bytes, each 32 above its value. */
function x10Mouse(held: string, byte: number): Decoded {
  if (held.length < 2) return enter('x10Mouse', held + String.fromCharCode(byte));
  return done(mouseEvent(held.charCodeAt(0) - 32, held.charCodeAt(1) - 32, byte - 32));
}

/** A terminal's reply to a query, which ends at a bell or at `ESC \`. */
function reply(held: string, byte: number): Decoded {
  const character = String.fromCharCode(byte);
  if (held === '\x1b') return character === '\\' ? done() : afterEscape('', byte);
  if (byte === BELL) return done();
  return byte < 0x20 && byte !== ESC ? text('', byte) : enter('reply', character);
}

/** Of a long paste only the start is kept, and enough of the end to see it close. */
function paste(held: string, byte: number): Decoded {
  const all = held + String.fromCharCode(byte);
  if (all.endsWith(PASTE_END)) return pasted(all.slice(0, -PASTE_END.length));
  const tail = all.slice(MAX_PASTE_BYTES).slice(-PASTE_END.length);
  return enter('paste', all.slice(0, MAX_PASTE_BYTES) + tail);
}

/** Line ends become spaces, so that a paste never presses Enter. */
function pasted(bytes: string): Decoded {
  return done({
    kind: 'paste',
    text: fromUtf8(bytes.slice(0, MAX_PASTE_BYTES)).replace(/\p{Cc}+/gu, ' '),
  });
}

function fromUtf8(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString('utf8');
}

function enter(mode: DecoderState['mode'], held = '', event?: InputEvent): Decoded {
  return { decoder: { mode, held }, events: event ? [event] : [] };
}

function done(event?: InputEvent): Decoded {
  return enter('text', '', event);
}

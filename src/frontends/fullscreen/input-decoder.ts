import {
  controlKey,
  type InputEvent,
  keyEvent,
  mouseEvent,
  sequenceEvent,
} from './input-events.ts';

const ESC = 0x1b;
const CTRL_C = 0x03;
const BELL = 0x07;
const DELETE = 0x7f;
const PASTE_START = '200~';
const PASTE_END = '\x1b[201~';
/** Longer than any sequence that we know. The rest of a longer one is read but not kept. */
const MAX_SEQUENCE_LENGTH = 32;

/** What the decoder is in the middle of. It goes byte by byte, so a read may end anywhere. */
export interface DecoderState {
  readonly mode: keyof typeof MODES;
  /** The bytes of it so far, a character each. */
  readonly held: string;
}

export interface Decoded {
  readonly decoder: DecoderState;
  readonly events: readonly InputEvent[];
}

export const INITIAL_DECODER: DecoderState = { mode: 'text', held: '' };

const MODES = { text, escape: afterEscape, lateEscape, sequence, oldMouse, string, paste } as const;

export function decode(from: DecoderState, bytes: Uint8Array): Decoded {
  let decoder = from;
  const events: InputEvent[] = [];
  for (const byte of bytes) {
    // Ctrl-C gets through anything, so that a sequence that never ends cannot trap the player.
    const next = byte === CTRL_C ? text('', byte) : MODES[decoder.mode](decoder.held, byte);
    decoder = next.decoder;
    events.push(...next.events);
  }
  return { decoder, events };
}

/** For when input has paused. Only time tells the Escape key from the start of a sequence. */
export function onEscapeTimeout(decoder: DecoderState): Decoded {
  if (decoder.mode === 'escape') return enter('lateEscape', '', keyEvent('escape'));
  return decoder.mode === 'string' && decoder.held === '' ? done() : { decoder, events: [] };
}

function text(held: string, byte: number): Decoded {
  if (byte === ESC) return enter('escape');
  if (byte < 0x20 || byte === DELETE) return done(controlKey(byte));
  if (byte < 0x80) return done(keyEvent(String.fromCharCode(byte)));

  const bytes = (byte < 0xc0 ? held : '') + String.fromCharCode(byte);
  const lead = bytes.charCodeAt(0);
  const length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
  if (bytes.length < length) return enter('text', bytes);
  const character = Buffer.from(bytes, 'latin1').toString('utf8');
  return done(/[\ufffd\p{Cc}]/u.test(character) ? undefined : keyEvent(character));
}

function afterEscape(_held: string, byte: number): Decoded {
  const character = String.fromCharCode(byte);
  if (byte === ESC) return enter('escape', '', keyEvent('escape'));
  if (character === '[' || character === 'O') return enter('sequence');
  // Anything else that can be printed is a key with Alt, which means nothing here.
  return ']P^_X'.includes(character) ? enter('string') : byte < 0x20 ? text('', byte) : done();
}

/** A slow line can pause just after a sequence's first byte. Its rest must not be read as keys. */
function lateEscape(_held: string, byte: number): Decoded {
  return String.fromCharCode(byte) === '[' ? enter('sequence') : text('', byte);
}

function sequence(held: string, byte: number): Decoded {
  if (byte < 0x20 || byte >= DELETE) return text('', byte);
  const whole = held + String.fromCharCode(byte);
  // The Linux console's function keys have a second bracket.
  if (byte < 0x40 || whole === '[') return enter('sequence', whole.slice(0, MAX_SEQUENCE_LENGTH));
  if (whole === 'M') return enter('oldMouse');
  if (whole === PASTE_START) return enter('paste');
  return done(held.length < MAX_SEQUENCE_LENGTH ? sequenceEvent(whole) : undefined);
}

/** A terminal that lacks the newer mouse reports sends three bytes, each 32 above its value. */
function oldMouse(held: string, byte: number): Decoded {
  if (held.length < 2) return enter('oldMouse', held + String.fromCharCode(byte));
  return done(mouseEvent(held.charCodeAt(0) - 32, held.charCodeAt(1) - 32, byte - 32));
}

/** A terminal's answer to some question, which ends at a bell or at `ESC \`. */
function string(_held: string, byte: number): Decoded {
  if (byte === BELL) return done();
  return byte < 0x20 ? text('', byte) : enter('string', String.fromCharCode(byte));
}

function paste(held: string, byte: number): Decoded {
  const tail = (held + String.fromCharCode(byte)).slice(-PASTE_END.length);
  return tail === PASTE_END ? done() : enter('paste', tail);
}

function enter(mode: DecoderState['mode'], held = '', event?: InputEvent): Decoded {
  return { decoder: { mode, held }, events: event ? [event] : [] };
}

function done(event?: InputEvent): Decoded {
  return enter('text', '', event);
}

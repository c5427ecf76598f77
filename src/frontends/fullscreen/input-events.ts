import type { Point } from '../../screen/box.ts';

export type Button = 'left' | 'right' | 'none' | 'wheel-up' | 'wheel-down';

/** A key is the character that it types, or a longer name, as `up`, `ctrl-c` or `unknown`. */
export type InputEvent =
  | { readonly kind: 'key'; readonly key: string; readonly isRepeat?: boolean }
  | { readonly kind: 'paste'; readonly text: string }
  | { readonly kind: 'mouse'; readonly button: Button; readonly at: Point };

export const UNKNOWN_KEY = keyEvent('unknown');

const CONTROL_KEYS: Readonly<Record<number, string>> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  127: 'backspace',
};

/** By what follows `ESC [` or `ESC O`, less any modifiers. */
const SEQUENCE_KEYS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'back-tab',
  '1~': 'home',
  '3~': 'backspace',
  '4~': 'end',
  '5~': 'page-up',
  '6~': 'page-down',
  '7~': 'home',
  '8~': 'end',
};

/** Kitty's protocol numbers the keypad's keys in this order, with private-use code points. */
const FIRST_KEYPAD_CODE = 57399;
const KEYPAD = [
  ...'0123456789./*-+',
  ...'enter = , left right up down page-up page-down home end'.split(' '),
];
const KEY_MODIFIERS = { shift: 1, ctrl: 4, others: 2 | 8 | 16 | 32 };

const BUTTONS: Readonly<Record<number, Button>> = {
  0: 'left',
  2: 'right',
  64: 'wheel-up',
  65: 'wheel-down',
};
const MOUSE_MODIFIERS = 4 | 8 | 16;
const MOUSE_MOVED = 32;

export function keyEvent(key: string): InputEvent {
  return { kind: 'key', key };
}

/** The key that sends this code point. */
export function characterKey(code: number): InputEvent {
  const named = CONTROL_KEYS[code] ?? KEYPAD[code - FIRST_KEYPAD_CODE];
  if (named) return keyEvent(named);
  if (code < 0x20) return keyEvent(`ctrl-${String.fromCharCode(code + 64).toLowerCase()}`);
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : '\ufffd';
  return /[\ufffd\p{Cc}\p{Cs}]/u.test(character) ? UNKNOWN_KEY : keyEvent(character);
}

/** What follows `ESC O`. The keypad sends each of its characters 64 higher. */
export function ss3Event(final: string): InputEvent {
  if (/[IMXj-y]/.test(final)) return characterKey(final.charCodeAt(0) - 64);
  return keyEvent(SEQUENCE_KEYS[final] ?? 'unknown');
}

/** What follows `ESC [`. A terminal's own reports give no event. */
export function csiEvent(sequence: string): InputEvent | undefined {
  const [, button, column, row] = /^<(\d+);(\d+);(\d+)M$/.exec(sequence) ?? [];
  if (button) return mouseEvent(Number(button), Number(column), Number(row));

  // xterm's `27;MODIFIERS;CODE~` says the same as `CODE;MODIFIERS u`.
  const asCsiU = sequence.replace(/^27;(\d+);(\d+)~$/, '$2;$1u');
  const [, code, modifiers = '1'] =
    /^(\d+)[\d:]*(?:;(\d+)(?::[12])?(?:;.*)?)?u$/.exec(asCsiU) ?? [];
  if (code) return modifiedKey(Number(code), Number(modifiers) - 1);

  const key = SEQUENCE_KEYS[sequence.replace(/^1;\d+(?=[A-Z]$)|;\d+(?=~$)/, '')];
  if (key) return keyEvent(key);
  return /[~$^@A-EPQS]$/.test(sequence) ? UNKNOWN_KEY : undefined;
}

function modifiedKey(code: number, modifiers: number): InputEvent {
  if (modifiers & KEY_MODIFIERS.others) return UNKNOWN_KEY;
  const isLetter = code < 0x80 && /[a-z]/i.test(String.fromCharCode(code));
  if (modifiers & KEY_MODIFIERS.ctrl && isLetter) return characterKey(code % 32);
  if (modifiers & KEY_MODIFIERS.shift && code === 9) return keyEvent('back-tab');
  return characterKey(modifiers & KEY_MODIFIERS.shift && isLetter ? code & ~32 : code);
}

/** A press, a move or a turn of the wheel. Terminals count rows and columns from 1. */
export function mouseEvent(code: number, column: number, row: number): InputEvent | undefined {
  const button = code & MOUSE_MOVED ? 'none' : BUTTONS[code & ~MOUSE_MODIFIERS];
  return button && { kind: 'mouse', button, at: { x: column - 1, y: row - 1 } };
}

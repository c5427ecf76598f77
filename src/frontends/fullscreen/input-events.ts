import type { Point } from '../../screen/box.ts';

export type Button = 'left' | 'right' | 'none' | 'wheel-up' | 'wheel-down';

/** A key is the character that it types, or a longer name, as `up` or `ctrl-c`. */
export type InputEvent =
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'mouse'; readonly button: Button; readonly at: Point };

const CONTROL_KEYS: Readonly<Record<number, string>> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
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
};

const BUTTONS: Readonly<Record<number, Button>> = {
  0: 'left',
  2: 'right',
  64: 'wheel-up',
  65: 'wheel-down',
};
const MODIFIERS = 4 | 8 | 16;
const MOVED = 32;

export function keyEvent(key: string): InputEvent {
  return { kind: 'key', key };
}

export function controlKey(byte: number): InputEvent {
  return keyEvent(CONTROL_KEYS[byte] ?? `ctrl-${String.fromCharCode(byte + 64).toLowerCase()}`);
}

/** What an escape sequence means, from what follows its `ESC [`. Most mean nothing to us. */
export function sequenceEvent(sequence: string): InputEvent | undefined {
  const [, code, column, row] = /^<(\d+);(\d+);(\d+)M$/.exec(sequence) ?? [];
  if (code !== undefined) return mouseEvent(Number(code), Number(column), Number(row));
  const key = SEQUENCE_KEYS[sequence.replace(/^1;\d+(?=[A-Z]$)|;\d+(?=~$)/, '')];
  return key === undefined ? undefined : keyEvent(key);
}

/** A press, a move or a turn of the wheel. Terminals count rows and columns from 1. */
export function mouseEvent(code: number, column: number, row: number): InputEvent | undefined {
  const button = code & MOVED ? 'none' : BUTTONS[code & ~MODIFIERS];
  return button && { kind: 'mouse', button, at: { x: column - 1, y: row - 1 } };
}

import { isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** How a file's text is stored, so that what we add or rewrite can be stored the same way. */
export interface Encoding {
  readonly name: 'utf-8' | 'utf-16le' | 'utf-16be';
  readonly hasBom: boolean;
}

export const UTF8: Encoding = { name: 'utf-8', hasBom: false };
export const BYTE_ORDER_MARK = '\ufeff';

/** Detects the encoding by its byte-order mark. `start` needs at least two bytes. */
export function detectEncoding(start: Uint8Array): Encoding {
  const marked = getBOMEncoding(start);
  return marked ? { name: marked, hasBom: true } : UTF8;
}

/** Text as bytes, with no byte-order mark: for adding to a file. */
export function encode(text: string, { name }: Encoding): Buffer {
  if (name === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return name === 'utf-16be' ? bytes.swap16() : bytes;
}

/** Lines as the bytes of a whole file. */
export function encodeFile(lines: readonly string[], encoding = UTF8, lineEnd = '\n'): Buffer {
  const text = lines.map((line) => line + lineEnd).join('');
  return encode(encoding.hasBom ? BYTE_ORDER_MARK + text : text, encoding);
}

/**
 * Whole lines of 8-bit text. A line that is not UTF-8 is Windows-1252.
 * Each is judged alone, because we add UTF-8 lines to files that a spreadsheet saved the other way.
 */
export function decodeLines(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const windows = new TextDecoder('windows-1252');
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (raw) => {
    const line = Buffer.from(raw, 'latin1');
    // Without `stream`, some versions of Node decode this as Latin-1 and lose the euro sign.
    return isUtf8(line) ? line.toString() : windows.decode(line, { stream: true });
  });
}

import { formatBytes } from '../base/limits.ts';
import { err, ok, type Result } from '../base/result.ts';
import { BYTE_ORDER_MARK, decodeLines, detectEncoding, type Encoding, UTF8 } from './encoding.ts';

const LF = 0x0a;
const CR = 0x0d;
const NOTHING: Buffer = Buffer.alloc(0);

/** The one reader of text: standard input and every kind of file come through it. */
export interface LineReader {
  /** The lines that these bytes complete. A line that is too long, or binary, is a refusal. */
  push(bytes: Buffer): Result<string>[];
  /** The last line, if it had no line end. */
  end(): Result<string>[];
  encoding(): Encoding;
  /** The first line end that was seen. */
  lineEnd(): string;
}

export function createLineReader(longest: number): LineReader {
  const transcoder = createTranscoder();
  let held = NOTHING;
  let skipping = false;
  let afterReturn = false;
  let lineEnd: string | undefined;

  function split(bytes: Buffer): Result<string>[] {
    if (bytes.length === 0) return [];
    // A line is handed over at its CR, so the LF of a CRLF may come in the next piece.
    const fresh = afterReturn && bytes[0] === LF ? bytes.subarray(1) : bytes;
    afterReturn = bytes.at(-1) === CR;

    const cut = Math.max(fresh.lastIndexOf(LF), fresh.lastIndexOf(CR)) + 1;
    let lines: Result<string>[] = [];
    if (cut > 0) {
      const text = decodeLines(Buffer.concat([held, fresh.subarray(0, cut)]));
      lineEnd ??= /\r?\n|\r/.exec(text)?.[0];
      const whole = text
        .split(text.includes('\r') ? /\r{0,2}\n|\r/ : '\n')
        .slice(skipping ? 1 : 0, -1);
      lines = whole.map((line) => validateLine(line, longest));
      [held, skipping] = [NOTHING, false];
    }
    if (!skipping) held = Buffer.concat([held, fresh.subarray(cut)]);
    if (held.length > longest) {
      lines.push(tooLong(longest));
      [held, skipping] = [NOTHING, true];
    }
    return lines;
  }

  return {
    push: (bytes) => split(transcoder.push(bytes)),
    end() {
      const lines = split(transcoder.end());
      const last = validateLine(decodeLines(held), longest);
      held = NOTHING;
      return last.ok && last.value === '' ? lines : [...lines, last];
    },
    encoding: transcoder.encoding,
    lineEnd: () => lineEnd ?? '\n',
  };
}

/** Refuses a line that is too long or is not text. */
export function validateLine(line: string, longest: number): Result<string> {
  if (line.length > longest / 3 && Buffer.byteLength(line) > longest) return tooLong(longest);
  if (line.includes('\0')) return err('That is binary data, or UTF-16 with no byte-order mark.');
  // Files that were joined together have a mark at the start of each part.
  return ok(line[0] === BYTE_ORDER_MARK ? line.slice(1) : line);
}

/** Ctrl-Z or Ctrl-D on a line of its own: how DOS and Git Bash end their input. */
export function isEofLine(line: string): boolean {
  return line.length < 4 && ['\x1a', '\x04'].includes(line.trim());
}

function tooLong(longest: number): Result<string> {
  return err(`That line is longer than the limit of ${formatBytes(longest)}.`);
}

interface Transcoder {
  push(bytes: Buffer): Buffer;
  end(): Buffer;
  encoding(): Encoding;
}

/** Passes 8-bit text through and turns UTF-16 into UTF-8, so lines are split in one way. */
function createTranscoder(): Transcoder {
  let start = NOTHING;
  let encoding: Encoding | undefined;
  let decode: ((bytes: Buffer) => string) | undefined;
  return {
    push(bytes) {
      if (encoding) return decode ? Buffer.from(decode(bytes)) : bytes;
      start = Buffer.concat([start, bytes]);
      // Pass a lone line end on at once, since its sender may be waiting for the reply.
      if (start.length < 2 && start[0] !== LF && start[0] !== CR) return NOTHING;
      encoding = detectEncoding(start);
      if (encoding.name !== 'utf-8') {
        const decoder = new TextDecoder(encoding.name);
        decode = (more) => decoder.decode(more, { stream: true });
      }
      return this.push(start);
    },
    end: () => (encoding ? NOTHING : start),
    encoding: () => encoding ?? UTF8,
  };
}

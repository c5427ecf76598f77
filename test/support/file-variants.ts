const utf16 = (text) => Buffer.from(text, 'utf16le');
const crlf = (text) => text.replaceAll('\n', '\r\n');

/** The ways that editors and shells store the same text. */
export const FILE_VARIANTS = {
  CRLF: (text) => Buffer.from(crlf(text)),
  'CRLF twice over': (text) => Buffer.from(text.replaceAll('\n', '\r\r\n')),
  'CR alone': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'a UTF-8 BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16, as PowerShell writes it': (text) => utf16(`\ufeff${crlf(text)}`),
  'UTF-16, big-endian': (text) => utf16(`\ufeff${text}`).swap16(),
  'Windows-1252': (text) => Buffer.from(crlf(text), 'latin1'),
  'trailing spaces, as cmd echoes them': (text) => Buffer.from(text.replaceAll('\n', ' \r\n')),
  'no last line end': (text) => Buffer.from(text.trimEnd()),
  'a DOS end-of-file mark': (text) => Buffer.from(`${crlf(text)}\x1a`),
};

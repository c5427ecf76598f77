import Papa from 'papaparse';
import { BYTE_ORDER_MARK } from '../../io/encoding.ts';
import { COLUMN_NAMES, COUNTED_GAME, type RecordsEntry } from '../../ledger/record.ts';
import { escapeField, escapeTextField } from './escape.ts';
import { FACT_NAMES, formatFact } from './facts.ts';
import { EXPORT_COLUMNS } from './format.ts';

/** The header starts with a byte-order mark, so that Excel reads the file as UTF-8. */
export const CSV_HEADER = `${BYTE_ORDER_MARK}${[...COLUMN_NAMES, ...EXPORT_COLUMNS].join(',')}\r\n`;

/** A row for each entry. `games` is 1, or the count on a line of the older form. */
export function csvRows(entries: readonly RecordsEntry[]): string {
  const rows = entries.map((entry) => {
    const name = escapeTextField(entry.name);
    if ('count' in entry)
      return [
        '',
        name,
        COUNTED_GAME,
        '',
        '',
        '',
        '',
        '',
        '',
        '',
        entry.count,
        ...FACT_NAMES.map(() => ''),
      ];
    const { when, game, options, seed, result, moves, measure, seconds, assisted } = entry;
    const texts = [
      escapeField(when),
      name,
      escapeField(game),
      escapeField(options),
      escapeTextField(seed),
    ];
    // A spreadsheet would respell a date that is not marked as text.
    const facts = FACT_NAMES.map((fact) =>
      fact === 'day' ? escapeTextField(entry.day ?? '') : formatFact(entry[fact]),
    );
    return [...texts, result, moves, measure, seconds, assisted ? 'yes' : 'no', 1, ...facts];
  });
  // Some spreadsheets split at semicolons too, and would start a new cell after one.
  return `${Papa.unparse(rows, { quotes: (value) => String(value).includes(';') })}\r\n`;
}

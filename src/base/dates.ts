// Calendar dates, as `YYYY-MM-DD`. They are counted in UTC, where every day is as long as the next.
const DAY_MILLISECONDS = 86_400_000;

/** The date of a local date and time, as `Clock.stamp` gives it. */
export function dateOf(stamp: string): string {
  return stamp.slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return dateOf(new Date(Date.parse(date) + days * DAY_MILLISECONDS).toISOString());
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** Whether text is a real date, spelled `YYYY-MM-DD`. */
export function isDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

export const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** The dates that a spreadsheet may mean by `12/26/2026`, `26.12.26`, `2026/12/26` or `26-Dec-26`. */
export function readingsOfDate(text: string): string[] {
  const [, ...parts] =
    /^(\w{1,9})[-/. ]+(\w{1,9})[-/., ]+(\d{1,4})(?: 0?0:00(?::00)?)?$/.exec(text) ?? [];
  const [first = '', second = '', third = ''] = parts;
  const orders =
    first.length === 4 && /^\d/.test(first)
      ? [[first, second, third]]
      : [
          [third, first, second],
          [third, second, first],
        ];
  const dates = orders.map(([year = '', month = '', day = '']) => {
    const named =
      MONTHS.findIndex((name) => month.toLowerCase().startsWith(name.toLowerCase())) + 1;
    return `${year.padStart(4, '20')}-${String(named || month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  });
  return [...new Set(dates.filter(isDate))];
}

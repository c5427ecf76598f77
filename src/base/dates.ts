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

/** False for another spelling, and for a day that its month does not have. */
export function isDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

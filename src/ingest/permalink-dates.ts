import { DAY_MS } from "../core/time.ts";

const MONTH = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });
const WEEKDAY = new Intl.DateTimeFormat("en", { weekday: "long", timeZone: "UTC" });

/** Jekyll's and Hugo's names for the parts of a date. Hugo puts its paths in lower case. */
export const DATE_PARTS: Record<string, (date: Date) => string> = {
  year: (date) => String(date.getUTCFullYear()),
  short_year: (date) => padded(date.getUTCFullYear() % 100),
  month: (date) => padded(date.getUTCMonth() + 1),
  i_month: (date) => String(date.getUTCMonth() + 1),
  long_month: (date) => MONTH.format(date),
  short_month: (date) => MONTH.format(date).slice(0, 3),
  monthname: (date) => MONTH.format(date).toLowerCase(),
  day: (date) => padded(date.getUTCDate()),
  i_day: (date) => String(date.getUTCDate()),
  y_day: (date) => padded(dayOfYear(date), 3),
  yearday: (date) => String(dayOfYear(date)),
  week: (date) => padded(isoWeek(date)),
  weekday: (date) => String(date.getUTCDay()),
  long_day: (date) => WEEKDAY.format(date),
  short_day: (date) => WEEKDAY.format(date).slice(0, 3),
  weekdayname: (date) => WEEKDAY.format(date).toLowerCase(),
};

function padded(number: number, width = 2): string {
  return String(number).padStart(width, "0");
}

function dayOfYear(date: Date): number {
  return (date.getTime() - Date.UTC(date.getUTCFullYear(), 0, 0)) / DAY_MS;
}

/** A week belongs to the year that its Thursday is in (ISO 8601). */
function isoWeek(date: Date): number {
  const thursday = new Date(date.getTime() + (4 - (date.getUTCDay() || 7)) * DAY_MS);
  return Math.ceil(dayOfYear(thursday) / 7);
}

import type { ReadOptions } from "../core/record.ts";
import { commonEraYear, type DateParts, readSpelledDate } from "./spelled-dates.ts";
import { LAST_ZONE, offsetIn } from "./time-zone.ts";

export type DateOrder = NonNullable<ReadOptions["dateOrder"]>;

const ISO = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(Z|UTC|([+-])(\d\d):?(\d\d)?)?)?$/i;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:T?(\d\d)(\d\d)(\d\d)(Z|[+-]\d{4})?)?$/;
const YEAR_FIRST = /^(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)[.日일]?/;
const YEAR_LAST = /^(?:\p{L}+\.?,? )?(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])/u;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/**
 * A date as a UTC instant, or as a day where it has no time. A time with no zone is in `timeZone`, or else in UTC.
 * Null if it cannot be read, or if it is ambiguous and `order` is not given.
 */
export function readDate(value: string, order?: DateOrder, timeZone?: string): string | null {
  const moment = readMoment(value, order);
  if (!moment) return null;
  if (moment.seconds === undefined) return new Date(instantOf(moment, 0)).toISOString().slice(0, 10);
  return new Date(instantOf(moment, timeZone ?? 0)).toISOString();
}

/** When a date has surely come, in milliseconds: in the last zone on Earth if none is known, and in either order. */
export function readLatest(
  value: string,
  { dateOrder, timeZone }: Pick<ReadOptions, "dateOrder" | "timeZone">,
): number | null {
  const orders = !dateOrder && dateOrderOf(value) === "ambiguous" ? (["dmy", "mdy"] as const) : [dateOrder];
  const instants = orders
    .flatMap((order) => readMoment(value, order) ?? [])
    .map((moment) => instantOf(moment, timeZone ?? LAST_ZONE));
  return instants.length > 0 ? Math.max(...instants) : null;
}

export function lacksZone(value: string, order?: DateOrder): boolean {
  const moment = readMoment(value, order);
  return moment !== null && moment.offset === undefined;
}

/** For a time that its format keeps in UTC without saying so. */
export function inUtc(value: string | undefined): string | undefined {
  return value?.replace(/^(\d{4}-\d\d-\d\d[T ][\d:.]+)$/, "$1Z");
}

function readMoment(value: string, order?: DateOrder): DateParts | null {
  const text = value.trim();
  if (text === "" || text.length > 100) return null;
  const moment = isoMoment(text) ?? looseMoment(text.normalize("NFKC"), order);
  return moment && exists(moment) ? moment : null;
}

/** The first day of a date that is only a month or a year. */
export function readStartOfPeriod(value: string): string | null {
  const [, before = "", year, after = ""] = /^(.{0,20}?)(\d{4})(.{0,20})$/.exec(value.trim()) ?? [];
  const month = (before + after).replace(/^[\s\-/.,年년]+|[\s\-/.,月월]+$/g, "") || "1";
  return year ? readDate(/^\d\d?$/.test(month) ? `${year}-${month}-1` : `1 ${month} ${year}`) : null;
}

/** What a date such as 13/02/2024 shows about its file's order. Null for other spellings, and for 02/02/2024. */
export function dateOrderOf(value: string): DateOrder | "ambiguous" | null {
  const match = YEAR_LAST.exec(value.trim());
  if (!match) return null;
  const [first, second] = [Number(match[1]), Number(match[3])];
  if (first === second || Math.min(first, second) > 12 || Math.max(first, second) > 31 || first * second === 0)
    return null;
  if (second > 12) return "mdy";
  // Wherever dates are written with dots, the day comes first.
  return first > 12 || match[2] === "." ? "dmy" : "ambiguous";
}

function isoMoment(text: string): DateParts | null {
  const match = ISO.exec(text);
  if (!match) return null;
  const [
    ,
    year,
    month,
    day,
    hour,
    minute,
    second = "0",
    fraction = "0",
    zone,
    sign,
    zoneHours = "0",
    zoneMinutes = "0",
  ] = match;
  const date = { year: commonEraYear(Number(year)), month: Number(month), day: Number(day) };
  if (hour === undefined) return date;
  if (Number(hour) > 24 || Number(minute) > 59) return null;
  const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const seconds = (Number(hour) * 60 + Number(minute)) * 60 + Number(`${second}.${fraction}`);
  return { year: date.year, month: date.month, day: date.day, seconds, offset: zone ? offset : undefined };
}

function looseMoment(text: string, order?: DateOrder): DateParts | null {
  const compact = COMPACT.exec(text);
  if (compact) {
    const [, year, month, day, hour, minute, second, zone = ""] = compact;
    return isoMoment(`${year}-${month}-${day}${hour ? `T${hour}:${minute}:${second}${zone}` : ""}`);
  }
  if (/^\d+(\.\d+)?$/.test(text)) return countedMoment(Number(text));

  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return withTime(yearFirst[1], yearFirst[2], yearFirst[3], text.slice(yearFirst[0].length));

  const yearLast = YEAR_LAST.exec(text);
  if (!yearLast) return readSpelledDate(text);
  const [date, first, , second, year] = yearLast;
  const chosen = order ?? dateOrderOf(text);
  if (chosen === "ambiguous") return null;
  const [month, day] = chosen === "mdy" ? [first, second] : [second, first];
  // Two-digit years turn at 1969, as in POSIX strptime.
  const century = year.length === 4 ? "" : Number(year) < 69 ? "20" : "19";
  return withTime(century + year, month, day, text.slice(date.length));
}

function withTime(year: string, month: string, day: string, time: string): DateParts | null {
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const rest = time.replace(/^[,T ]+/, " ").trimEnd();
  return isoMoment(date + rest) ?? readSpelledDate(date + rest) ?? isoMoment(date);
}

/** A spreadsheet's count of days, or Unix time in seconds or milliseconds. Their plausible ranges do not overlap. */
function countedMoment(count: number): DateParts | null {
  const isDays = count >= 10_000 && count < 80_000;
  if (!isDays && (count < 1e8 || count >= 1e13)) return null;
  const time = new Date(
    isDays ? SPREADSHEET_EPOCH + Math.round(count * 86_400) * 1000 : count * (count < 1e11 ? 1000 : 1),
  );
  return isoMoment(time.toISOString().slice(0, isDays ? (Number.isInteger(count) ? 10 : 19) : undefined));
}

function exists({ year, month, day }: DateParts): boolean {
  const midnight = new Date(Date.UTC(year, month - 1, day));
  // Year 1 and year 9999 are how databases write "no date".
  return year >= 1600 && year <= 2999 && midnight.getUTCMonth() === month - 1 && midnight.getUTCDate() === day;
}

/** `zone` is a name or an offset, for a moment that has none of its own. */
function instantOf({ year, month, day, seconds = 0, offset }: DateParts, zone: string | number): number {
  const clock = Date.UTC(year, month - 1, day) + Math.round(seconds * 1000);
  return clock - (offset ?? (typeof zone === "number" ? zone : offsetIn(zone, clock))) * 60_000;
}

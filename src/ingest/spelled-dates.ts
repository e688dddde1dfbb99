import { createRequire } from "node:module";

export interface DateParts {
  year: number;
  month: number;
  day: number;
  /** From that day's midnight. Absent for a day with no time. */
  seconds?: number;
  /** Minutes ahead of UTC. Absent if no zone is named. */
  offset?: number;
}

const LOCALES = "en de fr es pt it nl id ms sv da nb pl cs sk ru uk tr ro hu el th".split(" ");
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
/** chrono counts "3 days ago" from a reference. From this one, the result is too early to pass for a date. */
const REFERENCE = { instant: new Date(Date.UTC(1400, 0, 1)), timezone: 0 };
/** Zones that chrono lacks, in minutes ahead of UTC. */
const MORE_ZONES = {
  WIB: 420,
  WITA: 480,
  WIT: 540,
  MET: 60,
  MEST: 120,
  MEDT: 120,
  CEDT: 120,
  OEZ: 120,
  OESZ: 180,
  WEZ: 0,
  WESZ: 60,
  TRT: 180,
  UT: 0,
  Z: 0,
};

const load = createRequire(import.meta.url);
let monthNames: Map<string, string> | undefined;

/** A date with a month's name, such as "Tue, 5 Mar 2024 09:30 EST" or "17 Agustus 2024". It must give day, month and year. */
export function readSpelledDate(text: string): DateParts | null {
  return readEnglish(inEnglish(text) ?? text);
}

/** Thailand counts 543 years ahead. A year outside the span of online news, such as 2500, is a way to write "never". */
export function commonEraYear(year: number): number {
  const converted = year - 543;
  return converted >= 1980 && converted <= new Date().getUTCFullYear() + 10 ? converted : year;
}

function readEnglish(text: string): DateParts | null {
  // Loaded on first use, since most archives have only ISO dates.
  const { strict }: typeof import("chrono-node/en") = load("chrono-node/en");
  const start = strict.parse(text, REFERENCE, { timezones: MORE_ZONES })[0]?.start;
  if (!start?.isCertain("year") || !start.isCertain("month") || !start.isCertain("day")) return null;
  const part = (name: Parameters<typeof start.get>[0]) => (start.isCertain(name) ? (start.get(name) ?? 0) : 0);
  const date = { year: part("year"), month: part("month"), day: part("day") };
  if (!start.isCertain("hour")) return date;
  const offset = start.isCertain("timezoneOffset") ? part("timezoneOffset") : undefined;
  return { ...date, seconds: (part("hour") * 60 + part("minute")) * 60 + part("second"), offset };
}

/** Reduces "mardi 5 mars 2024 à 09:30" to "5 Mar 2024 09:30". */
function inEnglish(text: string): string | null {
  monthNames ??= listMonthNames();
  const match =
    /(\d\d?)(?:er|º|o)?[. -]+(?:de )?([\p{L}\p{M}]+|\p{sc=Thai}+\.\p{sc=Thai}+)[., -]+(?:del? |พ\.ศ\. ?)?(\d{4})\D*(.*)/u.exec(
      text,
    );
  const month = match && monthNames.get(match[2].toLowerCase().replace(".", ""));
  return month
    ? `${match[1]} ${month} ${commonEraYear(Number(match[3]))} ${match[4].replace(/^(\d\d?)[h.](\d\d)/, "$1:$2")}`
    : null;
}

function listMonthNames(): Map<string, string> {
  const names = new Map<string, string>();
  for (const locale of LOCALES.toReversed()) {
    for (const month of ["long", "short"] as const) {
      const format = new Intl.DateTimeFormat(locale, { day: "numeric", month, timeZone: "UTC" });
      for (const [index, english] of MONTHS.entries()) {
        const name = format.formatToParts(Date.UTC(2001, index, 1)).find((part) => part.type === "month");
        if (name) names.set(name.value.toLowerCase().replaceAll(".", ""), english);
      }
    }
  }
  return names;
}

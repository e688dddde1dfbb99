import { BywayError } from "../core/errors.ts";
import { DAY_MS } from "../core/time.ts";

/** Minutes ahead of UTC of the zone where a time comes last. */
export const LAST_ZONE = -12 * 60;
/** The zone where a time comes first. */
export const FIRST_ZONE = "+14:00";

const FIXED = /^(?:UTC|GMT)?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?(?::\d\d)?$/i;
const formats = new Map<string, Intl.DateTimeFormat>();

export function checkTimeZone(zone: string): void {
  try {
    offsetIn(zone, 0);
  } catch (cause) {
    const message = `--time-zone "${zone}" is unknown. Write it like Europe/Berlin, UTC or +05:30.`;
    throw new BywayError("usage", message, { cause });
  }
}

/** A zone's minutes ahead of UTC when its clocks show `clock`. Of an hour that comes twice, the second is meant. */
export function offsetIn(zone: string, clock: number): number {
  if (FIXED.test(zone)) return minutesOf(zone);
  const [before, after] = [offsetAt(zone, clock - DAY_MS), offsetAt(zone, clock + DAY_MS)];
  return before === after || offsetAt(zone, clock - after * 60_000) === after ? after : before;
}

function offsetAt(timeZone: string, instant: number): number {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  formats.set(timeZone, format);
  return minutesOf(format.formatToParts(instant).find(({ type }) => type === "timeZoneName")?.value ?? "");
}

function minutesOf(offset: string): number {
  const [, sign, hours = 0, minutes = 0] = FIXED.exec(offset) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

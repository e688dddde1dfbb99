import { FIELD_LIMITS } from "../core/field-limits.ts";
import type { Entry, ReadOptions } from "../core/record.ts";
import { DAY_MS } from "../core/time.ts";
import { cleanLine } from "./clean.ts";
import { dateOrderOf, lacksZone } from "./dates.ts";
import type { RawEntry, RawRecord } from "./raw-record.ts";
import { SCHEDULED } from "./visibility.ts";

/** Collects warnings about values that could not be used. Each kind is reported once, with a count and an example. */
export class FieldWarnings {
  readonly #seen = new Map<string, { count: number; first: string }>();

  note(item: RawEntry, entry: Entry, { dateOrder, timeZone }: ReadOptions): Entry {
    if (item.kind === "raw" && entry.kind === "hidden" && entry.reason === SCHEDULED) {
      this.#add(
        "Scheduled stories are left out until an import finds them published",
        item,
        item.embargo || item.published || item.status,
      );
    }
    if (item.kind !== "raw" || entry.kind !== "story") return entry;
    const { published, url, coordinates, embargo } = entry.record;
    if (embargo) {
      const date = item.embargo ?? item.holds?.[0] ?? item.published ?? "";
      const isCautious = !timeZone && Date.parse(embargo) < Date.now() + 2 * DAY_MS && lacksZone(date, dateOrder);
      const what = isCautious
        ? "Stories dated with no time zone are hidden until that time has passed everywhere (--time-zone names the zone)"
        : "Stories with a date ahead are hidden until then";
      this.#add(what, item, date);
    }
    if (!published && item.published?.trim()) {
      const hint = dateOrderOf(item.published) ? " (--date-order sets the order of day and month)" : "";
      this.#add(`Dates that cannot be read are left unknown${hint}`, item, item.published);
    }
    if (!url && item.url?.trim()) {
      this.#add("Stories with no full web address cannot be linked to (--base-url gives the site's)", item, item.url);
    }
    if (!entry.record.image && (item.image?.length ?? 0) > FIELD_LIMITS.image) {
      this.#add(`Addresses of images with over ${FIELD_LIMITS.image} characters are left out`, item, item.image);
    }
    if (!coordinates && [item.lat, item.lon].some((value) => value && Number(value) !== 0)) {
      this.#add(
        "Positions that are not a latitude and a longitude are left out",
        item,
        `${item.lat ?? ""}, ${item.lon ?? ""}`,
      );
    }
    return entry;
  }

  *warnings(): Generator<Entry> {
    for (const [what, { count, first }] of this.#seen) {
      yield { kind: "warning", message: `${what}: ${first}${count > 1 ? ` and ${count - 1} more` : ""}.` };
    }
  }

  #add(what: string, raw: RawRecord, value?: string): void {
    const warning = this.#seen.get(what) ?? { count: 0, first: example(raw, value) };
    warning.count++;
    this.#seen.set(what, warning);
  }
}

export function example(raw: RawRecord, value = ""): string {
  return `"${cleanLine(value).slice(0, 60)}" (${raw.at})`;
}

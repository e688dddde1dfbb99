import { unanswered } from "../core/errors.ts";
import type { Entry, ReadOptions } from "../core/record.ts";
import { dateOrderOf } from "./dates.ts";
import { example } from "./field-warnings.ts";
import { Finisher } from "./finisher.ts";
import { LIMITS } from "./limits.ts";
import type { RawEntry, RawRecord } from "./raw-record.ts";

/** Turns one input's raw records into entries, in order. */
export async function* toEntries(
  items: AsyncIterable<RawEntry>,
  options: ReadOptions,
  fallbackSource: string,
): AsyncGenerator<Entry> {
  const finisher = new Finisher(options, fallbackSource);
  for await (const item of withDateOrder(items, options)) yield finisher.finish(item);
  yield* finisher.conclude();
}

/**
 * Sets each record's order of day and month, which is decided for the input as a whole. From the first ambiguous date
 * on, records are held back until a date settles it.
 */
export async function* withDateOrder(items: AsyncIterable<RawEntry>, options: ReadOptions): AsyncGenerator<RawEntry> {
  let { dateOrder } = options;
  let ambiguous: RawRecord | undefined;
  let waiting: RawEntry[] = [];
  let waitingSize = 0;

  for await (const item of items) {
    if (!dateOrder && item.kind === "raw" && !item.dateOrder && item.published) {
      const order = dateOrderOf(item.published);
      if (order !== "ambiguous") dateOrder = order ?? undefined;
      else if (!item.alreadyPublic) ambiguous ??= item;
    }
    waiting.push(item);
    if (ambiguous && !dateOrder) {
      waitingSize += JSON.stringify(item).length;
      if (waitingSize > LIMITS.undated) break;
      continue;
    }
    for (const ready of waiting)
      yield ready.kind === "raw" && dateOrder && !ready.dateOrder ? { ...ready, dateOrder } : ready;
    waiting = [];
  }

  if (ambiguous && !dateOrder) {
    const text = `The date ${example(ambiguous, ambiguous.published)} is ambiguous, and no other shows whether the day or the month comes first.`;
    const choices = [
      { label: "Day first", value: "dmy" },
      { label: "Month first", value: "mdy" },
    ];
    throw unanswered({ option: "dateOrder", text, choices }, "Pass --date-order dmy or --date-order mdy.");
  }
}

import { unanswered } from "../core/errors.ts";
import type { Entry, ReadOptions } from "../core/record.ts";
import { dateOrderOf } from "./dates.ts";
import { Doubts, example } from "./doubts.ts";
import { type Draft, finish, type Item } from "./draft.ts";
import { LIMITS } from "./limits.ts";

/**
 * Finishes one input's drafts, in order. Day-month order is decided for the input as a whole,
 * so from the first ambiguous date on, items wait for a date that settles it.
 */
export async function* toEntries(items: AsyncIterable<Item>, given: ReadOptions): AsyncGenerator<Entry> {
  const options = { ...given };
  const doubts = new Doubts();
  let ambiguous: Draft | undefined;
  let waiting: Item[] = [];
  let waitingSize = 0;

  for await (const item of items) {
    if (!options.dateOrder && item.kind === "draft" && item.published) {
      const order = dateOrderOf(item.published);
      if (order !== "ambiguous") options.dateOrder = order ?? undefined;
      else if (!item.alreadyPublic) ambiguous ??= item;
    }
    waiting.push(item);
    if (ambiguous && !options.dateOrder) {
      waitingSize += JSON.stringify(item).length;
      if (waitingSize > LIMITS.undated) break;
      continue;
    }
    for (const ready of waiting) yield doubts.note(ready, finish(ready, options));
    waiting = [];
  }

  if (ambiguous && !options.dateOrder) {
    const text = `The date ${example(ambiguous, ambiguous.published)} is ambiguous, and no other shows whether the day or the month comes first.`;
    const choices = [
      { label: "Day first", value: "dmy" },
      { label: "Month first", value: "mdy" },
    ];
    throw unanswered({ option: "dateOrder", text, choices }, "Pass --date-order dmy or --date-order mdy.");
  }
  yield* doubts.warnings();
}

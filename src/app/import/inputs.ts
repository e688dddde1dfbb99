import { stat } from "node:fs/promises";
import type { Entry, Input, ReadOptions } from "../../core/record.ts";
import type { FeedList } from "../../ingest/site/feed-list.ts";
import type { CrawlSession } from "../../ingest/site/session.ts";
import { isAddress } from "../../net/link.ts";

/** A path, an address, "-" for standard input, or input records. */
export type Importable = string | Iterable<unknown> | AsyncIterable<unknown>;

/** Opens inputs, and sets the lists of feeds apart from those that hold stories. */
export async function openInputs(
  inputs: readonly Importable[],
  options: CrawlSession["options"],
): Promise<{ opened: Input[]; lists: FeedList[] }> {
  const all: (Input | FeedList)[] = [];
  for (const input of inputs) all.push((await openFeedList(input, options)) ?? (await openInput(input, options)));
  return { opened: all.filter((one) => "entries" in one), lists: all.filter((one) => "feeds" in one) };
}

async function openInput(input: Importable, options: CrawlSession["options"]): Promise<Input | FeedList> {
  if (typeof input !== "string") return recordsAsInput(input, options);
  if (isAddress(input)) return (await import("../../ingest/site/open.ts")).openAddress(input, options);
  const opened = await (await import("../../ingest/open.ts")).openPath(input, options);
  const stats = await stat(input).catch(() => null);
  return stats?.isFile() ? { ...opened, modified: stats.mtimeMs } : opened;
}

/** Only a plain file is looked into, since a pipe cannot be read twice. */
async function openFeedList(path: Importable, { encoding }: ReadOptions): Promise<FeedList | null> {
  if (typeof path !== "string" || !(await stat(path).catch(() => null))?.isFile()) return null;
  return (await import("../../ingest/site/feed-list.ts")).readIfFeedList(path, encoding);
}

function recordsAsInput(records: Iterable<unknown> | AsyncIterable<unknown>, options: ReadOptions): Input {
  async function* entries() {
    const { toEntry } = await import("../../ingest/record.ts");
    const finisher = new (await import("../../ingest/finisher.ts")).Finisher(options);
    let count = 0;
    for await (const record of records) yield pushed(toEntry(record, `record ${++count}`, options, finisher));
    yield* finisher.conclude();
  }
  return { label: "the input", fallbackSource: "api", entries: entries(), isWholeArchive: () => true };
}

function pushed(entry: Entry): Entry {
  if (entry.kind === "story") return { ...entry, record: { ...entry.record, origin: "push" } };
  return entry.kind === "hidden" ? { ...entry, identity: { ...entry.identity, origin: "push" } } : entry;
}

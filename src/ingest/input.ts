import { BywayError, messageOf, questionOf } from "../core/errors.ts";
import type { Entry, Input, ReadOptions } from "../core/record.ts";
import { webUrl } from "../core/url.ts";
import type { Extent } from "./decoded-file.ts";
import { toEntries } from "./entries.ts";
import { mappedFields } from "./fields.ts";
import { LIMITS, tooManyInARow } from "./limits.ts";
import { isWholeDocument, type RawEntry } from "./raw-record.ts";
import { isGzipError } from "./streams.ts";

type Broken = Extract<Entry, { kind: "broken" }>;

/** Wraps a reader's items: its failures and warnings name the input, and one with nothing readable is an error. */
export function inputOf(
  reading: AsyncGenerator<RawEntry, Extent>,
  { label, fallbackSource }: Pick<Input, "label" | "fallbackSource">,
  options: ReadOptions,
): Input {
  checkOptions(options);
  let extent: Extent = "part";
  let isWhole = false;
  const warning = (message: string): Entry => ({ kind: "warning", message: `${label}: ${message}` });

  async function* items(): AsyncGenerator<RawEntry> {
    extent = yield* reading;
  }

  async function* entries(): AsyncGenerator<Entry> {
    const kinds = new Set<Entry["kind"]>();
    let firstBroken: Broken | undefined;
    let hasTitles = false;
    let brokenInARow = 0;
    try {
      for await (const entry of toEntries(items(), options, fallbackSource)) {
        kinds.add(entry.kind);
        if (entry.kind === "broken") firstBroken ??= entry;
        brokenInARow = entry.kind === "broken" ? brokenInARow + 1 : 0;
        if (brokenInARow > LIMITS.brokenRecords) break;
        if (entry.kind === "story") hasTitles ||= entry.record.title !== "";
        yield entry.kind === "warning" ? warning(entry.message) : entry;
      }
    } catch (error) {
      throw cannotImport(label, error);
    }
    const hasStories = kinds.has("story") || kinds.has("hidden");
    if (firstBroken && !hasStories) throw cannotImport(label, nothingReadable(firstBroken));
    if (brokenInARow > LIMITS.brokenRecords) {
      throw cannotImport(label, tooManyInARow("records that cannot be read", LIMITS.brokenRecords));
    }
    if (kinds.size === 0) yield warning("It holds no stories.");
    if (extent === "archive" && kinds.has("story") && !hasTitles) {
      yield warning("No story has a title. If they are under another name, give it with --map title=NAME.");
    }
    isWhole = extent === "archive" && hasStories && !firstBroken;
  }

  return { label, fallbackSource, entries: entries(), isWholeArchive: () => isWhole };
}

function checkOptions({ baseUrl, map }: ReadOptions): void {
  mappedFields(map);
  if (baseUrl !== undefined && !webUrl(baseUrl)) {
    throw new BywayError(
      "usage",
      `--base-url "${baseUrl}" is not a full web address. Write it like https://example.org/.`,
    );
  }
}

function nothingReadable({ at, reason, detail }: Broken): BywayError {
  const fault = detail.replace(/\.?$/, ".");
  if (isWholeDocument(at)) return new BywayError("bad-input", fault);
  return new BywayError(
    "bad-input",
    `No record can be read. The first fault is at ${at} (${reason}): ${fault} If the fields have other names, give them with --map title=NAME,text=NAME.`,
  );
}

function cannotImport(label: string, error: unknown): BywayError {
  const cause = isGzipError(error)
    ? `The gzip data is damaged or cut short (${error.message}). Copy the file again.`
    : messageOf(error);
  const kind = error instanceof BywayError ? error.kind : "bad-input";
  return new BywayError(kind, `Cannot import ${label}. ${cause}`, { cause: error, question: questionOf(error) });
}

import { BywayError } from "../core/errors.ts";
import type { FileInfo, Reader } from "./decoded-file.ts";
import * as sniff from "./sniff.ts";

interface Format {
  matches(start: sniff.FileHead): boolean;
  load(): Promise<Reader>;
  /** Its users cannot save it again, so text that does not decode gets a warning and not a refusal. */
  lenient?: boolean;
}

/** The first match wins. */
const FORMATS: Format[] = [
  { matches: sniff.isMarkdown, load: async () => (await import("./formats/markdown.ts")).readMarkdown },
  { matches: sniff.isWxr, load: async () => (await import("./formats/wxr.ts")).readWxr },
  { matches: sniff.isXmlFeed, load: async () => (await import("./formats/feed.ts")).readXmlFeed, lenient: true },
  { matches: sniff.isNitf, load: async () => (await import("./formats/nitf.ts")).readNitf },
  { matches: sniff.isNewsml, load: async () => (await import("./formats/newsml.ts")).readNewsml },
  {
    matches: sniff.isMediumPost,
    load: async () => (await import("./formats/medium.ts")).readMediumPost,
    lenient: true,
  },
  { matches: sniff.isHtml, load: async () => (await import("./formats/page.ts")).readHtml, lenient: true },
  { matches: sniff.isJsonLines, load: async () => (await import("./formats/json-lines.ts")).readJsonLines },
  { matches: sniff.isJson, load: async () => (await import("./formats/json.ts")).readJson },
  { matches: sniff.isProse, load: async () => (await import("./formats/markdown.ts")).readMarkdown },
  { matches: sniff.mayBeCsv, load: async () => (await import("./formats/csv.ts")).readCsv },
];

/** Thrown for a file that holds no stories at all. In a folder, such a file is passed over. */
export class UnknownFormat extends BywayError {
  constructor(message: string) {
    super("bad-input", message);
  }
}

export function formatOf(head: string, fileInfo: FileInfo): Format {
  const start = { ...fileInfo, head, root: sniff.rootOf(head) };
  const format = FORMATS.find(({ matches }) => matches(start));
  if (format) return format;
  if (start.root === "opml") {
    throw new UnknownFormat('It is a list of feeds. Subscribe to them with "byway feeds add".');
  }
  throw new UnknownFormat(
    `It is XML whose root is <${start.root}>. Byway reads RSS, Atom, WordPress WXR, NITF and NewsML-G2.`,
  );
}

import type { ReadOptions } from "../../core/record.ts";
import { readDate } from "../dates.ts";
import type { DecodedFile, Extent } from "../decoded-file.ts";
import { LIMITS } from "../limits.ts";
import { underBase } from "../permalink.ts";
import { broken, type RawEntry, type RawRecord } from "../raw-record.ts";
import { toRawRecord } from "../record.ts";
import { wholeText } from "../streams.ts";
import { isObject, type Json, lowerKeys, stringOf } from "../values.ts";
import { faultOf, splitFrontMatter, splitPropertyLines } from "./front-matter.ts";
import { pageFile, pagePath } from "./markdown-address.ts";
import { markdownToHtml, withoutTemplates } from "./markdown-body.ts";

const HEADING = /^\s*(?:# +(.+)|(.+)\n=+ *(?=\n|$))/;
const FIRST_LINE = /^\s*(.{1,200})\n(?=\s*\S)/;

/** One Markdown, text or HTML file with optional front matter. */
export async function* readMarkdown(
  { text, name, isMember }: DecodedFile,
  options: ReadOptions,
): AsyncGenerator<RawEntry, Extent> {
  const source = await wholeText(text, "The file", LIMITS.markdown);
  let parts: { data: Json; body: string };
  try {
    parts = splitPropertyLines(source, name) ?? splitFrontMatter(source);
  } catch (error) {
    yield broken("the file", "invalid front matter", faultOf(error));
    return "story";
  }
  const matter = { ...(isObject(parts.data.params) ? parts.data.params : {}), ...parts.data };
  const raw = toRawRecord(matter, "the file", options.map);
  const data = lowerKeys(matter);
  const file = pageFile(name);
  const published = stringOf(data.publishdate) ?? raw.published ?? file.day;
  const content = contentOf(parts.body, name, raw.title);
  const path = pagePath({ file, data, title: content.title, day: dayOf(published, options) }, options.permalink);
  // Piped text and a lone "index.md" have no name to make an address from.
  const isNamed = isMember || (/\./.test(name) && file.id !== "index");
  yield {
    ...raw,
    ...content,
    id: raw.id ?? (isMember ? file.id : undefined),
    url: isNamed || data.url || data.permalink || data.slug ? underBase(path, options.baseUrl) : undefined,
    // In front matter, "source" is mostly a credit.
    source: undefined,
    fields: raw.fields && { ...raw.fields, hasDefaults: true },
    published,
    status: statusOf(data) ?? raw.status,
  };
  return "story";
}

function contentOf(body: string, name: string, given: string | undefined): Pick<RawRecord, "title" | "text" | "html"> {
  if (/\.html?$/i.test(name)) return { title: given, text: undefined, html: withoutTemplates(body) };
  const isText = /\.(txt|text)$/i.test(name);
  const heading = (isText ? FIRST_LINE : HEADING).exec(body);
  const own = (heading?.[1] ?? heading?.[2])?.trim();
  const rest = heading && (given ?? own) === own ? body.slice(heading[0].length) : body;
  if (isText) return { title: given ?? own, text: rest, html: undefined };
  return { title: given ?? (own && markdownToHtml(own)), text: undefined, html: markdownToHtml(rest) };
}

/** A permalink has the day as the author wrote it, not as it is in UTC. */
function dayOf(published: string | undefined, { dateOrder }: ReadOptions): string | undefined {
  return /^\d{4}-\d\d-\d\d/.exec(published ?? "")?.[0] ?? readDate(published ?? "", dateOrder)?.slice(0, 10);
}

/** The ways that a file says it is not for readers, beyond those that any record has. */
function statusOf(data: Json): string | undefined {
  const build = data.build ?? data._build;
  const isUnlisted =
    isObject(build) && [build.render, build.list].some((value) => value === "never" || value === false);
  return data.headless === true || data.permalink === false || isUnlisted ? "unlisted" : undefined;
}

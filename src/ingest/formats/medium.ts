import { parseHTML } from "linkedom";
import type { DecodedFile, Extent } from "../decoded-file.ts";
import { firstImage, htmlToText } from "../html.ts";
import { LIMITS } from "../limits.ts";
import type { RawEntry } from "../raw-record.ts";
import { pageSiteName } from "../source.ts";
import { wholeText } from "../streams.ts";

/** The body repeats the headline and the subtitle. */
const REPEATED = /<(h\d)\b[^<>]*\bgraf--(title|subtitle)\b.{0,2000}?<\/\1>/gs;

/** A post in Medium's export. Only a published one has a date and a canonical link in its footer. */
export async function* readMediumPost({ text, name }: DecodedFile): AsyncGenerator<RawEntry, Extent> {
  const html = await wholeText(text, "The post", LIMITS.record);
  // This linear pass refuses deep nesting.
  htmlToText(html);
  const page = parseHTML(html).document;
  const attribute = (selector: string, name: string) => page.querySelector(selector)?.getAttribute(name) ?? undefined;
  const textAt = (selector: string) => page.querySelector(selector)?.textContent ?? undefined;
  const body = page.querySelector('section[data-field="body"]')?.innerHTML ?? "";
  const url = attribute("footer a.p-canonical", "href");
  const published = attribute("footer time.dt-published", "datetime");
  yield {
    kind: "raw",
    at: "the file",
    // The GUID of Medium's feeds.
    id: attribute('footer a[href^="https://medium.com/p/"]', "href"),
    url,
    source: pageSiteName(url),
    title: textAt("h1.p-name") ?? textAt("title"),
    html: body.replace(REPEATED, ""),
    excerpt: textAt('section[data-field="subtitle"]'),
    published,
    author: textAt("footer a.p-author"),
    image: firstImage(body),
    status: published && !/(^|\/)draft_[^/]*$/.test(name) ? "published" : "draft",
  };
  return "story";
}

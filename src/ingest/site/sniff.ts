import { Readable } from "node:stream";
import { decode } from "../decode.ts";
import { LIMITS } from "../limits.ts";
import { isNewsml, isNitf, isWxr, isXmlFeed, rootOf } from "../sniff.ts";
import { type Bytes, gunzipped, peekBytes, wholeText } from "../streams.ts";

const HEAD_BYTES = 64 * 1024;

/** A "file" is anything that needs no further request. */
export type ResponseKind = "opml" | "sitemap" | "feed" | "page" | "file";

/** Tells what the bytes are by their start, and returns them whole. */
export async function sniff(bytes: Bytes, contentType?: string): Promise<[ResponseKind, Bytes]> {
  const [head, all] = await peekBytes(await gunzipped(bytes), HEAD_BYTES);
  const { text } = await decode(Readable.from([head]), { contentType });
  return [kindOf(await wholeText(text, "The document", LIMITS.feed), contentType), all];
}

export function kindOf(text: string, contentType = ""): ResponseKind {
  const head = text.slice(0, HEAD_BYTES);
  if (head.trimStart().startsWith("{")) return /"version"\s*:\s*"[^"]*jsonfeed\.org/.test(text) ? "feed" : "file";
  const root = rootOf(head);
  if (isWxr({ root, head }) || isNitf({ root }) || isNewsml({ root })) return "file";
  if (isXmlFeed({ root, head })) return "feed";
  if (!head.trimStart().startsWith("<")) return "file";
  if (root === "opml") return "opml";
  if (root === "urlset" || root === "sitemapindex") return "sitemap";
  return /^(html|head|meta|title|body)$/.test(root ?? "") || contentType.includes("html") ? "page" : "file";
}

import { escapeUTF8 } from "entities/escape";
import { counted } from "../core/count.ts";
import { BywayError } from "../core/errors.ts";
import { groupBy } from "../math/tally.ts";
import { damageIn, decode } from "./decode.ts";
import { plainLine } from "./html.ts";
import { LIMITS } from "./limits.ts";
import { type Bytes, wholeText } from "./streams.ts";
import { childrenOf, find, type XmlElement } from "./xml.ts";
import { parseXml } from "./xml-parser.ts";

/** A feed in a list of subscriptions. */
export interface Outline {
  address: string;
  title: string | null;
  siteUrl: string | null;
  /** Nested folders are joined by " / ". */
  folder: string | null;
}

export interface Opml {
  outlines: Outline[];
  warnings: string[];
}

export async function readOpml(bytes: Bytes, encoding?: string): Promise<Opml> {
  const decoded = await decode(bytes, { encoding });
  const text = await wholeText(decoded.text, "The list", LIMITS.record);
  // A list that was pasted from a web page has no-break spaces between its attributes.
  const { document, isCutShort } = parseXml(text.replaceAll("\u00A0", " "));
  const root = find(document, "opml");
  if (!root) throw new BywayError("bad-input", "This is not OPML. Give a feed reader's export, or a feed's address.");
  const outlines = outlinesIn(root, null);
  const lost = (text.replace(/<!--.*?(-->|$)/gs, "").match(/xmlUrl\s*=\s*["'][^"']/gi)?.length ?? 0) - outlines.length;
  const warnings = [
    lost > 0 && `${counted(lost, "feed")} cannot be read. Look for a stray quotation mark in the list.`,
    damageIn(decoded),
    isCutShort && "The list stops before its closing tag, so feeds may be missing. Export it again.",
  ];
  return { outlines, warnings: warnings.filter((warning) => typeof warning === "string") };
}

function outlinesIn(parent: XmlElement, folder: string | null): Outline[] {
  return childrenOf(parent).flatMap((element) => {
    const { xmlurl, htmlurl, title, text, type, url } = element.attributes;
    const name = plainLine(title ?? "") || plainLine(text ?? "") || null;
    const address = (xmlurl ?? (/^(rss|atom)$/i.test(type ?? "") ? url : undefined))?.trim();
    if (!address) return outlinesIn(element, folder && name ? `${folder} / ${name}` : (name ?? folder));
    return [{ address, title: name, siteUrl: htmlurl || null, folder }, ...outlinesIn(element, folder)];
  });
}

/** OPML 2.0, with one level of folders, which is all that most feed readers keep. */
export function writeOpml(outlines: readonly Outline[]): string {
  const body = [...groupBy(outlines, ({ folder }) => folder)].flatMap(([folder, feeds]) => {
    const lines = feeds.map(feedLine);
    return folder === null ? lines : [`<outline ${attributes({ text: folder })}>`, ...indented(lines), "</outline>"];
  });
  const parts = ["<head><title>Byway subscriptions</title></head>", "<body>", ...indented(body), "</body>"];
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<opml version="2.0">', ...indented(parts), "</opml>"].join("\n");
}

function feedLine({ address, title, siteUrl }: Outline): string {
  return `<outline ${attributes({ type: "rss", text: title ?? address, title, xmlUrl: address, htmlUrl: siteUrl })}/>`;
}

function attributes(values: Record<string, string | null>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === null ? [] : `${name}="${escapeUTF8(value)}"`))
    .join(" ");
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

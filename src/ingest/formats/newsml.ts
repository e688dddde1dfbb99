import type { DecodedFile, Extent } from "../decoded-file.ts";
import { broken, type RawEntry, type RawRecord } from "../raw-record.ts";
import { wireSource } from "../source.ts";
import { childrenOf, childText, find, htmlOf, localName, textOf, type XmlElement } from "../xml.ts";
import { streamXml } from "../xml-parser.ts";
import { nitfRawRecord } from "./nitf.ts";
import { wireVersion } from "./wire-version.ts";

/** NewsML-G2: one newsItem, or a newsMessage that carries several. */
export async function* readNewsml({ text }: DecodedFile): AsyncGenerator<RawEntry, Extent> {
  const items = streamXml(text, ["newsitem"]);
  let count = 0;
  let next = await items.next();
  for (; !next.done; next = await items.next()) yield newsItem(next.value[0], `item ${++count}`);
  if (next.value.isCutShort) yield broken(`item ${count + 1}`, "cut short", "The NewsML stops before its closing tag.");
  else if (count === 0) yield { kind: "ignored", at: "the file", reason: "not a text item" };
  return "story";
}

function newsItem(item: XmlElement, at: string): RawEntry {
  const [itemMeta, contentMeta] = [find(item, "itemmeta"), find(item, "contentmeta")];
  const names = (name: string) => childrenOf(contentMeta, name).flatMap((concept) => childText(concept, "name") ?? []);
  if (!/^(text|composite)$/.test(codeOf(find(itemMeta, "itemclass")) ?? "text"))
    return { kind: "ignored", at, reason: "not a text item" };
  const body = contentOf(find(item, "contentset"), at);
  const [embargo] = childrenOf(itemMeta, "embargoed");
  const status = codeOf(find(itemMeta, "pubstatus"));
  const position = find(childrenOf(contentMeta, "located")[0], "position");
  return {
    kind: "raw",
    at,
    id: item.attributes.guid,
    version: wireVersion(item.attributes.version, status),
    revised: childText(itemMeta, "versioncreated"),
    source:
      wireSource(item.attributes.guid) ??
      childText(find(itemMeta, "provider"), "name") ??
      codeOf(find(itemMeta, "provider")),
    title: childText(contentMeta, "headline") ?? body.title ?? childText(itemMeta, "title"),
    text: body.text,
    html: body.html,
    excerpt: childrenOf(contentMeta, "description")
      .filter(({ attributes }) => /summary|teaser|abstract/i.test(attributes.role ?? "summary"))
      .map(textOf)[0],
    dateline: childText(contentMeta, "dateline") ?? names("located")[0] ?? body.dateline,
    published:
      childText(itemMeta, "firstcreated") ??
      childText(contentMeta, "contentcreated") ??
      childText(itemMeta, "versioncreated"),
    embargo: textOf(embargo),
    author: childText(contentMeta, "by") ?? (names("creator").join(", ") || body.author),
    categories: names("subject"),
    language: find(contentMeta, "language")?.attributes.tag ?? item.attributes["xml:lang"],
    lat: position?.attributes.latitude,
    lon: position?.attributes.longitude,
    // An empty <embargoed/> holds the item until further notice.
    status: embargo && !textOf(embargo).trim() ? "embargoed" : status,
  };
}

function contentOf(contentSet: XmlElement | undefined, at: string): Partial<RawRecord> {
  const nitf = find(contentSet, "nitf");
  if (nitf) return nitfRawRecord(nitf, at);
  const inline = find(contentSet, "inlinexml");
  if (!inline) return { text: childText(contentSet, "inlinedata") };
  return {
    html: htmlOf(inline, (element) =>
      /^(head|header|h1|footer)$/.test(localName(element)) ? null : localName(element),
    ),
  };
}

/** "usable" from qcode="stat:usable", or from the same concept's URI. */
function codeOf(concept: XmlElement | undefined): string | undefined {
  const { qcode, uri, literal } = concept?.attributes ?? {};
  return (qcode ?? uri ?? literal)?.split(/[:/]/).findLast(Boolean);
}

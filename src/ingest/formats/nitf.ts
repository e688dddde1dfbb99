import type { DecodedFile, Extent } from "../decoded-file.ts";
import { htmlToText } from "../html.ts";
import { broken, type RawEntry, type RawRecord } from "../raw-record.ts";
import { childrenOf, find, findAll, htmlOf, localName, textOf, type XmlElement } from "../xml.ts";
import { streamXml } from "../xml-parser.ts";
import { isCancelled, wireVersion } from "./wire-version.ts";

/** NITF's own blocks. Its paragraphs, lists and tables are HTML's. */
const BLOCK = /^(block|bq|hl[12]|credit|tagline)$/;
const NOT_PROSE = /^(media|note|fn|nitf-table-metadata|alt-code)$/;

export async function* readNitf({ text }: DecodedFile): AsyncGenerator<RawEntry, Extent> {
  let count = 0;
  for await (const [nitf] of streamXml(text, ["nitf"])) {
    const raw = nitfRawRecord(nitf, ++count > 1 ? `item ${count}` : "the file");
    yield raw;
    yield* takedownIn(nitf, raw);
  }
  if (count === 0) yield broken("the file", "cut short", "The NITF document stops before its closing tag.");
  return "story";
}

/** A document can cancel or withhold an earlier one, which it names by its id. */
function* takedownIn(nitf: XmlElement, { at, source, revised }: RawRecord): Generator<RawRecord> {
  const docdata = find(nitf, "docdata")?.attributes ?? {};
  const id = docdata["management-doc-idref"];
  const status = docdata["management-idref-status"] ?? docdata["management-status"];
  if (!id || !(isCancelled(status) || status === "withheld")) return;
  const version = wireVersion(undefined, status);
  yield { kind: "raw", at, id, guid: guidOf(nitf, id), source, version, revised, status };
}

/** An id is unique to the agency that registered it, whatever publication or file carries the document. */
function guidOf(nitf: XmlElement, id: string | undefined): string | undefined {
  const registrar = find(nitf, "doc-id")?.attributes.regsrc;
  return id && `urn:nitf:${registrar ?? find(nitf, "pubdata")?.attributes.name ?? ""}:${id}`;
}

export function nitfRawRecord(nitf: XmlElement, at: string): RawRecord {
  const [head] = childrenOf(nitf, "head");
  const bodyHead = find(nitf, "body.head");
  const attribute = (name: string, key: string) => find(head, name)?.attributes[key];
  const text = (parent: XmlElement | undefined, name: string) => textOf(find(parent, name)).trim() || undefined;
  const meta = new Map(findAll(head, "meta").map(({ attributes }) => [attributes.name, attributes.content]));
  const printDay = ["year", "month", "day_of_month"].map((part) => meta.get(`publication_${part}`));
  const management = attribute("docdata", "management-status");
  const release = attribute("date.release", "norm");
  return {
    kind: "raw",
    at,
    id: attribute("doc-id", "id-string"),
    guid: guidOf(nitf, attribute("doc-id", "id-string")),
    version: wireVersion(undefined, management),
    revised: attribute("date.issue", "norm"),
    url: attribute("pubdata", "ex-ref"),
    source:
      attribute("pubdata", "name") ??
      attribute("doc-id", "regsrc") ??
      attribute("doc.copyright", "holder") ??
      text(bodyHead, "distributor"),
    title: text(bodyHead, "hl1") ?? text(head, "title"),
    // As text it is cleaned once more, since agencies paste escaped embed code into paragraphs.
    text: htmlToText(bodyOf(nitf)),
    excerpt: text(bodyHead, "abstract"),
    dateline: text(bodyHead, "dateline"),
    published:
      attribute("pubdata", "date.publication")?.replace(/T000000$/, "") ??
      attribute("date.issue", "norm") ??
      find(bodyHead, "story.date")?.attributes.norm ??
      (printDay.every(Boolean) ? printDay.join("-") : release),
    embargo: release,
    author: text(bodyHead, "byline"),
    categories: [
      ...(meta.get("online_sections")?.split(";") ?? []),
      ...findAll(head, "classifier")
        .filter(({ attributes }) => attributes.type === "general_descriptor")
        .map(textOf),
      ...findAll(head, "tobject.subject").map(({ attributes }) => attributes["tobject.subject.type"] ?? ""),
    ],
    language: nitf.attributes.baselang ?? nitf.attributes["xml:lang"],
    image: findAll(nitf, "media-reference").find(({ attributes }) => attributes["mime-type"]?.startsWith("image"))
      ?.attributes.source,
    status: management === "embargoed" && release ? undefined : management,
  };
}

/** The New York Times corpus repeats its lead paragraph in the full text, and marks the copy with "LEAD:". */
function bodyOf(nitf: XmlElement): string {
  const fullText = findAll(nitf, "block").filter(({ attributes }) => attributes.class === "full_text");
  const parts = fullText.length > 0 ? fullText : findAll(nitf, "body.content");
  const rename = (element: XmlElement) => {
    const name = localName(element);
    if (NOT_PROSE.test(name) || (name === "p" && fullText.length > 0 && isLeadCopy(element))) return null;
    return BLOCK.test(name) ? "div" : name.replaceAll(".", "-");
  };
  const isLeadCopy = (paragraph: XmlElement) =>
    childrenOf(fullText[0], "p").length > 1 && textOf(paragraph).startsWith("LEAD:");
  return parts.map((part) => htmlOf(part, rename)).join("<hr>");
}

import { LIMITS, tooDeep } from "../limits.ts";
import { isObject, type Json, objectsIn, stringOf, valueAt } from "../values.ts";
import { withoutGatedBlocks } from "./ghost-gates.ts";
import { markdownToHtml } from "./markdown-body.ts";

const MARKUP_SECTION = 1;
const LIST_SECTION = 3;
const CARD_SECTION = 10;

/** A post's body as HTML, from whichever of its five forms the export has. */
export function ghostHtml(post: Json): string {
  const html = stringOf(post.html);
  if (html) return withoutGatedBlocks(html);
  if (post.lexical) return lexicalHtml(valueAt(parsed(post.lexical), "root"), 0);
  if (post.mobiledoc) return mobiledocHtml(parsed(post.mobiledoc));
  return markdownToHtml(stringOf(post.markdown) ?? "") || escapeText(post.plaintext);
}

function parsed(value: unknown): unknown {
  return typeof value === "string" ? JSON.parse(value) : value;
}

function lexicalHtml(node: unknown, depth: number): string {
  if (depth > LIMITS.nesting) throw tooDeep("The Lexical body");
  if (!isObject(node)) return "";
  const type = String(node.type);
  if (type === "linebreak") return "<br>";
  if (type.endsWith("text")) return escapeText(node.text);
  if (!Array.isArray(node.children)) return cardHtml(type, node);
  const inner = objectsIn(node.children).map((child) => lexicalHtml(child, depth + 1));
  return type.endsWith("link") ? inner.join("") : `<div>${inner.join("")}</div>`;
}

/** Mobiledoc 0.3: a marker is [isAtom, opened, closed, text or the atom's index]. */
function mobiledocHtml(document: unknown): string {
  const list = (value: unknown): unknown[][] => (Array.isArray(value) ? value.filter(Array.isArray) : []);
  const paragraph = (markers: unknown) =>
    `<p>${list(markers)
      .map(([isAtom, , , text]) => (isAtom ? "<br>" : escapeText(text)))
      .join("")}</p>`;
  const cards = list(valueAt(document, "cards"));
  return list(valueAt(document, "sections"))
    .map(([type, index, content]) => {
      if (type === MARKUP_SECTION) return paragraph(content);
      if (type === LIST_SECTION) return list(content).map(paragraph).join("");
      const [name, payload] = (type === CARD_SECTION && cards[Number(index)]) || [];
      return isObject(payload) ? cardHtml(String(name), payload) : "";
    })
    .join("");
}

/** Only cards that hold prose for the web count. Email cards, embeds and buttons do not. */
function cardHtml(name: string, card: Json): string {
  if (valueAt(card, "visibility.web.nonMember") === false || valueAt(card, "visibility.showOnWeb") === false) return "";
  if (name.endsWith("markdown")) return markdownToHtml(stringOf(card.markdown) ?? "");
  const parts = { html: [card.html], callout: [card.calloutText], toggle: [card.heading, card.content] };
  const prose = new Map(Object.entries(parts)).get(name) ?? [];
  return prose.map((part) => `<div>${stringOf(part) ?? ""}</div>`).join("");
}

function escapeText(text: unknown): string {
  return typeof text === "string" ? text.replaceAll("&", "&amp;").replaceAll("<", "&lt;") : "";
}

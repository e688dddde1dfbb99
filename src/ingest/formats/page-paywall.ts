import type { Element } from "../dom.ts";
import { type Json, objectsIn, stringsIn } from "../values.ts";

const FALSE = /^\s*(false|no|0|(https?:\/\/schema\.org\/|schema:)False)\s*$/i;
/** These may cost money too, but are not the page's text. */
const NOT_THE_WORK = /Event\b|Festival|Place\b|Attraction|Museum|Organization|Business|WebSite|Periodical|Newspaper\b/;

/** Whether any of the page's schema.org nodes, in JSON-LD, microdata or RDFa, says that its text is not free. */
export function showsPaywalledText(page: Element, nodes: Json[]): boolean {
  const marks = page.querySelectorAll('[itemprop~="isAccessibleForFree"], [property$="isAccessibleForFree"]');
  return nodes.some((node) => isLockedNode(page, node)) || marks.some(isLockingMark);
}

/** A node may name its locked part. If that part was not served, the rest is free. */
function isLockedNode(page: Element, node: Json): boolean {
  const isLocked = ({ isAccessibleForFree }: Json) => stringsIn(isAccessibleForFree).some((value) => FALSE.test(value));
  const parts = objectsIn(node.hasPart);
  const hasLockedPart = parts.some((part) => isLocked(part) && part.cssSelector);
  if (NOT_THE_WORK.test(String(node["@type"])) || !(isLocked(node) || hasLockedPart)) return false;
  const selectors = parts.flatMap((part) => stringsIn(part.cssSelector));
  return (
    selectors.length === 0 ||
    selectors.some((selector) => !/^[.#][a-z][\w-]*$/i.test(selector) || page.querySelector(selector))
  );
}

function isLockingMark(mark: Element): boolean {
  const value = mark.getAttribute("content") ?? mark.getAttribute("href") ?? mark.textContent ?? "";
  return FALSE.test(value) && !NOT_THE_WORK.test(mark.closest("[itemtype]")?.getAttribute("itemtype") ?? "");
}

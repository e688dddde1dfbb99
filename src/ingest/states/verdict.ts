import { LRUCache } from "lru-cache";
import { readDate } from "../dates.ts";
import type { Meaning, Restriction } from "./names.ts";
import { kindsOfWords, LONGEST_TERM, type WordKind } from "./vocabulary.ts";
import { isNo, isPlaceholder, isYes } from "./yes-no.ts";

/** What one value says of its story. `starts` and `ends` are dates, and `silent` says nothing either way. */
export type Verdict = "public" | Restriction | "starts" | "ends" | "silent" | "unknown";

export interface VerdictText {
  verdict: Verdict;
  /** How surely the word is about publishing: "review" is weak, and "draft" is strong. */
  weight: "none" | "weak" | "strong";
}

const HIDING: [WordKind, Restriction][] = [
  ["draft", "draft"],
  ["withdrawn", "withdrawn"],
  ["scheduled", "scheduled"],
  ["password", "password"],
  ["private", "private"],
  ["disabled", "private"],
  ["unfinished", "draft"],
  ["paid", "paid"],
  ["members", "paid"],
  ["audience", "paid"],
];
const STRONG: WordKind[] = ["draft", "withdrawn", "scheduled", "password", "private", "paid"];
const OPEN: WordKind[] = ["live", "shown", "free"];
/** Words such as "live" that describe a broadcast or an edition as often as a publication state. */
const ALSO_ORDINARY = /^\W*(live|online|en ligne|offline|plus|public|future|hold|secret|internal)\W*$/i;

const known = new LRUCache<string, VerdictText>({ max: 10_000 });

export function isRestriction(verdict: Verdict): verdict is Restriction {
  return HIDING.some(([, restriction]) => restriction === verdict);
}

/** What a value means in a field of this name. */
export function verdictOf({ role, strength, isUntil }: Meaning, value: string): Verdict {
  if (role === "status" || role === "access") return verdictOfWord({ role, strength }, value);
  const isOpen = role === "live" || role === "free";
  if (isPlaceholder(value) || isNever(value)) return "silent";
  if (isYes(value)) return isOpen ? "public" : role === "expires" ? "withdrawn" : role;
  if (isNo(value)) return role === "live" ? "draft" : role === "free" ? "paid" : "silent";
  if (/\d/.test(value) && role !== "password" && (readDate(value, "dmy") ?? readDate(value, "mdy"))) {
    if (role === "expires" || (isOpen && isUntil)) return "ends";
    if (isOpen || isUntil || role === "scheduled") return "starts";
    if (strength === "certain" || role === "withdrawn" || role === "private") return role;
    return role === "paid" ? "unknown" : "silent";
  }
  // A count of published versions.
  if (role === "live" && /^[1-9]\d{0,2}$/.test(value)) return "public";
  if (strength === "certain" && !isOpen && role !== "expires") {
    return role === "paid" && wordingOf(value).verdict === "public" ? "silent" : role;
  }
  return /^(never|none)$/i.test(value) && !isOpen ? "silent" : wordingOf(value).verdict;
}

function verdictOfWord({ role, strength }: Meaning, value: string): Verdict {
  // Only a clearly named column takes yes or no, since "ON" may be Ontario. Digits may be numbered states.
  const isNamed = strength === "certain" || strength === "clear";
  if (isNamed && isYes(value) && !/\d/.test(value)) return "public";
  if (isNamed && isNo(value) && (role === "status" || !/\d/.test(value)))
    return role === "status" ? "draft" : "private";
  // "Access date", or a scraper's "status_code".
  if (strength !== "certain" && strength !== "none" && /^\d{3}|^\d\d?[-/.]\d\d?[-/.]\d/.test(value)) return "silent";
  // On a board of tasks, "Open" is not done.
  if (role === "status" && /^open$/i.test(value)) return "unknown";
  return strength !== "certain" && isPlaceholder(value) ? "silent" : wordingOf(value).verdict;
}

/** Databases write "never" as the year 0, 1 or 1970. */
function isNever(value: string): boolean {
  return /^(000[01]|1970)-0[01]-0[01]/.test(value);
}

/** What a value says by its own words, as "Members only" and "Nicht veröffentlicht" do. */
export function wordingOf(value: string): VerdictText {
  if (value.length > LONGEST_TERM) return { verdict: "unknown", weight: "none" };
  const wording = known.get(value) ?? readWords(value);
  known.set(value, wording);
  return wording;
}

function readWords(value: string): VerdictText {
  const kinds = kindsOfWords(value);
  const has = (...wanted: WordKind[]) => wanted.some((kind) => kinds.includes(kind));
  const isAll = (...wanted: WordKind[]) => kinds.length > 0 && kinds.every((kind) => kind && wanted.includes(kind));
  const verdict = ((): Verdict => {
    if (has("not") && has(...OPEN)) return has("free") ? "paid" : "draft";
    if (has("not") && isAll("not", "paid", "access")) return kinds.length > 1 ? "public" : "unknown";
    if (has("not") && has(...STRONG)) return "unknown";
    const hiding = HIDING.find(([kind]) => has(kind))?.[1];
    if (hiding) return hiding;
    // "To publish" is not yet published, while "Open to all" is open.
    return isAll(...OPEN) || (has("free") && isAll(...OPEN, "access", "filler")) ? "public" : "unknown";
  })();
  // "Draft (second pass)" is a draft in any field, and "Draft beer" is not.
  const isPlain = !kindsOfWords(value.split(/[(:,–—]| - /)[0]).some((kind) => kind === null || kind === "other");
  if (!isPlain || verdict === "unknown") return { verdict, weight: "none" };
  const isStrong = has(...STRONG, "live", "members");
  return { verdict, weight: isStrong && !ALSO_ORDINARY.test(value) ? "strong" : "weak" };
}

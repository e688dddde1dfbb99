import { LRUCache } from "lru-cache";
import { squeezeName } from "../fields.ts";
import { kindsOfWords, LONGEST_TERM, type WordKind } from "./vocabulary.ts";

/** What a field tells. `status` and `access` hold a word; the others a yes, a no or a date. */
export type ColumnRole = "status" | "access" | "live" | "free" | Restriction | "expires";
export type Restriction = "draft" | "scheduled" | "private" | "password" | "withdrawn" | "paid";

export interface Meaning {
  role: ColumnRole;
  /**
   * How surely the name tells of publication.
   * - `certain`: a documented name, or the user's answer. A value that is not known to be public hides the story.
   * - `clear`: "Article status". An unknown value is asked about.
   * - `likely`: "State". An unknown value is asked about if other values are states.
   * - `faint`: "Client approved". Only asks, and never hides.
   * - `none`: "Column 7". Only its values can raise a question.
   * - `foreign`: "Video status". Only a value such as "Draft" can.
   */
  strength: "certain" | "clear" | "likely" | "faint" | "none" | "foreign";
  /** "Hidden until", "Live until": a date says when this ends. */
  isUntil?: boolean;
}

const DOCUMENTED: [ColumnRole, string][] = [
  ["status", "status poststatus pubstatus publishstatus publicationstatus"],
  ["access", "access visibility"],
  ["scheduled", "embargo embargoed embargountil"],
  ["draft", "draft isdraft"],
  ["private", "private isprivate hidden unlisted"],
  ["password", "password postpassword passwordprotected"],
  ["paid", "paid ispaid paywall paywalled premium ispremium membersonly subscribersonly"],
];

/** Where a name has several of these words, the first here decides: "Hide behind paywall" is about the paywall. */
const FLAGS: [WordKind, ColumnRole][] = [
  ["expires", "expires"],
  ["scheduled", "scheduled"],
  ["password", "password"],
  ["paid", "paid"],
  ["members", "paid"],
  ["draft", "draft"],
  ["withdrawn", "withdrawn"],
  ["private", "private"],
  ["free", "free"],
  ["live", "live"],
  ["disabled", "private"],
  ["shown", "live"],
];
const OPPOSITES: Partial<Record<ColumnRole, ColumnRole>> = { live: "draft", free: "paid", paid: "free" };
const NAMELESS: Meaning = { role: "status", strength: "none" };

/** A theme's switch for a part of the page, such as "hide_date", and not "Hide from site". */
const SWITCH = /(^|\.)(hide|show|display)[\s_-]*(?!n\b|ed\b|on|in\b|from|until|post|article|story|page)\p{L}/iu;
const AWAITING = /^(is[\s_]?)?pending|^(in|under|needs|awaiting)[\s_-]?(review|approval|progress)/i;

const known = new LRUCache<string, { meaning: Meaning | null }>({ max: 10_000 });

/** What a field's name, or its path in a record, says. Null if it is about something else, as "Comments enabled" is. */
export function meaningOf(name: string): Meaning | null {
  const cached = known.get(name) ?? { meaning: name.length > LONGEST_TERM ? NAMELESS : readName(name) };
  known.set(name, cached);
  return cached.meaning;
}

export function isStateName(name: string): boolean {
  return !["none", "foreign"].includes(meaningOf(name)?.strength ?? "none");
}

export function documentedRole(name: string): ColumnRole | undefined {
  const squeezed = squeezeName(name);
  return DOCUMENTED.find(([, names]) => names.split(" ").includes(squeezed))?.[0];
}

function readName(name: string): Meaning | null {
  const documented = documentedRole(name);
  if (documented) return { role: documented, strength: "certain" };
  // Contentful keeps a value for each locale, and people explain a column in brackets.
  const bare = name.replace(/\.[a-z]{2}-[A-Z]{2}$|(?<=\S)\s*\([^()]*\)\s*$/, "");
  const meaning = readWords(bare);
  return meaning === NAMELESS && bare !== name ? readWords(name) : meaning;
}

function readWords(name: string): Meaning | null {
  const kinds = kindsOfWords(name);
  if (SWITCH.test(name) && !kinds.includes("paid")) return null;
  if (kinds.includes("other")) return name.includes(".") ? null : ofSomethingElse(kinds);
  if (AWAITING.test(name)) return { role: "draft", strength: "faint" };
  const flag = flagOf(kinds);
  return (kinds.includes(null) ? partlyKnown(kinds, flag) : whollyKnown(kinds, flag)) ?? NAMELESS;
}

/**
 * For a name about something other than the story, such as "Newsletter status" or "Print only". It may still matter, so
 * it gets a weak meaning.
 */
function ofSomethingElse(kinds: (WordKind | null)[]): Meaning | null {
  if (kinds.length === 2 && kinds.includes("only")) return { role: "private", strength: "faint" };
  return kinds.includes("status") ? { role: "status", strength: "foreign" } : null;
}

function flagOf(kinds: (WordKind | null)[]): Omit<Meaning, "strength"> | undefined {
  const stated = FLAGS.find(([kind]) => kinds.includes(kind))?.[1];
  const role = stated && kinds.includes("not") ? (OPPOSITES[stated] ?? "live") : stated;
  return role && { role, isUntil: kinds.includes("until") };
}

function whollyKnown(kinds: (WordKind | null)[], flag: Omit<Meaning, "strength"> | undefined): Meaning | undefined {
  const has = (...wanted: WordKind[]) => wanted.some((kind) => kinds.includes(kind));
  // "Ready to publish" and "Approved" are steps on the way, and "Release date" may be a film's.
  if (has("cleared")) return { role: "live", strength: "faint", isUntil: has("until") };
  if (flag?.role === "live" && !has("live") && kinds.at(-1) !== "shown") return { ...flag, strength: "faint" };
  // "Subscribers" may count them.
  if (flag && has("members") && !has("only", "paid", "filler", "subject")) return { ...flag, strength: "faint" };
  if (flag) {
    // "Published in" may hold a newspaper's name.
    const mayHoldOther = has("members", "shown", "free") || (has("live") && kinds.at(-1) !== "live");
    return { ...flag, strength: mayHoldOther && !has("only", "status", "stage") ? "likely" : "clear" };
  }
  if (has("access", "audience") && has("only")) return { role: "paid", strength: "clear" };
  if (has("access", "audience")) return { role: "access", strength: has("access") ? "clear" : "likely" };
  if (has("status") || (has("stage") && has("subject", "publication"))) return { role: "status", strength: "clear" };
  if (has("stage")) return { role: "status", strength: "likely" };
  return has("publication", "web") ? { role: "live", strength: "faint" } : undefined;
}

/** A word before an unknown one describes that one: "Public transport" and "Draft pick" say nothing of the story. */
function partlyKnown(kinds: (WordKind | null)[], flag: Omit<Meaning, "strength"> | undefined): Meaning | undefined {
  if (kinds.includes("cleared")) return { role: "live", strength: "faint" };
  const isTelling = (kind: WordKind | null) =>
    kind !== "shown" && kind !== "disabled" && FLAGS.some(([flagged]) => flagged === kind);
  const tells = kinds.some(
    (kind, at) => isTelling(kind) && (kinds[at + 1] !== null || kind === "scheduled" || kind === "paid"),
  );
  return flag && tells ? { ...flag, strength: "faint" } : undefined;
}

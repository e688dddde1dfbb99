import type { Policy } from "../policy.ts";
import type { QuotableText } from "../quotable-text.ts";
import { overlap, type Subject } from "../subjects.ts";
import { isWhere } from "./usual-topics.ts";

const MOST_SUBJECTS = 2;
/**
 * To be a story's subject, a phrase needs at least `uses` in the opening, and may occur in at most `spread` of the
 * corpus (a president is only background in most stories). A single word is more often wordplay or a fragment, so it
 * needs more.
 */
const NEEDED = {
  phrase: { uses: 3, spread: 0.03 },
  name: { uses: 4, spread: 0.03 },
  noun: { uses: 6, spread: 0.01 },
};

/** What a story can be said to be about, besides its places. Often nothing is sure enough. */
export function sureSubjects(quotable: QuotableText, policy: Policy, placeTerms: ReadonlySet<number>): Subject[] {
  const { meta, collection } = quotable.story;
  const subjects = quotable.subjects().filter((subject) => !isWhere(subject, placeTerms));
  const sure: Subject[] = [];
  // Stop at the first uncertain subject, since those after it are side issues.
  for (const subject of subjects.slice(0, MOST_SUBJECTS)) {
    if (!isSure(subject) || !policy.mayPrint(subject.text, collection.model.language)) break;
    // In English, a word whose article is unknown is seldom used on its own.
    if (collection.model.language === "en" && subject.article === "unknown" && !subject.text.includes(" ")) break;
    if (!isNamedWhole(subject, meta.title, subjects) || sure.some((other) => overlap(subject, other))) break;
    sure.push(subject);
  }
  return sure;
}

function isSure({ text, kind, role, inHeadline, count, spread }: Subject): boolean {
  const needed = NEEDED[text.includes(" ") ? "phrase" : kind === "noun" ? "noun" : "name"];
  return role === "central" && inHeadline && count >= needed.uses && spread <= needed.spread;
}

/** Whether the headline has this very name, and not a relative's surname or a longer name with it inside. */
function isNamedWhole(subject: Subject, headline: string, others: Subject[]): boolean {
  const { text, kind, short } = subject;
  if (kind === "noun") return true;
  const words = headline.split(/[’']s\b|[^\p{L}\p{N}-]+/u).filter(Boolean);
  if (!text.includes(" ")) {
    const at = words.indexOf(text);
    const isAcronym = text === text.toUpperCase();
    return at >= 0 && (isAcronym || ![words[at - 1], words[at + 1]].some((word = "") => /^\p{Lu}/u.test(word)));
  }
  const lastWordOf = (phrase: Subject) => phrase.text.split(" ").at(-1) ?? "";
  if (!words.includes(lastWordOf(subject)))
    return kind !== "person" && short === short?.toUpperCase() && words.includes(short ?? "");
  const isKin = (other: Subject) =>
    other !== subject && other.text.includes(" ") && lastWordOf(other) === lastWordOf(subject);
  return headline.includes(text) || !others.some(isKin);
}

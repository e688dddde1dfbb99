import type { Policy } from "../policy.ts";
import type { QuotableText } from "../quotable-text.ts";
import { overlap, type Subject } from "../subjects.ts";
import { isWhere } from "./usual-topics.ts";

const MOST_SUBJECTS = 2;
const LONGEST_PERSON = 3;
/**
 * To be a story's subject, a phrase needs at least `uses` in the opening, and may occur in at most `spread` of the
 * corpus (a president is only background in most stories). A name of one word is more often wordplay or a
 * fragment, so it needs more.
 */
const NEEDED = {
  phrase: { uses: 3, spread: 0.03 },
  name: { uses: 4, spread: 0.03 },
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
  // A noun by itself is too often a clipped name, or says nothing.
  if (kind === "noun" && !text.includes(" ")) return false;
  const needed = NEEDED[text.includes(" ") ? "phrase" : "name"];
  return role === "central" && inHeadline && count >= needed.uses && spread <= needed.spread;
}

/** Whether the headline has this very name, and not a relative's surname or a longer name with it inside. */
function isNamedWhole(subject: Subject, headline: string, others: Subject[]): boolean {
  const { text, kind, short } = subject;
  if (kind === "noun") return true;
  // A headline on "Hoy's ride" is about the ride.
  if (["’", "'"].some((mark) => headline.includes(`${text.split(" ").at(-1)}${mark}`))) return false;
  if (followsOtherSubject(text, headline)) return false;
  if (kind !== "person" && continuesName(text, headline)) return false;
  // More words than this are often two people's names run together.
  if (kind === "person" && text.split(" ").length > LONGEST_PERSON && !headline.includes(text)) return false;
  const words = headline.split(/[’']s\b|[^\p{L}\p{N}-]+/u).filter(Boolean);
  if (!text.includes(" ")) {
    const at = words.indexOf(text);
    const isAcronym = text === text.toUpperCase();
    return at >= 0 && (isAcronym || ![words[at - 1], words[at + 1]].some((word = "") => /^\p{Lu}/u.test(word)));
  }
  const lastWordOf = (phrase: Subject) => phrase.text.split(" ").at(-1) ?? "";
  // "The Tate" is not the man it was named after.
  if (kind === "person" && words[words.indexOf(lastWordOf(subject)) - 1]?.toLowerCase() === "the") return false;
  if (!words.includes(lastWordOf(subject)))
    return kind !== "person" && short === short?.toUpperCase() && words.includes(short ?? "");
  const isKin = (other: Subject) =>
    other !== subject && other.text.includes(" ") && lastWordOf(other) === lastWordOf(subject);
  return headline.includes(text) || !others.some(isKin);
}

/** In "Title review – Ann Lee shines", the part before the dash is the subject, unless it is a quotation. */
function followsOtherSubject(name: string, headline: string): boolean {
  const [first, ...rest] = headline.split(/ [–—-] /);
  return rest.length > 0 && !/^['"‘“„«]/.test(first) && !name.split(" ").some((word) => first.includes(word));
}

/** Whether a capitalised word comes straight before the name, which may then be the end of a title. */
function continuesName(name: string, headline: string): boolean {
  const at = headline.toLowerCase().indexOf(name.toLowerCase());
  return at > 0 && /(?<!\S)\p{Lu}[\p{L}’']* $/u.test(headline.slice(0, at));
}

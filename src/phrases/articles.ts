import type { PhraseContext } from "./context.ts";
import type { Phrase } from "./phrase.ts";
import { continues, type Run, type Word } from "./words.ts";

const CLEAR_SHARE = 0.66;

/** What an English phrase takes after "More on", going by how the story uses it. */
export function englishArticle(
  { words, dictionary }: PhraseContext,
  runs: readonly Run[],
  kind: Phrase["kind"],
): Phrase["article"] {
  const { start, end } = runs[0];
  if (kind === "noun" && isPlural(words[end - 1])) return "none";
  const determiners = runs.filter((run) => isHead(words, run)).map((run) => determinerOf(words, run, kind));
  const [bare, definite] = ["none", "the"].map((wanted) => determiners.filter((found) => found === wanted).length);
  // A name that takes "the" mostly ends in an ordinary word or is an acronym, or else the story shows it.
  const { text: last } = words[end - 1];
  const isPlainName =
    kind === "place" ? end - start === 1 : kind === "name" && /\p{Ll}/u.test(last) && !dictionary(last).isCommon;
  if (
    isPlainName &&
    !runs.some((run) => words[run.start - 1]?.lower === "the" && (kind === "name" || isHead(words, run)))
  )
    return "none";
  if (kind !== "noun") return bare === definite ? "unknown" : bare > definite ? "none" : "definite";
  const isOneWord = end - start === 1;
  if (bare >= Math.max(isOneWord ? 2 : 1, CLEAR_SHARE * determiners.length)) return "none";
  // "The election" would say that two stories are about the same one, where "the labour market" does not.
  return !isOneWord && definite >= Math.max(2, CLEAR_SHARE * determiners.length) ? "definite" : "unknown";
}

export function isPlural({ lower, base }: Word): boolean {
  return (lower.endsWith("s") && !base.endsWith("s")) || /sses$/.test(lower);
}

/** In "the football league", the article is another noun's. */
function isHead(words: readonly Word[], { end }: Run): boolean {
  return !continues(words, end) || words[end].isStopWord || !/^(?:NOUN|PROPN|ADJ|NUM)$/.test(words[end].tag ?? "");
}

function determinerOf(words: readonly Word[], { start }: Run, kind: Phrase["kind"]): "the" | "other" | "none" {
  // A subhead or a caption drops its articles.
  if (!words[start].follows) return kind === "noun" ? "other" : "none";
  const { lower, tag, isPossessive } = words[start - 1];
  if (lower === "the") return "the";
  if (isPossessive || /^(?:DET|PRON|NUM|CCONJ)$/.test(tag ?? "")) return "other";
  if (/^(?:ADP|VERB|AUX|SCONJ|PART|ADV)$/.test(tag ?? "") && words[start - 2]?.tag !== "DET") return "none";
  // "The carmaker Fiat" is still "Fiat", and "a costly war" is not "war".
  return kind !== "noun" && tag === "NOUN" ? "none" : "other";
}

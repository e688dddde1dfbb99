import type { Phrase } from "../text/phrases.ts";
import { stopWords } from "../text/stopwords.ts";
import { DETERMINERS, isPlural, setOf, startsOf, type Use, usesOf } from "../text/usage.ts";
import type { Reading } from "./reading.ts";

/** Only a noun such as "rice" follows these with no article. After "to" or "will", the same word is a verb. */
const BEFORE_MASS_NOUN = setOf(
  "of for with without in on from about into over against some more less much and or than",
);
/** Endings whose plural cannot be guessed. */
const IRREGULAR = /(?:[of]|fe|[iu]s|um|man|child|person|fish|sheep|deer|craft|foot|tooth|[mlg]o[ou]se|ox)$/;

/** English wants "about oil", "about trains" or "about the tsunami". The stories show which. */
export function afterAbout({ text, isName }: Pick<Phrase, "text" | "isName">, readings: Reading[]): string {
  if (readings[0].story.collection.model.language !== "en") return text;
  if (!isName && isPlural(text)) return text;
  const usage = readings.map((reading) => reading.text).join("\n");
  const uses = usesOf(text, usage);
  if (isName)
    return uses.filter((use) => use.before === "the" && isHead(use)).length > uses.length / 2 ? `the ${text}` : text;

  const plural = `${text.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=ss|x|[cs]h)$/, "e")}s`;
  // The plural often opens the headline, with a capital.
  const plurals = startsOf(plural.toLowerCase(), usage.toLowerCase()).length;
  if (plurals > uses.length / 4) return plural;
  const asHead = uses.filter(isHead);
  const determined = asHead.filter(({ before, beforeThat }) => DETERMINERS.has(before) || DETERMINERS.has(beforeThat));
  const bare = asHead.filter(({ before }) => before === "" || BEFORE_MASS_NOUN.has(before));
  if (bare.length > 0 && bare.length >= determined.length) return text;
  // Stories that each have "a hospital" are about hospitals.
  const isOneEach = readings.length > 1 && asHead.some(({ before }) => before === "a" || before === "an");
  if (plurals > 0 || (isOneEach && !IRREGULAR.test(text))) return plural;
  return determined.length > 0 || (text.includes(" ") && !text.endsWith("ing")) ? `the ${text}` : text;
}

/** In "the football league", the article is another noun's. */
function isHead({ after }: Use): boolean {
  return after === "" || stopWords("en").has(after) || after.endsWith("ed");
}

import type { PhraseContext } from "./context.ts";
import { type Run, textOf } from "./words.ts";

const MOST_WORDS = 4;

export interface PersonMention extends Run {
  isPerson: boolean;
}

/** "Nancy Pelosi" out of "House Speaker Nancy Pelosi". `alone` has the words that the story uses as a name by themselves. */
export function withoutTitle(context: PhraseContext, run: Run, alone: ReadonlySet<string>): PersonMention {
  const { words, language, grammar, dictionary } = context;
  const { start, end } = run;
  const last = words[end - 1].text;
  const whole = dictionary(textOf(words, run));
  if (whole.place || whole.isProper || dictionary(last).isTitle || /^\d/.test(last)) return { ...run, isPerson: false };
  const endsInSurname = alone.has(last) || language !== "en" || !dictionary(last).isCommon;

  for (let at = end - 2; at >= start; at--) {
    const hasName = isGivenName(context, at + 1) || (endsInSurname && end - at <= 3 && words[at + 1].isCapitalised);
    if (hasName && isTitle(context, at) && !grammar.beforeOffice?.test(words[at].lower))
      return { start: at + 1, end, isPerson: true };
  }
  // With no title, what stands before a given name is cut only if it is likely to describe the person.
  const lastStart = grammar.capitalisesNouns || alone.has(last) ? end - 2 : Math.min(start, end - 2);
  for (let at = Math.max(start, end - MOST_WORDS); at <= lastStart; at++) {
    if (isGivenName(context, at) && (endsInSurname || end - at === 2)) return { start: at, end, isPerson: true };
  }
  // The title of "Sen. Sanders" or "Mr Blair" is outside the run.
  const before = words[start - 1];
  const followsTitle =
    before?.isCapitalised && before.sentence === words[start].sentence && isTitle(context, start - 1);
  return { ...run, isPerson: followsTitle === true && end - start < MOST_WORDS };
}

/** After a given name it is a surname: "Martin Luther King". */
function isTitle({ words, dictionary }: PhraseContext, at: number): boolean {
  return dictionary(words[at].text).isTitle && !(words[at].follows && dictionary(words[at - 1].text).isGivenName);
}

function isGivenName({ words, dictionary }: PhraseContext, at: number): boolean {
  const entry = dictionary(words[at].text);
  return entry.isGivenName && !entry.place?.isCountry;
}

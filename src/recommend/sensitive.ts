import type { Bag } from "../core/bags.ts";
import { isAmong } from "../math/hash.ts";
import { groupBy } from "../math/tally.ts";
import { countOf } from "../similarity/vocabulary.ts";
import type { Collection } from "./corpus/collection.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";

/** Narrow on purpose: suicide, abuse and violent death. An entry of several words needs all of them, in any order. */
const DEFAULT_WORDS: Record<string, string> = {
  en: `suicide, self harm, murder, homicide, manslaughter, massacre, beheaded, lynched, shot dead, shot killed,
    fatal shooting, mass shooting, school shooting, gunman, gunmen, shooting killed, shooting victims, shooting death,
    police killed, police shooting, soldiers killed, killed wounded, ambush killed, raid killed, stabbed death,
    fatally stabbed, beaten death, bomb killed, blast killed, attack killed, rape, rapist, molest, incest, paedophile,
    pedophile, sexual abuse, sex abuse, child abuse, domestic abuse, domestic violence, sexual assault, sex trafficking,
    sexual harassment, sexual misconduct, groped`,
  de: `Suizid, Selbstmord, Mord, ermordet, Totschlag, Massaker, Amoklauf, erschossen, erstochen, Anschlag getötet,
    Vergewaltigung, vergewaltigt, sexueller Missbrauch, Kindesmissbrauch, häusliche Gewalt`,
  fr: `suicide, meurtre, homicide, assassinat, assassiné, massacre, fusillade, attentat morts, attaque tués,
    inceste, pédophile, violeur, viol victime, abus sexuels, agression sexuelle, violences conjugales`,
  es: `suicidio, asesinato, asesinado, homicidio, feminicidio, masacre, tiroteo, atentado muertos, violador,
    pederasta, abuso sexual, agresión sexual, maltrato infantil`,
  id: "bunuh diri, pembunuhan, pembantaian, tewas ditembak, pemerkosaan, pencabulan, kekerasan seksual, KDRT",
  ja: "自殺, 殺人, 殺害, 虐殺, 射殺, 刺殺, 虐待, 強姦",
  zh: "自杀, 自殺, 谋杀, 謀殺, 杀害, 殺害, 屠杀, 强奸, 性侵, 虐待",
};

/** Where the headline does not say so, this many mentions and this share of the terms put a subject at the centre. */
const FEWEST_MENTIONS = 3;
const CENTRAL_SHARE = 0.015;

export function defaultSensitiveWords(language: string): string[] {
  return DEFAULT_WORDS[language]?.split(/,\s+/) ?? [];
}

/**
 * The terms that a story must have. Stop words and numbers are not terms, so "turn a corner" is "turn" and "corner".
 * A phrase that comes down to one term gives null: "took her own life" must not mark every story about life.
 */
export function sensitiveEntry(words: string, collection: Collection): Bag | null {
  const bag = collection.bagOfLine(words);
  const kept = bag.counts.reduce((sum, count) => sum + count, 0);
  return kept >= (words.includes(" ") ? 2 : 1) ? bag : null;
}

/** Gives a test of whether a story is centred on one of the entries, and does not just mention it. */
export function centredOn(entries: readonly Bag[]): (story: IndexedStory) => boolean {
  const byRarest = groupBy(entries, ({ terms }) => terms[terms.length - 1]);
  const isRarest = isAmong(Uint32Array.from(byRarest.keys()));

  /** Entries of several words overlap ("shot dead", "shot killed"), so only the strongest of those counts. */
  function countMentions(bag: Bag): number {
    let mentions = 0;
    let strongestPair = 0;
    for (let at = 0; at < bag.terms.length; at++) {
      if (!isRarest(bag.terms[at])) continue;
      for (const { terms } of byRarest.get(bag.terms[at]) ?? []) {
        const count = terms.reduce((least, term) => Math.min(least, countOf(bag, term)), bag.counts[at]);
        if (terms.length === 1) mentions += count;
        else strongestPair = Math.max(strongestPair, count);
      }
    }
    return mentions + strongestPair;
  }

  return (story) => {
    const { bag } = story;
    const mentions = countMentions(bag);
    if (mentions === 0) return false;
    const length = () => bag.counts.reduce((sum, count) => sum + count, 0);
    return (mentions >= FEWEST_MENTIONS && mentions >= CENTRAL_SHARE * length()) || countMentions(story.headline) > 0;
  };
}

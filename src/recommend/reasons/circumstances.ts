import type { StoryMetadata } from "../../core/story.ts";
import { DAY_MS } from "../../core/time.ts";
import { increment, largestFirst } from "../../math/tally.ts";
import type { Phrase } from "../../phrases/phrase.ts";
import type { IndexedStory } from "../corpus/indexed-story.ts";
import type { QuotableText } from "../quotable-text.ts";
import type { TimeGap } from "./reason.ts";

const DAYS_IN = { week: 7, month: 30.44, year: 365.25 };
/** A story is set in a country that has this share of its mentions of places. */
const COUNTRY_SHARE = 2 / 3;
const LEAD_SENTENCES = 2;
const OPINION = /^(?:opini(?:ons?|ón)?|comment(?:ary|isfree)?|op-?eds?|editorials?|kommentare?|meinung|tribunes?)$/i;
/** What publishing systems file a story under when nobody chose a section. */
const NO_SECTION =
  /^(?:uncategori[sz]ed|general|allgemein|non classé|sin categoría|tak berkategori|featured|news|home)$/i;

/** Nothing for less than two weeks, which tells a reader little. */
export function gapBetween(source: StoryMetadata, pick: StoryMetadata): TimeGap | undefined {
  // A bare year or month is too rough to count from.
  if ((source.published?.length ?? 0) < 10 || (pick.published?.length ?? 0) < 10) return undefined;
  const days = (Date.parse(pick.published ?? "") - Date.parse(source.published ?? "")) / DAY_MS;
  const length = Math.abs(days);
  if (!(length >= 2 * DAYS_IN.week)) return undefined;
  const unit = length < 55 ? "week" : length < 700 ? "month" : "year";
  return { count: Math.sign(days) * Math.round(length / DAYS_IN[unit]), unit };
}

/** The pick's country, where both stories are clearly set in one and the source never speaks of the pick's. */
export function otherCountry(source: QuotableText, pick: QuotableText): Phrase | undefined {
  const [from, to] = [countryOf(source), countryOf(pick)];
  if (!from || !to || source.phrases.some(({ country }) => country === to)) return undefined;
  const isProminent = ({ inHeadline, first }: Phrase) => inHeadline || first < LEAD_SENTENCES;
  if (!source.phrases.some((phrase) => phrase.country === from && isProminent(phrase))) return undefined;
  return pick.phrases.find((phrase) => phrase.kind === "country" && phrase.country === to && isProminent(phrase));
}

function countryOf({ phrases }: QuotableText): string | undefined {
  const mentions = new Map<string, number>();
  for (const { country, count, inHeadline } of phrases)
    if (country) increment(mentions, country, count + Number(inHeadline));
  const total = [...mentions.values()].reduce((sum, count) => sum + count, 0);
  const [country, count] = largestFirst(mentions).at(0) ?? [undefined, 0];
  return count > 1 && count >= COUNTRY_SHARE * total ? country : undefined;
}

export function isOpinion({ categories }: StoryMetadata): boolean {
  return categories.some((category) => OPINION.test(category));
}

/** A category that can be shown. A slug such as "lifeandstyle" or "us-news" cannot, unless it is an ordinary word and too long for a code. */
export function sectionOf({ meta, collection }: IndexedStory): string | undefined {
  const isOrdinary = (word: string) =>
    (collection.model.vocabulary.frequencies[collection.bagOfLine(word).terms[0]] ?? 0) > 2;
  const section = meta.categories.find((category) => {
    if (NO_SECTION.test(category) || !/^\p{L}(?:\p{L}|\p{M}|[ &’'-]){2,30}$/u.test(category)) return false;
    return !/^\p{Ll}/u.test(category) || (/^\p{L}{4,}$/u.test(category) && isOrdinary(category));
  });
  return section && section[0].toUpperCase() + section.slice(1);
}

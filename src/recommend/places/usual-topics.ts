import { groupBy } from "../../math/tally.ts";
import { wilsonInterval } from "../../math/wilson.ts";
import type { Phrase } from "../../phrases/phrase.ts";
import { countOf } from "../../similarity/vocabulary.ts";
import type { IndexedStory } from "../corpus/indexed-story.ts";
import { type Audience, whyIneligible } from "../eligibility.ts";
import { overlap, type Subject, toSubject } from "../subjects.ts";
import type { Identity } from "./identity.ts";

const MOST_TOPICS = 5;
/** A topic is clear if it has this many stories and, with confidence, this share of the cluster. */
const CLEAR = { stories: 4, share: 0.07 };
/** A noun that seems vague, such as "water", has to have this share. */
const SHARE_IF_VAGUE = 0.2;
/** It also has to be so many times as common here as in the whole corpus. */
const LEAST_LIFT = 2.5;
/** A story counts for a topic that is in its headline, or is used this often in its opening. */
const FEWEST_USES = { brief: 2, full: 3 };
const BRIEF_WORDS = 400;
/** A further topic has to bring this share of stories that the earlier ones did not. */
const LEAST_NEW = 0.5;

/**
 * The topics that clearly run through a cluster's stories, the commonest first. Their words come only from stories that
 * could be picked.
 */
export function findUsualTopics(
  { members, placeTerms }: Identity,
  phrases: ReadonlyMap<string, Phrase[]>,
  audience: Audience,
): Subject[] {
  const uses = members
    .filter((story) => !whyIneligible(story, { ...audience, asSurprise: true }))
    .flatMap((story) => dweltOn(story, phrases.get(story.meta.id) ?? []).map((phrase) => ({ story, phrase })));
  const isClear = ({ length }: unknown[]) =>
    length >= CLEAR.stories && wilsonInterval(length, members.length).low >= CLEAR.share;
  const candidates = [...groupBy(uses, ({ phrase }) => phrase.key).values()].filter(isClear);

  const topics: Subject[] = [];
  const covered = new Set<IndexedStory>();
  const lengthOf = ([{ phrase }]: typeof uses) => phrase.text.length;
  for (const witnesses of candidates.sort((a, b) => b.length - a.length || lengthOf(b) - lengthOf(a))) {
    if (witnesses.filter(({ story }) => !covered.has(story)).length <= LEAST_NEW * witnesses.length) continue;
    const subjects = witnesses.flatMap(({ story, phrase }) => toSubject(story, phrase) ?? []);
    if (!isClear(subjects)) continue;
    const topic = commonestForm(subjects);
    const { low } = wilsonInterval(subjects.length, members.length);
    if (subjects.length / members.length < LEAST_LIFT * topic.spread || (topic.isVague && low < SHARE_IF_VAGUE))
      continue;
    // A person is in the news for a while, and does not characterise a place.
    if (subjects.some(({ kind }) => kind === "person")) continue;
    if (isWhere(topic, placeTerms) || topics.some((other) => overlap(topic, other))) continue;
    if (!audience.policy.mayPrint(topic.text, members[0].collection.model.language)) continue;
    for (const { story } of witnesses) covered.add(story);
    if (topics.push(topic) === MOST_TOPICS) break;
  }
  return topics;
}

export function touchesOn({ bag }: IndexedStory, { terms }: Subject): boolean {
  return terms.every((term) => countOf(bag, term) > 0);
}

/** Whether it says where a story is, and not what it is about. */
export function isWhere({ kind, terms }: Subject, placeTerms: ReadonlySet<number>): boolean {
  return kind === "place" || kind === "country" || terms.every((term) => placeTerms.has(term));
}

function dweltOn({ meta }: IndexedStory, phrases: Phrase[]): Phrase[] {
  if (meta.paid) return phrases.filter(({ text }) => meta.title.includes(text));
  const fewest = FEWEST_USES[meta.wordCount < BRIEF_WORDS ? "brief" : "full"];
  return phrases.filter(({ inHeadline, count }) => inHeadline || count >= fewest);
}

/** By preference, one that can stand in a sentence. */
function commonestForm(subjects: Subject[]): Subject {
  const known = subjects.filter(({ article }) => article !== "unknown");
  const forms = groupBy(known.length > 0 ? known : subjects, ({ text, article }) => `${article} ${text}`);
  return [...forms.values()].sort((a, b) => b.length - a.length)[0][0];
}

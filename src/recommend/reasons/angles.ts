import { countOf } from "../../similarity/vocabulary.ts";
import { topicPairs } from "../../topics/unexpectedness.ts";
import type { Policy } from "../policy.ts";
import type { QuotableText } from "../quotable-text.ts";
import type { PickKind } from "../rankers/ranker.ts";
import { overlap, type Subject, toSubject } from "../subjects.ts";

/** Something that a pick is about and the source is not: a subject of its own, or an editor's name for its topic. */
export interface Angle extends Pick<Subject, "text" | "article"> {
  kind: Subject["kind"] | "topic";
  isFocus: boolean;
  /** The stable id of the topic behind it. */
  topic?: number;
}

/** How surely a phrase must come from a topic to stand for it. */
const LEAST_BELONGING = 0.4;
/** The uses that make a phrase outside the headline an angle. */
const FEWEST_USES = 3;

/** The angle that the pick's ranker chose it for, if the pick has words for that. */
export function angleOf(kind: PickKind, source: QuotableText, pick: QuotableText, policy: Policy): Angle | undefined {
  if (kind === "similar" || kind === "pinned" || source.story.collection !== pick.story.collection) return undefined;
  const { language, topics } = pick.story.collection.model;
  const { bag } = source.story;
  const subjects = ownSubjects(pick, policy).filter(({ terms }) => terms.every((term) => countOf(bag, term) === 0));
  const firstPrintable = (test: (subject: Subject) => boolean) =>
    subjects.find((subject) => test(subject) && policy.mayPrint(subject.text, language));
  for (const topic of newTopics(kind, source, pick)) {
    const id = topics?.labels[topic].id ?? 0;
    if (policy.on("mute-topic", id)) continue;
    const name = policy.on("rename-topic", id)?.name;
    if (name && policy.mayPrint(name, language))
      return { text: name, article: "none", kind: "topic", isFocus: false, topic: id };
    const subject = firstPrintable(comesFrom(pick, topic));
    if (subject) return { ...toAngle(subject), topic: id };
  }
  // A bridge may turn on a person whom no topic stands for.
  const person = firstPrintable((subject) => kind === "bridge" && subject.kind === "person" && subject.inHeadline);
  return person && toAngle(person);
}

/** The reason for a story of `unexpected`: a subject from each of the two topics that add most to its score, or none. */
export function unexpectedPair(quotable: QuotableText, policy: Policy): string[] {
  const { language } = quotable.story.collection.model;
  const subjects = ownSubjects(quotable, policy).filter(({ text }) => policy.mayPrint(text, language));
  const [first, second] = oddestPair(quotable).map((topic) => subjects.find(comesFrom(quotable, topic)));
  return first && second && !overlap(first, second) ? [first.text, second.text] : [];
}

/** What a story dwells on, the weightiest first, without places, bare surnames and what comes from a muted topic. */
function ownSubjects(quotable: QuotableText, policy: Policy): Subject[] {
  const { story } = quotable;
  const { topics } = story.collection.model;
  const muted = (policy.all("mute-topic").length > 0 ? story.profile.main : [])
    .filter(({ topic }) => policy.on("mute-topic", topics?.labels[topic].id ?? 0))
    .map(({ topic }) => comesFrom(quotable, topic));
  return quotable.phrases
    .filter(({ kind, text }) => kind === "noun" || (text.includes(" ") && kind !== "country" && kind !== "place"))
    .filter(({ count, inHeadline }) => inHeadline || count >= FEWEST_USES)
    .map((phrase) => toSubject(story, phrase))
    .filter((subject) => subject !== null)
    .filter((subject) => !subject.isVague && subject.role !== "passing" && !muted.some((isMuted) => isMuted(subject)))
    .sort((first, second) => second.weight - first.weight);
}

function comesFrom(quotable: QuotableText, topic: number): (subject: Subject) => boolean {
  const belonging = quotable.inTopic(topic);
  return ({ terms }) => terms.some((term) => belonging(term) >= LEAST_BELONGING);
}

/** A headline often names a person only as the one who speaks. */
function toAngle({ text, article, kind, role, inHeadline }: Subject): Angle {
  return { text, article, kind, isFocus: role === "central" && inHeadline && kind !== "person" };
}

/** The pick's main topics that the source has much less of, the largest gain first. */
function newTopics(kind: PickKind, source: QuotableText, pick: QuotableText): number[] {
  const [before, { shares, main }] = [source.story.shares, pick.story.profile];
  return (kind === "unexpected" ? oddestPair(pick) : main.map(({ topic }) => topic))
    .filter((topic) => shares[topic] > 2 * before[topic])
    .sort((a, b) => shares[b] - before[b] - (shares[a] - before[a]));
}

function oddestPair({ story }: QuotableText): number[] {
  const model = story.collection.model.topics?.model;
  const pair = model && topicPairs(model, story.profile).at(0);
  return pair ? [pair.first, pair.second] : [];
}

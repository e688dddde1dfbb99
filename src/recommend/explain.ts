import { countOf } from "../similarity/vocabulary.ts";
import { listInWords } from "../text/phrases.ts";
import { topicPairs } from "../topics/unexpectedness.ts";
import type { Wording } from "../wording/wording.ts";
import { afterAbout } from "./after-about.ts";
import type { Policy } from "./policy.ts";
import type { PickKind } from "./rankers/ranker.ts";
import type { Reading, Subject } from "./reading.ts";

export interface RelatedReason {
  kind: PickKind;
  /** What the pick has in common with the story being read. */
  shared: string[];
  /** What else it is about. */
  angles: string[];
  /** The stable ids of the topics behind those angles. */
  topics: number[];
}

/** Where in a pick to look for an angle: the topic behind it, and how much each word counts. */
interface Lead {
  topic: number | undefined;
  emphasis(term: number): number;
}

interface Form {
  leads(pick: Reading, source: Reading): Lead[];
  sentence(shared: string, angles: string): string;
}

const WORDINGS: Record<Exclude<PickKind, "pinned">, Form> = {
  similar: { leads: () => [], sentence: (shared) => `Also about ${shared}` },
  unexpected: {
    leads(pick) {
      const model = pick.story.collection.model.topics?.model;
      const pair = model && topicPairs(model, pick.story.profile).at(0);
      return pair ? [pair.first, pair.second].map((topic) => leadInto(pick, topic)) : [];
    },
    sentence: (shared, angles) => `Also about ${shared}, in an unusual mix with ${angles}`,
  },
  diverse: {
    leads: (pick) => pick.story.profile.main.slice(0, 3).map(({ topic }) => leadInto(pick, topic)),
    sentence: (shared, angles) => `Also about ${shared}, and ranges over ${angles}`,
  },
  different: {
    leads: (pick, source) =>
      topicsGained(pick, source)
        .slice(0, 1)
        .map((topic) => leadInto(pick, topic)),
    sentence: (shared, angles) => `Also about ${shared}, but more about ${angles}`,
  },
  bridge: {
    // A bridge may turn on a person or a place that no topic stands for, so any new word that it dwells on can be its angle.
    leads(pick, source) {
      const topic = topicsGained(pick, source).at(0);
      const inTopic = topic === undefined ? () => 0 : pick.inTopic(topic);
      const { bag } = pick.story;
      function emphasis(term: number): number {
        const repeats = countOf(bag, term) - 1;
        return repeats > 0 ? Math.sqrt(repeats) * (0.3 + inTopic(term)) : 0;
      }
      return [{ topic, emphasis }];
    },
    sentence: (shared, angles) => `Also about ${shared}, but through ${angles}`,
  },
};

/** Says why a story was picked, in the pick's own words. */
export function explain(kind: PickKind, source: Reading, pick: Reading, policy: Policy, wording: Wording) {
  const reason: RelatedReason = { kind, shared: [], angles: [], topics: [] };
  if (kind === "pinned") return { why: wording.say("related.pinned"), reason };

  const taken: Subject[] = pick.subjects(kind === "similar" ? 3 : 2, (term) => Math.sqrt(source.weightOf(term)));
  reason.shared = taken.map(({ text }) => text);
  const shared = taken.map((subject) => afterAbout(subject, [pick]));
  const angles: string[] = [];
  const isNew = (term: number) => source.weightOf(term) < pick.weightOf(term) / 3;
  for (const { topic = -1, emphasis } of WORDINGS[kind].leads(pick, source)) {
    const id = pick.story.collection.model.topics?.labels[topic]?.id ?? 0;
    const subject = pick.subjects(1, (term) => (isNew(term) ? emphasis(term) : 0), taken).find((one) => one.isSubject);
    const name = policy.on("rename-topic", id)?.name;
    const angle = name ?? subject?.text;
    if (angle === undefined || policy.on("mute-topic", id)) continue;
    if (subject) taken.push(subject);
    reason.angles.push(angle);
    angles.push(subject && !name ? afterAbout(subject, [pick]) : angle);
    if (id > 0) reason.topics.push(id);
  }
  const { sentence } = WORDINGS[reason.angles.length > 0 ? kind : "similar"];
  const why = sentence(listInWords(shared) || "the same subject", listInWords(angles));
  return { why: why.endsWith(".") ? why : `${why}.`, reason };
}

function leadInto(pick: Reading, topic: number): Lead {
  return { topic, emphasis: pick.inTopic(topic) };
}

/** The pick's main topics that the source has much less of, the largest gain first. */
function topicsGained({ story }: Reading, source: Reading): number[] {
  const [before, { shares, main }] = [source.story.shares, story.profile];
  const gained = main.map(({ topic }) => topic).filter((topic) => shares[topic] > 2 * before[topic]);
  return gained.sort((a, b) => shares[b] - before[b] - (shares[a] - before[a]));
}

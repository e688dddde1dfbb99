import { BywayError } from "../../core/errors.ts";
import type { RuleEffect } from "../../core/rule-effect.ts";
import type { Rule, RuleOf } from "../../core/rules.ts";
import { DAY_MS } from "../../core/time.ts";
import { Collection } from "../../recommend/corpus/collection.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { emptyModel } from "../../recommend/corpus/model.ts";
import { EXCLUSIONS, whyHidden } from "../../recommend/eligibility.ts";
import { publicMetadata } from "../../recommend/public.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { centredOn, sensitiveEntry } from "../../recommend/sensitive/mentions.ts";
import { defaultSensitiveWords } from "../../recommend/sensitive/words.ts";
import { isSameStory } from "../../recommend/shortlist.ts";
import { UNDETERMINED } from "../../text/lexicon.ts";
import { nameTopic } from "../explore/topics.ts";
import { appliesTo, uncounted } from "./effect.ts";
import { effectOfName, misspeltName } from "./names.ts";

/** A rule may well be made before its stories arrive, so only one that is plainly a mistake is refused. */
export function refuseMistake(rule: Rule, snapshot: Snapshot): void {
  if (rule.kind === "exclude-category") {
    const meant = misspeltName("category", rule.category, [...snapshot.catalog.metadata.values()]);
    if (meant) throw new BywayError("usage", `No story has the category "${rule.category}". Did you mean "${meant}"?`);
  }
  if (rule.kind === "sensitive-words" && rule.sensitive && isUnusable(rule.words, snapshot)) {
    throw new BywayError("usage", tooLittleLeft(rule.words));
  }
}

export function effectOf(rule: Rule, snapshot: Snapshot): RuleEffect {
  switch (rule.kind) {
    case "pin":
      return uncounted(whyPinFails(rule, snapshot));
    case "exclude-category":
      return effectOfName("category", rule.category, publicMetadata(snapshot));
    case "exclude-source":
    case "cap-source":
      return effectOfName("source", rule.source, publicMetadata(snapshot));
    case "max-age":
      return effectOfAgeLimit(rule.days, snapshot);
    case "mute-topic":
      return effectOfMuting(rule.topic, snapshot);
    case "rename-topic":
      return uncounted(snapshot.catalog.findTopic(rule.topic) ? null : TOPIC_GONE);
    case "sensitive-words":
      return effectOfWords(rule, snapshot);
    default:
      return uncounted();
  }
}

const TOPIC_GONE = "The last training found no such topic, so it does nothing.";

/** Its first words, whatever the editors call it, or undefined if the model no longer has it. */
export function wordsOfTopic(id: number, snapshot: Snapshot): string | undefined {
  const topic = snapshot.catalog.findTopic(id);
  return topic && nameTopic(topic.label, topic.collection, snapshot).words.slice(0, 3).join(", ");
}

function whyPinFails(pin: RuleOf<"pin">, snapshot: Snapshot): string | null {
  const { catalog, policy } = snapshot;
  for (const [role, id] of [
    ["The pinned story", pin.story],
    ["The story that it is pinned under", pin.on],
  ]) {
    const meta = catalog.metadata.get(id ?? "");
    const hidden = meta && whyHidden(meta, snapshot);
    if (hidden) return `${role} ${EXCLUSIONS[hidden]}, so the pin does nothing for now.`;
  }
  const [story, under] = [pin.story, pin.on].map((id) => catalog.stories.get(id ?? ""));
  if (story && under && isSameStory(story, under)) return "A story is never shown under itself or a copy of itself.";
  // A clearly sensitive story's own picks are plain ones, among which any story may stand.
  if (!story || !policy.isSensitive(story) || (under && policy.needsPlainPicks(under))) return null;
  return (
    "The story is sensitive, so it stays out of the usual picks and shows only among plainly similar ones. " +
    "To pin it everywhere, mark it as not sensitive."
  );
}

function effectOfAgeLimit(days: number, snapshot: Snapshot): RuleEffect {
  const metadata = publicMetadata(snapshot);
  const old = metadata.filter(({ published }) => !published || snapshot.now - Date.parse(published) > days * DAY_MS);
  const effect = appliesTo(old, () => "No story is that old yet.");
  const leavesNone = old.length > 0 && old.length === metadata.length;
  return leavesNone
    ? { ...effect, warning: "Every story is older than that or has no date, so none can be picked." }
    : effect;
}

function effectOfMuting(topic: number, snapshot: Snapshot): RuleEffect {
  if (!snapshot.catalog.findTopic(topic)) return uncounted(TOPIC_GONE);
  const isOnIt = ({ collection, profile }: IndexedStory) =>
    collection.model.topics?.labels[profile.main[0]?.topic]?.id === topic;
  return appliesTo(
    metadataWhere(isOnIt, snapshot),
    () => "No story is mainly on this topic, so it keeps none out for now.",
  );
}

function effectOfWords({ words, sensitive }: RuleOf<"sensitive-words">, snapshot: Snapshot): RuleEffect {
  const { collections, model } = snapshot.catalog;
  // Until the first training stories are in no index, and none is picked.
  if (!model) return uncounted();
  const isDefault = (language: string) =>
    defaultSensitiveWords(language).some((entry) => entry.toLowerCase() === words.toLowerCase());
  const affected = collections.filter(({ model }) => sensitive || isDefault(model.language));
  if (affected.length === 0)
    return uncounted(`"${words}" is not one of the default entries, so there is none to take off the list.`);
  const tests = new Map(
    affected.map((collection) => [collection, centredOn([sensitiveEntry(words, collection) ?? []].flat())]),
  );
  const centred = metadataWhere((story) => tests.get(story.collection)?.(story) ?? false, snapshot);
  return appliesTo(centred, () =>
    affected.every((collection) => sensitiveEntry(words, collection))
      ? `No story centres on "${words}", so it does nothing for now.`
      : tooLittleLeft(words),
  );
}

/** Before the first training there are no collections, so empty ones read the words in the stories' languages. */
function isUnusable(words: string, { catalog }: Snapshot): boolean {
  const languages = () => new Set(Array.from(catalog.metadata.values(), ({ language }) => language ?? UNDETERMINED));
  const collections = catalog.model
    ? catalog.collections
    : Array.from(languages(), (language) => new Collection(emptyModel(language)));
  return collections.length > 0 && !collections.some((collection) => sensitiveEntry(words, collection));
}

function tooLittleLeft(words: string): string {
  return (
    `Byway skips numbers and common words such as "the" and "own", and too little of "${words}" is left to know a ` +
    "story by. Give one telling word, or a phrase with two. Or search for the phrase, and mark its stories one by one."
  );
}

function metadataWhere(test: (story: IndexedStory) => boolean, snapshot: Snapshot) {
  return publicMetadata(snapshot).filter(({ id }) => {
    const story = snapshot.catalog.stories.get(id);
    return story !== undefined && test(story);
  });
}

import { checkChoice } from "../../core/check.ts";
import { type Catalog, rounded } from "../../recommend/corpus/catalog.ts";
import type { Collection } from "../../recommend/corpus/collection.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import type { TopicLabel } from "../../recommend/corpus/model.ts";
import { type Audience, whyHidden } from "../../recommend/eligibility.ts";
import type { Workspace } from "../runtime/workspace.ts";

export interface TopicName {
  /** Survives retraining. */
  id: number;
  /** The editors' name for it, or else its first words. */
  name: string;
  words: string[];
}

export interface Topic extends TopicName {
  language: string;
  /** Its share of the words of its language. */
  size: number;
  muted: boolean;
}

/** Words that only hidden stories have are left out, so that a withdrawal holds here too before the next training. */
export function nameTopic(
  { id, words: all, signature }: TopicLabel,
  collection: Collection,
  audience: Audience,
): TopicName {
  const isPublic = ({ meta }: IndexedStory) => !whyHidden(meta, audience);
  const words = all.filter((word, at) => word && collection.someTrainedWith(signature[at][0], isPublic));
  return { id, name: audience.policy.on("rename-topic", id)?.name ?? words.slice(0, 3).join(", "), words };
}

/** The topics of each language, largest first. */
export async function listTopics(workspace: Workspace): Promise<Topic[]> {
  const snapshot = await workspace.trainedSnapshot();
  const { catalog, policy } = snapshot;
  return catalog.collections.flatMap((collection) => {
    const { language, topics } = collection.model;
    return (topics?.labels ?? [])
      .map((label, topic) => ({
        ...nameTopic(label, collection, snapshot),
        language,
        size: rounded(topics?.model.sizes[topic] ?? 0),
        muted: policy.on("mute-topic", label.id) !== undefined,
      }))
      .filter(({ words }) => words.length > 0)
      .sort((first, second) => second.size - first.size || first.id - second.id);
  });
}

/** The stories that share a language's topics. By default, the largest language. */
export function collectionIn({ collections }: Catalog, language?: string): Collection {
  const languages = collections.map(({ model }) => model.language);
  return collections[languages.indexOf(checkChoice("language", language ?? languages[0], languages))];
}

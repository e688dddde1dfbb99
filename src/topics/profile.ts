import type { Bag } from "../core/bags.ts";
import { inferMixture } from "./lda/infer.ts";
import { MixtureList, type Mixtures, mixtureAt, sharesAt, wordCount } from "./mixtures.ts";
import type { TopicModel } from "./model.ts";
import { mainTopics, type StoryTopic, unexpectedness } from "./unexpectedness.ts";

export interface TopicProfile {
  /** p(z|d) for every topic: smoothed, so all positive. */
  shares: Float32Array;
  /** Largest first. Empty for a story with no word in the vocabulary. */
  main: StoryTopic[];
  unexpectedness: number;
  diversity: number;
}

/** The profiles of a whole corpus. */
export interface TopicProfiles extends Mixtures {
  unexpectedness: Float32Array;
  diversity: Float32Array;
}

export function profileAt(model: TopicModel, profiles: TopicProfiles, index: number): TopicProfile {
  return {
    shares: sharesAt(profiles, index, model.topics),
    main: mainTopics(mixtureAt(profiles, index)),
    unexpectedness: profiles.unexpectedness[index],
    diversity: profiles.diversity[index],
  };
}

/** The profile of any story, equal to the one that training stores for the same bag. */
export function profileOf(model: TopicModel, bag: Bag): TopicProfile {
  return profileAt(model, scoreMixtures(model, new MixtureList().add(inferMixture(model, bag)).pack()), 0);
}

export function scoreMixtures(model: TopicModel, mixtures: Mixtures): TopicProfiles {
  const score = (measure: (mixture: StoryTopic[]) => number) =>
    Float32Array.from({ length: mixtures.offsets.length - 1 }, (_, index) => measure(mixtureAt(mixtures, index)));
  return {
    ...mixtures,
    unexpectedness: score((mixture) => unexpectedness(model, mainTopics(mixture))),
    diversity: score((mixture) => diversity(model, mixture)),
  };
}

/** Eq. 1 of Jenders et al., over the topics that the story's words belong to. */
function diversity({ topics, distances }: TopicModel, mixture: StoryTopic[]): number {
  const length = wordCount(mixture);
  let sum = 0;
  for (const a of mixture) {
    for (const b of mixture) sum += (a.words / length) * (b.words / length) * distances[a.topic * topics + b.topic];
  }
  return sum;
}

import type { Collection } from "./collection.ts";
import type { StoryView } from "./story-view.ts";

export { compareStories, TrainedStory } from "./story-view.ts";

/** A story with what the model knows of it, and the collection in which to search for others. */
export type IndexedStory = StoryView<Collection>;

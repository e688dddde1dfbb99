import { FIELD_LIMITS, ifWithinLimit, MOST_CATEGORIES_SHOWN } from "../../core/field-limits.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { whyHidden } from "../../recommend/eligibility.ts";
import { QuotableText } from "../../recommend/quotable-text.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { readFrozenStories } from "../../store/studies.ts";
import { readTexts } from "../../store/texts.ts";
import {
  type PageReference,
  type SheetLine,
  type SheetStory,
  type Study,
  type StudyDesign,
  type StudyPage,
  storyIdsOf,
} from "../../study/study.ts";
import { shorten } from "../../text/summary.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { storyWithId } from "../stories/find-story.ts";

const ABSTRACT_LENGTH = 500;

/** A page as raters see it. */
export type SheetPage = PageReference & { items: { item: string; story: SheetStory }[] };

/** The words of a study's stories as they are now. Every abstract is made the same way, by KL-Sum. */
export async function freezeStories(workspace: Workspace, design: StudyDesign): Promise<SheetStory[]> {
  const { catalog } = await workspace.snapshot();
  const texts = await readTexts(workspace.store.db, [...new Set(design.pages.flatMap(storyIdsOf))]);
  return [...texts].flatMap(([id, words]): SheetStory[] => {
    const story = catalog.stories.get(id);
    if (!story) return [];
    const { title, published, categories, paid } = story.meta;
    const abstract = new QuotableText(story, words).summary(ABSTRACT_LENGTH);
    return [{ id, title, published, categories, abstract, text: paid ? (words.excerpt ?? "") : words.text }];
  });
}

/** The metadata of a story that may be shown at this moment. */
export function publicStory(snapshot: Snapshot, id: string): StoryMetadata | undefined {
  const meta = storyWithId(snapshot, id);
  return meta && !whyHidden(meta, snapshot) ? meta : undefined;
}

/** A page without the stories that have been hidden since, or nothing if that leaves nothing to rate. */
export async function readPage(workspace: Workspace, study: Study, page: StudyPage): Promise<SheetPage | undefined> {
  const stories = await readPublicStories(workspace, study, storyIdsOf(page));
  const items = page.items.flatMap(({ id, storyId }) => {
    const story = stories.get(storyId);
    return story ? [{ item: id, story }] : [];
  });
  if (items.length === 0) return undefined;
  if ("place" in page) return { place: page.place, items };
  const source = stories.get(page.sourceId);
  return source && { source: { id: source.id, title: source.title, text: source.text }, items };
}

export async function* readSheet(workspace: Workspace, study: Study): AsyncGenerator<SheetLine> {
  for (const page of study.pages) {
    const shown = await readPage(workspace, study, page);
    if (!shown) continue;
    const { items, ...subject } = shown;
    for (const { item, story } of items) yield { item, ...subject, story };
  }
}

async function readPublicStories(workspace: Workspace, study: Study, ids: string[]): Promise<Map<string, SheetStory>> {
  const { db } = workspace.store;
  const snapshot = await workspace.snapshot();
  const visible = ids.filter((id) => publicStory(snapshot, id));
  const stories = await readFrozenStories(db, study.name, visible);
  for (const story of stories.values()) {
    story.title = shorten(story.title, FIELD_LIMITS.headline);
    story.categories = story.categories.filter((one) => ifWithinLimit("category", one)).slice(0, MOST_CATEGORIES_SHOWN);
  }
  // A story may have gone behind the paywall since its body was frozen.
  const paid = visible.filter((id) => storyWithId(snapshot, id)?.paid);
  for (const [id, { excerpt }] of await readTexts(db, paid)) {
    const frozen = stories.get(id);
    if (frozen) stories.set(id, { ...frozen, abstract: excerpt ?? "", text: excerpt ?? "" });
  }
  return stories;
}

import type { Story, StoryPick } from "../core/story.ts";
import { table } from "./table.ts";

export function titleOf({ title }: Story): string {
  return title || "(untitled)";
}

/** Source, day and address, as far as they are known. */
export function bylineOf({ source, published, url, id }: Story): string {
  return [source, published?.slice(0, 10), url, `id ${id}`].filter(Boolean).join(" · ");
}

export function storyTable(stories: Story[], whenEmpty: string): string {
  if (stories.length === 0) return whenEmpty;
  const rows = stories.map((story) => [
    story.id,
    story.published?.slice(0, 10) ?? null,
    story.unexpectedness?.toFixed(2) ?? null,
    story.source,
    titleOf(story),
  ]);
  return table(["ID", "PUBLISHED", "UNEXPECTED", "SOURCE", "TITLE"], rows);
}

/** A numbered list of picks. `measureOf` gives the figure to show for each, such as its similarity or distance. */
export function pickList<Item extends StoryPick<unknown>>(picks: Item[], measureOf: (pick: Item) => string): string[] {
  return picks.map((pick, at) =>
    [`${at + 1}. ${titleOf(pick)}`, pick.why, `${measureOf(pick)} · ${bylineOf(pick)}`].join("\n   "),
  );
}

/** Blocks with an empty line between them. Missing ones are left out. */
export function paragraphs(...blocks: (string | null | undefined | false)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

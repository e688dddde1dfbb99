import type { NewsletterOptions } from "../../app/explore/newsletter.ts";
import type { Topic } from "../../app/explore/topics.ts";
import type { BrowseOptions } from "../../app/stories/browse.ts";
import type { StoryDetails } from "../../app/stories/show.ts";
import type { HiddenStory } from "../../app/takedown/hidden.ts";
import { percent } from "../../study/figures.ts";
import { categoryOption, excludeCategoryOption } from "../category-options.ts";
import type { BywayCommand } from "../command.ts";
import { toNumber } from "../parse.ts";
import { table } from "../table.ts";
import { bylineOf, paragraphs, storyTable, titleOf } from "../views.ts";

export function addBrowseCommands(program: BywayCommand): void {
  program
    .command("list")
    .description("list every published story, newest first")
    .option("--limit <n>", "at most this many", toNumber)
    .option("--source <name>", "only from this source")
    .option("--hidden", "list the stories that are stored and not public, with why and how to bring each back")
    .workspaceAction(async ({ workspace, terminal }, options: BrowseOptions & { hidden?: boolean }) => {
      if (options.hidden) {
        const { listHidden } = await import("../../app/takedown/hidden.ts");
        return terminal.print(await listHidden(workspace, options), describeHidden);
      }
      const { listStories } = await import("../../app/stories/browse.ts");
      const stories = await listStories(workspace, options);
      const none = options.source
        ? `No stories from "${options.source}". \`byway list\` shows each story's source.`
        : "No stories. Add some with `byway import FILE`.";
      await terminal.print(stories, () => storyTable(stories, none));
    });

  program
    .command("search")
    .description("find the stories that have all of some words")
    .argument("<words...>")
    .option("--limit <n>", "at most this many (default: 20)", toNumber)
    .option("--source <name>", "only from this source")
    .workspaceAction(async ({ workspace, terminal }, words: string[], options: BrowseOptions) => {
      const { searchStories } = await import("../../app/stories/browse.ts");
      const stories = await searchStories(workspace, words.join(" "), options);
      await terminal.print(stories, () => storyTable(stories, "No story has all of these words."));
    });

  program
    .command("show")
    .description("show a story with its topics and places")
    .argument("<story>", "Byway's id, the story's URL, or its own id")
    .workspaceAction(async ({ workspace, terminal }, story: string) => {
      const { showStory } = await import("../../app/stories/show.ts");
      await terminal.print(await showStory(workspace, story), describeStory);
    });

  program
    .command("unexpected")
    .description("rank the stories by how rarely their topics meet")
    .option("--limit <n>", "at most this many (default: 20)", toNumber)
    .option("--max-age <age>", "nothing older: days, or 12h, 2w, 6m, 1y")
    .option("--source <name>", "only from this source")
    .addOption(categoryOption())
    .addOption(excludeCategoryOption())
    .option("--html", "print the week's five most unexpected stories as HTML for a newsletter")
    .option("--campaign <parameters>", "with --html: add to each link, such as utm_source=newsletter")
    .option("--locale <tag>", "with --html: the language of the heading and reasons (default: the stories')")
    .workspaceAction(async ({ workspace, terminal }, options: NewsletterOptions & { html?: boolean }) => {
      if (options.html) {
        const html = await (await import("../../app/explore/newsletter.ts")).newsletter(workspace, options);
        if (html === "") terminal.note("No story is new enough. --max-age looks further back than a week.");
        return terminal.print({ html }, () => html);
      }
      const { listUnexpected } = await import("../../app/explore/unexpected.ts");
      const stories = await listUnexpected(workspace, options);
      await terminal.print(stories, () => storyTable(stories, "No story can be offered."));
    });

  program
    .command("topics")
    .description("list the topics with their ids, sizes and words")
    .workspaceAction(async ({ workspace, terminal }) => {
      const { listTopics } = await import("../../app/explore/topics.ts");
      await terminal.print(await listTopics(workspace), describeTopics);
    });
}

function describeHidden(stories: HiddenStory[]): string {
  const entries = stories.map(({ id, title, url, why, remedy, cause }) => {
    const command = cause === "withdrawn" || cause === "purged" ? ` (byway withdraw ${id} --undo)` : "";
    return `${id}  ${title || url || "(no headline)"}\n  ${why} ${remedy}${command}`;
  });
  return entries.join("\n") || "No story is hidden.";
}

function describeTopics(topics: Topic[]): string {
  if (topics.length === 0) return "The stories share too few words for any topic. Import more, then train again.";
  const rows = topics.map(({ id, language, size, name, words, muted }) => {
    const list = words.join(", ");
    return [
      id,
      language,
      percent(size, 1),
      `${muted ? "(muted) " : ""}${list.startsWith(name) ? "" : `${name}: `}${list}`,
    ];
  });
  return table(["ID", "LANGUAGE", "SIZE", "WORDS"], rows);
}

function describeStory(story: StoryDetails): string {
  const { topics, places, pairs, unexpectedness } = story;
  const topicRows = topics.map(({ id, share, name, inStory }) => [id, percent(share, 1), name, inStory.join(", ")]);
  const pairRows = pairs.map(({ topics: both, dissimilarity, confidence, contribution }) => [
    both.join(" and "),
    ...[dissimilarity, confidence, contribution].map((figure) => figure.toFixed(3)),
  ]);
  return paragraphs(
    `${titleOf(story)}\n${bylineOf(story)}`,
    story.text,
    story.sensitive && "Sensitive: it gets plain related picks, and is never offered as a surprise.",
    places.length > 0 &&
      table(
        ["ROLE", "PLACE"],
        places.map(({ about, label }) => [about ? "about" : "mentioned", label]),
      ),
    topics.length > 0 && table(["TOPIC", "SHARE", "NAME", "IN THIS STORY"], topicRows),
    unexpectedness !== null && `Unexpectedness: ${unexpectedness.toFixed(3)}`,
    pairs.length > 0 && table(["TOPICS", "DISSIMILARITY", "CONFIDENCE", "ADDS"], pairRows),
  );
}

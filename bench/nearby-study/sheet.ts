import type { Workspace } from "../../src/app/runtime/workspace.ts";
import type { Place } from "../../src/core/place.ts";
import type { Story } from "../../src/core/story.ts";
import { type Random, shuffled } from "../../src/math/random.ts";
import { readText } from "../../src/store/texts.ts";
import { WORDINGS } from "../../src/study/ratings.ts";

type Listed = Pick<Story, "id" | "externalId" | "title" | "published">;

export interface Page {
  town: Place;
  stories: Listed[];
}

const OPENING_WORDS = 80;
const SHORT_OPENING_WORDS = 36;
const AROUND_NAME = 90;

const INSTRUCTIONS = `# Stories for a town

A news site shows its readers a few stories for the town that they are in. For each town below, imagine that you live
there or are visiting, and that you read the stories' language. Read each story's headline and opening. Then say how far
you agree with three statements, from 1 (strongly disagree) to 5 (strongly agree):

- **appropriate:** ${WORDINGS.appropriate}
- **like:** ${WORDINGS.like}
- **surprising:** ${WORDINGS.surprising}

Judge each story by reading it, on its own and not against its neighbours, and use the whole scale. Answer in CSV with
the header \`item,appropriate,like,surprising\` and one line for every item.`;

const STORY_INSTRUCTIONS = `# Stories for where you are

A news site shows its readers a few stories for the town that they are in. For each story below, imagine that you live
in or are visiting the town where it is set or, if it is set in none, an ordinary town in its country, and that you
read its language. Read the headline and opening. Then say how far you agree with two statements, from 1 (strongly
disagree) to 5 (strongly agree):

- **like:** ${WORDINGS.like}
- **surprising:** ${WORDINGS.surprising}

Judge each story by reading it, on its own and not against its neighbours, and use the whole scale. Answer in CSV with
the header \`item,like,surprising\` and one line for every item.`;

/** Stories with no reader's town, which are quicker to rate. */
export async function drawStorySheet(workspace: Workspace, stories: Listed[]) {
  const parts = [STORY_INSTRUCTIONS];
  for (const [at, { id, title }] of stories.entries()) {
    const words = (await readText(workspace.store.db, id))?.text.split(/\s+/) ?? [];
    parts.push(`${at + 1}. **${title}** ${words.slice(0, SHORT_OPENING_WORDS).join(" ")}…`);
  }
  const key = stories.map(({ externalId }, at) => ({ item: at + 1, story: externalId }));
  return { sheet: `${parts.join("\n\n")}\n`, key };
}

/** Shuffles towns and stories, so that nothing tells what chose a story. The key says which story each item is. */
export async function drawSheet(workspace: Workspace, pages: Page[], random: Random) {
  const parts = [INSTRUCTIONS];
  const key: { item: number; town: string; story: string | null }[] = [];
  for (const { town, stories } of shuffled(pages, random)) {
    parts.push(`## The reader is in ${town.label}`);
    for (const { id, externalId, title, published } of shuffled(stories, random)) {
      const item = key.push({ item: key.length + 1, town: town.id, story: externalId });
      const text = (await readText(workspace.store.db, id))?.text ?? "";
      parts.push(`### ${item}. ${title}\n${published?.slice(0, 10) ?? "Undated"}. ${extractOf(text, town)}`);
    }
  }
  return { sheet: `${parts.join("\n\n")}\n`, key };
}

/** The opening and, if that does not name the town, the first passage that does. */
function extractOf(text: string, town: Place): string {
  const words = text.split(/\s+/);
  const [opening, whole] = [words.slice(0, OPENING_WORDS).join(" "), words.join(" ")];
  const at = whole.indexOf(town.name);
  if (at < opening.length) return `${opening}…`;
  return `${opening}… …${whole.slice(Math.max(opening.length, at - AROUND_NAME), at + AROUND_NAME)}…`;
}

import { counted } from "../../core/count.ts";
import { type IndexedStory, TrainedStory } from "../../recommend/corpus/indexed-story.ts";
import { publicStories } from "../../recommend/public.ts";
import { inBatches } from "../../store/batches.ts";
import { readTexts } from "../../store/texts.ts";
import { wordsOfSentence } from "../../text/document.ts";
import { shorten } from "../../text/summary.ts";
import { sentencesOf, tokenise } from "../../text/tokenised-text.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { found, type Observation, ok } from "./finding.ts";

const SAMPLE = 2000;
/** A line is suspected once this many stories have it, and this share of them. */
const FEWEST_STORIES = 3;
const LEAST_SHARE = 0.005;
const SHORTEST_LINE = 12;
const LONGEST_EXAMPLE = 140;

interface Line {
  text: string;
  stories: number;
  /** In how many of them the model leaves it out. */
  removed: number;
}

/** Shows the lines that many stories share: those that training has learned to leave out, and those that still count. */
export async function* checkBoilerplate(workspace: Workspace): AsyncGenerator<Observation> {
  const snapshot = await workspace.snapshot();
  if (!snapshot.catalog.model) return;
  const sample = publicStories(snapshot).filter(isQuotableOriginal).slice(0, SAMPLE);
  const fewest = Math.max(FEWEST_STORIES, LEAST_SHARE * sample.length);
  const shared = (await tallyLines(workspace, sample)).filter(({ stories }) => stories >= fewest);
  shared.sort((first, second) => second.stories - first.stories);
  const isRemoved = ({ removed, stories }: Line) => removed > stories / 2;
  const shown = ({ text, stories }: Line) => `${stories} times: ${shorten(text, LONGEST_EXAMPLE)}`;
  const [removed, kept] = [shared.filter(isRemoved).map(shown), shared.filter((line) => !isRemoved(line)).map(shown)];

  const among = `in ${counted(sample.length, "story")} tried`;
  if (shared.length === 0) yield ok(`No line recurs much ${among}.`);
  if (removed.length > 0) {
    const summary = `Byway leaves out ${counted(removed.length, "recurring line")} ${among}.`;
    yield found("note", summary, "Nothing, unless these are a story's own words.", removed);
  }
  if (kept.length > 0) {
    const summary = `Byway still counts ${counted(kept.length, "recurring line")} ${among}.`;
    const action = "If they are boilerplate, run `byway train`. If they stay, take them out of the export or template.";
    yield found("note", summary, action, kept);
  }
}

/** Copies of one story share every line, and the body of a paid story is never quoted. */
function isQuotableOriginal(story: IndexedStory): boolean {
  return !story.meta.paid && !(story instanceof TrainedStory && story.collection.model.copies[story.position]);
}

async function tallyLines({ store }: Workspace, stories: IndexedStory[]): Promise<Line[]> {
  const lines = new Map<string, Line>();
  for (const batch of inBatches(stories)) {
    const texts = await readTexts(
      store.db,
      batch.map(({ meta }) => meta.id),
    );
    for (const { meta, collection } of batch) {
      const sentences = sentencesOf(meta.title, texts.get(meta.id)?.text ?? "");
      const document = collection.read(tokenise(sentences));
      const seen = new Set<string>();
      for (const [at, text] of sentences.entries()) {
        const key = text.toLowerCase().replace(/\P{L}+/gu, "");
        if (at === 0 || key.length < SHORTEST_LINE || seen.has(key)) continue;
        seen.add(key);
        const line = lines.get(key) ?? { text, stories: 0, removed: 0 };
        line.stories++;
        if (wordsOfSentence(document, at).length === 0) line.removed++;
        lines.set(key, line);
      }
    }
  }
  return [...lines.values()];
}

import type { Policy } from "../../recommend/policy.ts";
import type { Reading } from "../../recommend/reading.ts";
import { overlap, type Subject } from "../../recommend/subjects.ts";
import { readStories, toPick } from "../readings.ts";
import { mostUnexpected, type UnexpectedOptions } from "../unexpected.ts";
import type { Workspace } from "../workspace.ts";
import { wordingOfList } from "./choose.ts";

const MOST_SUBJECTS = 3;
const FEWEST_USES = 3;

/** The most unexpected stories, each with the subjects that it mixes, if it has several clear ones. */
export async function unexpectedFeed(workspace: Workspace, options: UnexpectedOptions & { locale?: string }) {
  const snapshot = await workspace.trainedSnapshot();
  const stories = mostUnexpected(snapshot, options);
  const wording = wordingOfList(snapshot, options.locale, stories.map(({ card }) => card));
  const entries = (await readStories(workspace, stories)).map((reading) => {
    const subjects = mixOf(reading, snapshot.policy).map(({ text }) => text);
    const ofStory = wordingOfList(snapshot, options.locale, [reading.story.card]);
    const why = subjects.length > 1 ? ofStory.say("feed.subjects", { subjects: ofStory.list(subjects) }) : "";
    return toPick(snapshot.catalog, reading, { score: reading.story.unexpectedness, why, reason: null });
  });
  return { title: wording.say("feed.unexpected"), locale: wording.locale, entries };
}

function mixOf(reading: Reading, policy: Policy): Subject[] {
  const { language } = reading.story.collection.model;
  const mix: Subject[] = [];
  for (const subject of reading.subjects()) {
    if (subject.count < FEWEST_USES || mix.some((other) => overlap(subject, other))) continue;
    if (policy.mayPrint(subject.text, language) && mix.push(subject) === MOST_SUBJECTS) break;
  }
  return mix;
}

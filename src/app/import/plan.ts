import { compareText } from "../../math/sorted.ts";
import type { StoryRow, StoryToSave } from "../../store/stories.ts";
import { type Arrival, type ArrivedStory, digest, identityOf } from "./arrival.ts";
import type { Barred } from "./barred.ts";
import type { Lookup } from "./lookup.ts";
import { Matcher } from "./matching.ts";
import { findTakeDowns } from "./notices.ts";

/** What one batch would do to the store. */
export interface Plan {
  added: StoryToSave[];
  updated: StoryToSave[];
  unchanged: string[];
  unpublished: string[];
  /** A reason for each story that is left out. */
  skipped: string[];
  warnings: string[];
}

interface Batch {
  plan: Plan;
  stored: Lookup;
  barred: Barred;
  matcher: Matcher;
  /** The ids of the rows that an arrival already stands for. */
  claimed: Set<string>;
}

export async function planBatch(groups: readonly Arrival[][], stored: Lookup, barred: Barred): Promise<Plan> {
  const plan: Plan = { added: [], updated: [], unchanged: [], unpublished: [], skipped: [], warnings: [] };
  await stored.load(groups.flat());
  const batch = { plan, stored, barred, matcher: new Matcher(stored, barred), claimed: new Set<string>() };
  for (const group of groups) {
    const stories = distinctStories(group, plan);
    if (stories.length > 0) await planStories(stories, batch);
  }
  const notices = groups.flat().filter((arrival) => arrival.record === null);
  const { subjects, spared } = await findTakeDowns(notices, stored);
  for (const { id, unpublished } of subjects) {
    if (!batch.claimed.has(id) && !unpublished) plan.unpublished.push(id);
    batch.claimed.add(id);
  }
  plan.warnings.push(...spared.map(strayWarning));
  return plan;
}

/** One for each link and content, in an order that does not depend on the input's. */
function distinctStories(group: readonly Arrival[], plan: Plan): ArrivedStory[] {
  const markOf = ({ contentHash, urlKey }: Arrival) => `${contentHash} ${urlKey}`;
  // A story that the input has both as public and as not public is not public.
  const hidden = new Set(group.filter(({ record }) => record === null).map(markOf));
  const arrived = group.filter((arrival) => arrival.record !== null);
  const stories = arrived.filter((story) => !hidden.has(markOf(story)));
  stories.sort((first, second) => compareText(first.recordHash, second.recordHash));
  const distinct = [...new Map(stories.map((story) => [markOf(story), story])).values()];
  for (let repeat = distinct.length; repeat < arrived.length; repeat++) plan.skipped.push("repeated in the input");
  return distinct;
}

async function planStories(stories: ArrivedStory[], { plan, stored, barred, matcher, claimed }: Batch) {
  const matches = await matcher.match(stories);
  const collides = stories.length > 1 || stored.namesakes(stories[0]).length > matches.size;
  const addedBefore = plan.added.length;
  for (const story of stories) {
    const found = matches.get(story) ?? (await matcher.findElsewhere(story));
    const row = found && !claimed.has(found.id) ? found : undefined;
    if (row) claimed.add(row.id);
    const bar = barred.why(story, row);
    if (bar) {
      plan.skipped.push(bar);
    } else if (!row && (await matcher.isStoredInFull(story))) {
      plan.skipped.push("already stored in full");
    } else if (!row) {
      const identity = identityOf(story);
      const isTaken = collides || stored.wasIdentityUsed(story);
      const id = isTaken ? digest(identity, story.urlKey, story.contentHash) : identity;
      plan.added.push(toSave(story, { id, identity, source: story.source }));
    } else {
      const edit = await editOf(story, row, matcher);
      if (edit) plan.updated.push(edit);
      else plan.unchanged.push(row.id);
    }
  }
  if (collides && plan.added.length > addedBefore) plan.warnings.push(collisionWarning(stories));
}

/** What a story changes in its row, if anything. A row keeps the own id that it was first given, unless it moves. */
async function editOf(story: ArrivedStory, row: StoryRow, matcher: Matcher): Promise<StoryToSave | null> {
  const moves = matcher.movesRow(story, row);
  const isRepeat = row.recordHash === story.recordHash && !moves;
  if (!row.unpublished && (isRepeat || (await matcher.isTeaserOf(story, row)))) return null;
  if (!moves && row.externalId !== null) {
    return toSave({ ...story, record: { ...story.record, externalId: row.externalId } }, row);
  }
  const source = moves ? story.source : row.source;
  return toSave(story, { id: row.id, source, identity: identityOf({ ...story, source }) });
}

function toSave(story: ArrivedStory, { id, identity, source }: Pick<StoryRow, "id" | "identity" | "source">) {
  const { record, urlKey, contentHash, recordHash } = story;
  return { id, identity, source, record, urlKey, contentHash, recordHash };
}

function collisionWarning([story, other]: ArrivedStory[]): string {
  const name = story.externalId === null ? `the link ${story.record.url}` : `the id "${story.externalId}"`;
  const where = other ? `${story.at} and ${other.at}` : `${story.at} and a stored story`;
  return `Collision: ${where} are different stories with ${name}. Both are kept.`;
}

function strayWarning({ externalId, source }: StoryRow): string {
  return (
    `The id "${externalId}" is marked as not public, but "${source}" has a story with that id, which stays public. ` +
    "To take it down, give that source or the story's link."
  );
}

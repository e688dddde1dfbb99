import { compareText } from "../../math/sorted.ts";
import type { StoryRow, StoryToSave } from "../../store/stories.ts";
import { type Arrival, type ArrivedNotice, type ArrivedStory, digest, identityOf } from "./arrival.ts";
import type { Matcher } from "./matching.ts";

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

export async function planBatch(groups: readonly Arrival[][], matcher: Matcher): Promise<Plan> {
  const plan: Plan = { added: [], updated: [], unchanged: [], unpublished: [], skipped: [], warnings: [] };
  await matcher.lookUp(groups.flat());
  const claimed = new Set<string>();
  for (const group of groups) {
    const stories = distinctStories(group, plan);
    if (stories.length > 0) await planStories(stories, matcher, plan, claimed);
  }
  const notices = groups.flat().filter((arrival) => arrival.record === null);
  await planNotices(notices, matcher, plan, claimed);
  return plan;
}

async function planNotices(notices: ArrivedNotice[], matcher: Matcher, plan: Plan, claimed: Set<string>) {
  function takeDown(row: StoryRow): void {
    if (!claimed.has(row.id) && !row.unpublished) plan.unpublished.push(row.id);
    claimed.add(row.id);
  }
  const strays = new Map<string | null, ArrivedNotice>();
  for (const notice of notices) {
    const subjects = await matcher.subjectsOf(notice);
    subjects.forEach(takeDown);
    if (subjects.length === 0 && notice.sourceMayChange && !notice.urlKey) strays.set(notice.externalId, notice);
  }
  // An id alone may be another source's, so there it needs the headline too.
  for (const row of await matcher.publicWithIds([...strays.keys()])) {
    const content = strays.get(row.externalId)?.content;
    if (content?.title && content.title === row.title) takeDown(row);
    else if (!content?.text) plan.warnings.push(strayWarning(row));
  }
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

async function planStories(stories: ArrivedStory[], matcher: Matcher, plan: Plan, claimed: Set<string>) {
  const matches = await matcher.match(stories);
  const collides = stories.length > 1 || matcher.namesakes(stories[0]).length > matches.size;
  const addedBefore = plan.added.length;
  for (const story of stories) {
    const found = matches.get(story) ?? (await matcher.findElsewhere(story));
    const row = found && !claimed.has(found.id) ? found : undefined;
    if (row) claimed.add(row.id);
    const barred = matcher.whyBarred(story, row);
    if (barred) {
      plan.skipped.push(barred);
    } else if (!row) {
      const identity = identityOf(story);
      const isTaken = collides || matcher.wasIdentityUsed(story);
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

/** What a story changes in its row, if anything. A row keeps the own id that it was first given, unless it is refiled. */
async function editOf(story: ArrivedStory, row: StoryRow, matcher: Matcher): Promise<StoryToSave | null> {
  const isRefiled = matcher.refiles(story, row);
  const isRepeat = row.recordHash === story.recordHash && !isRefiled;
  if (!row.unpublished && (isRepeat || (await matcher.isTeaserOf(story, row)))) return null;
  if (!isRefiled && row.externalId !== null) {
    return toSave({ ...story, record: { ...story.record, externalId: row.externalId } }, row);
  }
  const source = isRefiled ? story.source : row.source;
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

import { counted } from "../../core/count.ts";
import { ruleId } from "../../core/rules.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { whyHidden } from "../../recommend/eligibility.ts";
import { publicMetadata, publicStories } from "../../recommend/public.ts";
import { selectRelated } from "../../recommend/related.ts";
import { findUnanalysed } from "../../store/analyses.ts";
import { findUnlocated, readGeotags } from "../../store/places.ts";
import { measureDrift } from "../jobs/drift.ts";
import { toRequest } from "../related/related.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { found, type Observation, ok } from "./finding.ts";

const SAMPLE = 500;
/** Above these shares of the stories, it is the corpus that is at fault and not the odd story. */
const MANY_WITHOUT_PICKS = 0.2;
const MANY_WITHOUT_PLACE = 0.5;

const TRAIN = "Run `byway train`.";

const named = ({ id, title }: StoryMetadata) => `${id} ${title}`;

export async function* checkStories(workspace: Workspace): AsyncGenerator<Observation> {
  const { db } = workspace.store;
  const snapshot = await workspace.snapshot();
  const { metadata } = snapshot.catalog;
  const visible = publicMetadata(snapshot);
  const summary = `${counted(visible.length, "public story")} and ${metadata.size - visible.length} hidden.`;
  yield visible.length > 0 ? ok(summary) : found("warning", summary, "Run `byway import FILE`, or try `byway demo`.");

  const backlog = (await findUnanalysed(db)).length + (await findUnlocated(db)).length;
  if (backlog > 0) {
    const action = "Let `byway worker` run, or run `byway train`.";
    yield found("warning", `Analysis or places are still to be done for ${counted(backlog, "story")}.`, action);
  }
  const unlinked = visible.filter(({ url }) => url === null).map(named);
  if (unlinked.length > 0) {
    const action = "Import them with a `url`, or with --base-url.";
    yield found("note", `No pick can link to ${counted(unlinked.length, "story")} with no URL.`, action, unlinked);
  }
}

export async function* checkModel(workspace: Workspace): AsyncGenerator<Observation> {
  const { stories, trained, changed, trainedAt, due } = await measureDrift(workspace);
  if (workspace.isModelDamaged) {
    const fallback = trainedAt === null ? "there is no other" : `that of ${trainedAt} answers`;
    yield found("problem", `The newest model is damaged, and ${fallback}.`, TRAIN);
  } else if (trainedAt === null) {
    if (stories > 0) yield found("warning", "There is no model yet, and so there are no picks.", TRAIN);
  } else {
    const age = inWords(workspace.clock().getTime() - Date.parse(trainedAt));
    const summary = `Trained ${age} ago on ${counted(trained, "story")}, with ${counted(changed, "change")} since.`;
    yield due ? found("warning", summary, TRAIN) : ok(summary);
  }
}

function inWords(ms: number): string {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  if (minutes < 120) return counted(minutes, "minute");
  return minutes < 2880 ? counted(Math.floor(minutes / 60), "hour") : `${Math.floor(minutes / 1440)} days`;
}

export async function* checkRules(workspace: Workspace): AsyncGenerator<Observation> {
  const { catalog, policy } = await workspace.snapshot();
  if (!catalog.model) return;
  const topics = new Set(catalog.model.languages.flatMap(({ topics }) => topics?.labels.map(({ id }) => id) ?? []));
  const idle = policy.rules.filter((rule) => "topic" in rule && !topics.has(rule.topic)).map(ruleId);
  if (idle.length === 0) return;
  const action = "Find the new topic with `byway topics` and set the rule again. Then `byway rules remove ID`.";
  yield found("warning", `A training has dissolved the topic of ${counted(idle.length, "rule")}.`, action, idle);
}

export async function* checkPicks(workspace: Workspace): AsyncGenerator<Observation> {
  const snapshot = await workspace.snapshot();
  const sample = snapshot.catalog.model ? publicStories(snapshot).slice(0, SAMPLE) : [];
  if (sample.length === 0) return;
  const request = toRequest({ limit: 1 });
  const alone = sample.filter((story) => selectRelated(snapshot, story, request).picks.length === 0);
  const summary = `Of ${counted(sample.length, "story")} tried, ${alone.length} got no picks.`;
  const level = alone.length > MANY_WITHOUT_PICKS * sample.length ? "warning" : "note";
  const action = "`byway related ID` says why. A larger archive, full texts or fewer rules give more.";
  const examples = alone.map(({ meta }) => named(meta));
  yield alone.length === 0 ? ok(summary) : found(level, summary, action, examples);
}

export async function* checkPlaces(workspace: Workspace): AsyncGenerator<Observation> {
  const snapshot = await workspace.snapshot();
  const read = (await readGeotags(workspace.store.db, 0)).flatMap(([id, geotags]) => {
    const meta = snapshot.catalog.metadata.get(id);
    if (!meta || !geotags || whyHidden(meta, snapshot)) return [];
    const rule = snapshot.policy.on("place", id);
    return { meta, hasPlace: rule ? rule.place !== null : geotags.about.length > 0 };
  });
  if (read.length === 0) return;
  const nowhere = read.filter(({ hasPlace }) => !hasPlace).map(({ meta }) => named(meta));
  const summary = `No place was found for ${nowhere.length.toLocaleString("en")} of ${counted(read.length, "story")}.`;
  const level = nowhere.length > MANY_WITHOUT_PLACE * read.length ? "warning" : "note";
  const action =
    "Only `nearby` needs one. Add local names with `byway gazetteer add FILE`, or set one with `byway rules place`.";
  yield nowhere.length === 0 ? ok("Every story has a place.") : found(level, summary, action, nowhere.sort());
}

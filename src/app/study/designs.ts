import { setImmediate } from "node:timers/promises";
import { checkRange, checkSeed } from "../../core/check.ts";
import { counted } from "../../core/count.ts";
import { BywayError } from "../../core/errors.ts";
import { STRATEGY_NAMES } from "../../recommend/places/strategies/strategies.ts";
import { RANKER_NAMES } from "../../recommend/rankers/rankers.ts";
import { homeCountry, PAPER_STRATEGIES, placePages } from "../../study/protocols/place.ts";
import { withoutPins } from "../../study/protocols/pool.ts";
import { readingPages } from "../../study/protocols/reading.ts";
import type { PlaceDesign, ReadingDesign, StudyPage } from "../../study/study.ts";
import { openGeography } from "../places/geography.ts";
import { resolveWhere } from "../places/resolve.ts";
import { toClusteringSettings } from "../places/usual.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { type CreateOptions, checkArms } from "./options.ts";

const DEFAULT_SOURCES = 20;

/** `earlier` are pages whose source stories are not to come again. */
export async function designReading(
  workspace: Workspace,
  earlier: StudyPage[],
  options: CreateOptions,
): Promise<ReadingDesign> {
  if (options.area !== undefined) throw new BywayError("usage", "--area belongs to a place study. Add --kind place.");
  const rankers = checkArms("ranker", options.rankers ?? RANKER_NAMES, RANKER_NAMES);
  const seed = checkSeed(options.seed);
  const snapshot = withoutPins(await workspace.trainedSnapshot());
  const used = earlier.flatMap((page) => ("sourceId" in page && snapshot.catalog.stories.get(page.sourceId)) || []);
  const pages = await draw(readingPages(snapshot, { rankers, seed, used }), "source story", options);
  if (pages.length > 0) return { kind: "reading", arms: rankers, seed, pages };
  throw new BywayError("not-ready", "No unused story has any picks. Import more stories, then train again.");
}

export async function designPlaces(
  workspace: Workspace,
  earlier: StudyPage[],
  options: CreateOptions,
): Promise<PlaceDesign> {
  const strategies = checkArms("strategy", options.rankers ?? PAPER_STRATEGIES, STRATEGY_NAMES);
  const seed = checkSeed(options.seed);
  const geography = await openGeography(workspace, { trained: true });
  const { placeIndex } = geography;
  const area =
    options.area === undefined ? homeCountry(placeIndex) : resolveWhere(placeIndex, options.area).position.place;
  if (!area) throw new BywayError("not-ready", "No story is about a place that Byway knows. Import some that are.");
  const land = { ...geography, clustering: () => geography.clustering(toClusteringSettings({})) };
  const used = earlier.flatMap((page) => ("place" in page ? [page.place] : []));
  const pages = await draw(placePages(land, { area, strategies, seed, used }), "place", options);
  if (pages.length > 0) return { kind: "place", arms: strategies, seed, area: area.label, pages };
  throw new BywayError("not-ready", `No unused town in ${area.label} has stories near it. Choose another area.`);
}

async function draw<Kind extends StudyPage>(
  supply: Iterable<Kind>,
  noun: string,
  options: CreateOptions,
): Promise<Kind[]> {
  const total = checkRange("sources", options.sources ?? DEFAULT_SOURCES);
  const pages: Kind[] = [];
  for (const page of supply) {
    if (pages.push(page) === total) return pages;
    options.onProgress?.({ step: "Drawing the study", done: pages.length, total });
    // A server has readers to answer meanwhile.
    await setImmediate();
  }
  if (pages.length > 0) {
    options.onWarning?.(`The study has only ${counted(pages.length, noun)}, not ${total}: no others have picks.`);
  }
  return pages;
}

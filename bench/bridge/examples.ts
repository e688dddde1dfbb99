import { join } from "node:path";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { groupBy } from "../../src/math/tally.ts";
import type { IndexedStory } from "../../src/recommend/corpus/indexed-story.ts";
import { type Features, featuresAgainst } from "../../src/recommend/rankers/bridge/features.ts";
import { readTokenised } from "../../src/store/analyses.ts";
import { zScores } from "../../src/study/analysis/statistics.ts";
import type { Document } from "../../src/text/document.ts";
import { type PickRating, readPickRatings } from "../ratings.ts";
import { readStudy, STUDIES, type StudyRating } from "./study-ratings.ts";

/** The last study is left out, so that it measures the fit. */
const FITTED_STUDIES = ["round-1", "round-2"];

/** A rated pick, with all that `bridge` knows of it. */
export interface Example extends PickRating {
  archive: string;
  language: string;
  /** The picks of one page were rated together, under one source. */
  page: string;
  /** Its surprise as a z-score among the ratings of its sheet. */
  z: number;
  isSensitive: boolean;
  features: Features;
  document: Document;
}

export async function readExamples(archive: string, data: string): Promise<Example[]> {
  const workspace = await Workspace.open({ data });
  const { catalog, policy } = await workspace.trainedSnapshot();
  const byId = new Map(Array.from(catalog.stories.values(), (story) => [story.meta.externalId, story]));
  function storyOf(id: string): IndexedStory {
    const story = byId.get(id);
    if (!story) throw new Error(`${data} lacks the rated story ${id}.`);
    return story;
  }
  const ratings = [...readPickRatings(archive), ...readStudies(archive)];
  const [collection] = catalog.collections;
  const documents = new Map<string, Document>();
  const ids = [...new Set(ratings.map(({ pick }) => storyOf(pick).meta.id))];
  for await (const [id, text] of readTokenised(workspace.store.db, ids)) documents.set(id, collection.read(text));
  await workspace.close();

  return [...groupBy(ratings, ({ sheet }) => sheet).values()].flatMap((sheet) => {
    const scores = zScores(sheet.map(({ surprise }) => surprise));
    return sheet.map((rating, at) => {
      const pick = storyOf(rating.pick);
      return {
        ...rating,
        archive,
        language: collection.model.language,
        page: `${archive} ${rating.sheet} ${rating.source}`,
        z: scores[at],
        isSensitive: policy.isSensitive(pick),
        features: featuresAgainst(storyOf(rating.source))(pick),
        document: documents.get(pick.meta.id) as Document,
      };
    });
  });
}

function readStudies(archive: string): PickRating[] {
  return FITTED_STUDIES.flatMap((name, round) =>
    readStudy<StudyRating>(join(STUDIES, `${name}.csv`))
      .filter((rating) => rating.archive === archive)
      .map((rating) => ({
        ...rating,
        pool: rating.rankers.includes("other") ? "bridge" : "wide",
        sheet: 100 * (round + 1) + rating.rater,
      })),
  );
}

/** Picks compete only with others for the same source, so what all of them share is taken out. */
export function centrer(examples: Example[]): (values: number[]) => number[] {
  const pages = [...groupBy(examples.keys(), (at) => examples[at].page).values()];
  return (values) => {
    const centred = [...values];
    for (const page of pages) {
      const mean = page.reduce((sum, at) => sum + values[at], 0) / page.length;
      for (const at of page) centred[at] -= mean;
    }
    return centred;
  };
}

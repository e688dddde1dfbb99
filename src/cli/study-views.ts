import type { Evaluation } from "../app/related/evaluate.ts";
import type { Adoption } from "../app/study/adoptions.ts";
import type { RatingsReport } from "../app/study/exchange.ts";
import type { LearningResult } from "../app/study/learn.ts";
import type { RaterSummary } from "../app/study/roster.ts";
import type { StudySummary } from "../app/study/studies.ts";
import { counted } from "../core/count.ts";
import type { Comparison } from "../study/analysis/compare.ts";
import { leadersFirst, ranked } from "../study/analysis/standings.ts";
import { chance, fixed, percent, range, signed } from "../study/figures.ts";
import type { PlaceReport, ReadingReport, Report } from "../study/report.ts";
import { table } from "./table.ts";
import { paragraphs } from "./views.ts";

export function describeNewStudy({ name, kind, sources, items, rankers, link }: StudySummary): string {
  const pages = counted(sources, kind === "reading" ? "source story" : "place");
  return [
    `Created "${name}": ${pages} with ${counted(items, "story")} to rate, from ${rankers.join(", ")}.`,
    `Raters join at ${link} on the address of \`byway serve\`.`,
    `For a spreadsheet: byway study export '${name}' --format csv`,
  ].join("\n");
}

export function describeStudies(studies: StudySummary[]): string {
  if (studies.length === 0) return "There are no studies. Start one with `byway study create NAME`.";
  const rows = studies.map(({ name, kind, created, sources, items, ratings, closed, link }) => {
    return [name, kind, created.slice(0, 10), sources, items, ratings.person, ratings.model, closed ? "closed" : link];
  });
  return table(["NAME", "KIND", "CREATED", "SOURCES", "ITEMS", "BY PEOPLE", "BY MODELS", "LINK"], rows);
}

export function describeRaters(raters: RaterSummary[]): string {
  if (raters.length === 0) return "Nobody has rated yet.";
  const rows = raters.map(({ rater, raterKind, ratings, sources, version }) => [
    rater,
    raterKind,
    ratings,
    sources,
    version,
  ]);
  return table(["RATER", "KIND", "RATINGS", "SOURCES", "VERSION"], rows);
}

export function describeIntake({ added, replaced, blank, refused, raters }: RatingsReport): string {
  const rows = raters.map(({ rater, raterKind, isNew, ratings, changed }) => {
    return [rater, raterKind, isNew ? "yes" : "no", ratings, changed];
  });
  return paragraphs(
    `${counted(added, "rating")} added, ${replaced} replaced, ${blank} left blank, ${refused.length} refused.`,
    rows.length > 0 && table(["RATER", "KIND", "NEW", "RATINGS", "CHANGED"], rows),
  );
}

export function describeReport(report: Report): string {
  const { conclusion, basis, cautions } = report;
  const choice = basis.leftOut > 0 ? " --raters chooses whose ratings count." : "";
  const opening = [conclusion.headline, ...conclusion.details, basis.description + choice, ...cautions].join("\n");
  if (basis.ratings === 0) return opening;
  return paragraphs(opening, ...(report.kind === "reading" ? readingTables(report) : placeTables(report)));
}

function readingTables({ rankers, comparisons }: ReadingReport): string[] {
  const rows = ranked(rankers, ({ surprise }) => surprise).map(([name, { surprise, relevance, raw, ratings }]) => {
    return [name, signed(surprise), signed(relevance), fixed(raw.surprise), fixed(raw.relevance), ratings];
  });
  return [
    table(["RANKER", "SURPRISE Z", "RELEVANCE Z", "SURPRISE 1-5", "RELEVANCE 1-5", "RATINGS"], rows),
    comparisonTable("SURPRISE", "SOURCE", comparisons.surprise),
  ];
}

function placeTables({ strategies, replayed, comparisons }: PlaceReport): string[] {
  const rows = [...ranked(strategies, ({ serendipity }) => serendipity), ...Object.entries(replayed)].map(
    ([name, result]) => [
      name in replayed ? `${name} (replayed)` : name,
      ...[result.appropriate, result.like, result.surprising, result.serendipity].map((mean) => fixed(mean)),
      result.ratings,
    ],
  );
  return [
    table(["STRATEGY", "APPROPRIATE", "LIKE", "SURPRISING", "SERENDIPITY", "RATINGS"], rows),
    comparisonTable("SERENDIPITY", "PLACE", comparisons.serendipity),
  ];
}

function comparisonTable(measure: string, unit: string, comparisons: Comparison[]): string {
  if (comparisons.length === 0) return "";
  const rows = leadersFirst(comparisons).map(({ first, second, bySource, byRater }) => [
    `${first} - ${second}`,
    signed(bySource.difference),
    range(bySource.interval),
    chance(bySource.adjustedP),
    chance(byRater.adjustedP),
  ]);
  const headings = [measure, "DIFFERENCE", "95% INTERVAL", `P BY ${unit}`, "P BY RATER"];
  return `${table(headings, rows)}\nEach p is corrected for ${counted(rows.length, "comparison")} (Bonferroni).`;
}

export function describeLearning({ study, rankers, summary, adopted, needsTrust }: LearningResult): string {
  const rows = Object.entries(rankers).flatMap(([ranker, outcome]) => {
    if ("obstacle" in outcome) return [];
    const ways = { "by rater and source, as in the paper": outcome.asInPaper, "by source story": outcome.bySource };
    return Object.entries(ways).map(([way, { folds, defaults, learned, gain }]) => {
      return [ranker, `${folds} ${way}`, signed(defaults.mean), signed(learned.mean), range(gain.interval)];
    });
  });
  return paragraphs(
    summary.join("\n"),
    rows.length > 0 && table(["RANKER", "FOLDS", "DEFAULT Z", "FITTED Z", "GAIN, 95% INTERVAL"], rows),
    needsTrust && "To let models' ratings change live picks, add --trust-models.",
    adopted.length > 0 && `To undo: byway study learn '${study}' --undo`,
  );
}

export function describeAdoptions(adoptions: Adoption[]): string {
  if (adoptions.length === 0) return "The rankers use their defaults.";
  const rows = adoptions.map(({ id, at, study, raterKind, rankers }) => [
    id,
    at.slice(0, 10),
    study,
    raterKind,
    rankers.join(", "),
  ]);
  return table(["ID", "ADOPTED", "STUDY", "RATERS", "RANKERS"], rows);
}

export function describeEvaluation({ stories, lists, sensitive, rankers, note }: Evaluation): string {
  const results = Object.values(rankers);
  const rows = [
    ["Corpus covered", ...results.map(({ coverage }) => percent(coverage))],
    ["Lists with a pick", ...results.map(({ listsWithPicks }) => percent(listsWithPicks))],
    ["Full lists", ...results.map(({ fullLists }) => percent(fullLists))],
    ["Mean similarity", ...results.map(({ meanSimilarity }) => fixed(meanSimilarity))],
    ["Diversity in a list", ...results.map(({ diversity }) => fixed(diversity))],
    ["Lists with the top story", ...results.map(({ mostRepeated }) => percent(mostRepeated?.share ?? null, 2))],
    ["Length against corpus", ...results.map(({ lengthBias }) => fixed(lengthBias))],
    ["Overlap with cosine", ...results.map(({ overlapWithCosine }) => percent(overlapWithCosine))],
  ];
  const repeated = Object.entries(rankers).map(([name, { mostRepeated }]) => {
    return [name, mostRepeated?.lists ?? null, mostRepeated?.title ?? null];
  });
  return paragraphs(
    `Lists for ${lists.toLocaleString("en")} of ${counted(stories, "story")}.` +
      (sensitive > 0 ? ` Sensitive stories (${sensitive}) get cosine's picks from every ranker.` : ""),
    table(["", ...Object.keys(rankers)], rows),
    table(["RANKER", "LISTS", "MOST REPEATED STORY"], repeated),
    note,
  );
}

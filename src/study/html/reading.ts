import { html } from "hono/html";
import type { ItemResult, Quadrants } from "../analysis/reading-report.ts";
import { ranked } from "../analysis/standings.ts";
import { fixed, signed } from "../figures.ts";
import type { ReadingReport } from "../report.ts";
import { boxChart, intervalChart } from "./charts.ts";
import { comparisonTable, describeTests, figures, type Html, section, table } from "./parts.ts";

const EXAMPLES = 5;

export function readingSections(report: ReadingReport): Html[] {
  const order = ranked(report.rankers, ({ surprise }) => surprise).flatMap(([arm, { surprise, relevance }]) =>
    (surprise ?? relevance) === null ? [] : [arm],
  );
  const parts =
    order.length > 1 ? [standings, differences, spread, quadrants, agreement] : [standings, spread, quadrants];
  return [...parts.map((part) => part(report, order)), examples(report)];
}

function forEachStatement(chart: (statement: "surprise" | "relevance", title: string) => Html): Html {
  return figures(["Surprise", chart("surprise", "Surprise")], ["Relevance", chart("relevance", "Relevance")]);
}

function standings({ rankers }: ReadingReport, order: string[]): Html {
  const rows = order.map((arm) => {
    const { surprise, relevance, raw, ratings } = rankers[arm];
    return [arm, signed(surprise), signed(relevance), fixed(raw.surprise), fixed(raw.relevance), ratings];
  });
  return section(
    "How each ranker did",
    "Ratings are z-scores: 0 is a rater's own average, and 1 is one standard deviation above it. Each figure is a mean over source stories, in which a source story counts once however many rated it. The charts add its 95% interval.",
    forEachStatement((statement, title) =>
      intervalChart(
        `${title} by ranker`,
        order.map((arm) => ({ arm, ...rankers[arm].bySource[statement] })),
      ),
    ),
    table("Means", ["Ranker", "Surprise, z", "Relevance, z", "Surprise, 1–5", "Relevance, 1–5", "Ratings"], rows),
  );
}

function differences({ comparisons: { surprise, relevance } }: ReadingReport): Html {
  return section(
    "Which differences are real",
    describeTests("source story", surprise),
    comparisonTable("Surprise", "source", surprise),
    html`<details><summary>The same for relevance</summary>${comparisonTable("Relevance", "source", relevance)}</details>`,
  );
}

function spread({ rankers }: ReadingReport, order: string[]): Html {
  return section(
    "How much raters differ",
    "Each rater's mean z-score for each ranker. A box holds the middle half of the raters, its bar is the median, and the whiskers reach the extremes.",
    forEachStatement((statement, title) =>
      boxChart(
        `${title} by ranker, across raters`,
        order.map((arm) => ({ arm, ...rankers[arm].box[statement] })),
      ),
    ),
  );
}

function quadrants({ rankers }: ReadingReport, order: string[]): Html {
  return section(
    "Relevant, surprising, or both",
    "How many ratings lie above the rater's own average on each statement. Serendipity is at the top right.",
    html`<div class="quadrants">${order.map((arm) => quadrantGrid(arm, rankers[arm].quadrants))}</div>`,
  );
}

function quadrantGrid(arm: string, { surprisingOnly, both, neither, relevantOnly }: Quadrants): Html {
  const counts = { "surprising only": surprisingOnly, both, neither, "relevant only": relevantOnly };
  const total = Math.max(1, surprisingOnly + both + neither + relevantOnly);
  const cells = Object.entries(counts).map(
    ([name, count]) => html`<div style="--share: ${fixed(count / total)}"><b>${count}</b> ${name}</div>`,
  );
  return html`<figure><figcaption>${arm}</figcaption><div class="grid">${cells}</div></figure>`;
}

function agreement({ spearman }: ReadingReport, order: string[]): Html {
  const between = (one: string, other: string) => {
    const pair = spearman.find(({ first, second }) => [first, second].sort().join() === [one, other].sort().join());
    return pair ? signed(pair.rho) : "";
  };
  const columns = order.slice(0, -1);
  const rows = order
    .slice(1)
    .map((arm, at) => [arm, ...columns.map((other, column) => (column <= at ? between(arm, other) : ""))]);
  return section(
    "How alike the rankers are",
    "Spearman's correlation between two rankers' orders of the stories that both would offer, averaged over the source stories. Near 0, they go by different things.",
    table("Spearman's correlation", ["Ranker", ...columns], rows),
  );
}

function examples({ items, titles }: ReadingReport): Html {
  const rated = items
    .filter(({ surprise, storyId, sourceId }) => surprise !== null && storyId in titles && sourceId in titles)
    .sort((first, second) => (second.surprise ?? 0) - (first.surprise ?? 0));
  const count = Math.min(EXAMPLES, Math.floor(rated.length / 2));
  if (count === 0) return html``;
  const example = ({ storyId, sourceId, surprise, ranks }: ItemResult) =>
    html`<li><b>${titles[storyId] || "(untitled)"}</b><span>after “${titles[sourceId]}”</span>
      <small>${signed(surprise)} z · ${Object.keys(ranks).join(", ")}</small></li>`;
  return section(
    "The best and the worst picks",
    "By their mean z-score for surprise, with the rankers that picked them.",
    figures(
      ["Best", html`<ol>${rated.slice(0, count).map(example)}</ol>`],
      ["Worst", html`<ol>${rated.slice(-count).reverse().map(example)}</ol>`],
    ),
  );
}

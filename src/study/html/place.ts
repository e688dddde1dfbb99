import { html } from "hono/html";
import type { PlaceResults } from "../analysis/place-report.ts";
import { ranked } from "../analysis/standings.ts";
import { fixed } from "../figures.ts";
import type { PlaceReport } from "../report.ts";
import { curveChart, type Series } from "./charts.ts";
import { comparisonTable, describeTests, figures, type Html, section, table } from "./parts.ts";

const IN_PAPER: Record<string, string> = { nearest: "ND", hierarchy: "GH", event: "EA", unusual: "PI" };
/** Okabe and Ito's colours, which stay apart for colour-blind readers. */
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9"];
const REPLAY_COLOURS = ["var(--edge)", "var(--accent)"];
const MEASURES = [
  ["like", "Like"],
  ["surprising", "Surprising"],
  ["serendipity", "Serendipity"],
] as const;

export function placeSections(report: PlaceReport): Html[] {
  const { serendipity } = report.comparisons;
  const fullyAppropriate = report.byAppropriateness[report.byAppropriateness.length - 1];
  const tests = comparisonTable("Serendipity", "place", serendipity);
  return [
    section(
      "How each strategy did",
      "Means on the scale from 1 to 5, in which a place counts once however many rated it. Serendipity is the mean of like and surprising. Two strategies are replayed on what each rater rated at a place: AND takes the closest story, and ND+PI the closest that is unusual for its area.",
      means("All ratings", report),
    ),
    ...(serendipity.length > 0
      ? [section("Which differences are real", describeTests("place", serendipity), tests)]
      : []),
    section(
      "As stories suit the place better",
      "Each step to the right keeps only the ratings that found the story at least that appropriate, which takes out stories that were tied to the wrong place.",
      curves(report),
    ),
    section(
      "Where the story fully suits the place",
      "Plain means of the ratings with a 5 for appropriate, as in Table 2 of Asikin and Wörndl.",
      means("Ratings with a 5 for appropriate", fullyAppropriate),
    ),
  ];
}

function means(caption: string, { strategies, replayed }: PlaceResults): Html {
  const rows = [...ranked(strategies, ({ serendipity }) => serendipity), ...Object.entries(replayed)].map(
    ([name, result]) => [
      html`${name} <span class="faint">${name in replayed ? "replayed" : IN_PAPER[name]}</span>`,
      ...[result.appropriate, result.like, result.surprising].map((mean) => fixed(mean)),
      html`<span class="bar" style="--share: ${fixed(((result.serendipity ?? 1) - 1) / 4)}"></span>${fixed(result.serendipity)}`,
      result.ratings,
    ],
  );
  return table(caption, ["Strategy", "Appropriate", "Like", "Surprising", "Serendipity", "Ratings"], rows);
}

function curves({ strategies, replayed, byAppropriateness }: PlaceReport): Html {
  const lines = [
    ...Object.keys(strategies).map((name, at) => ({ name, colour: COLOURS[at % COLOURS.length], dashed: false })),
    ...Object.keys(replayed).map((name, at) => ({ name, colour: REPLAY_COLOURS[at], dashed: true })),
  ];
  const charts = MEASURES.map(([measure, title]) => ({
    title,
    series: lines.map((line): Series => {
      const points = byAppropriateness.flatMap(({ atLeast, ...results }) => {
        const y =
          new Map(Object.entries({ ...results.strategies, ...results.replayed })).get(line.name)?.[measure] ?? null;
        return y === null ? [] : [{ x: atLeast, y }];
      });
      return { ...line, points };
    }),
  }));
  const heights = charts.flatMap(({ series }) => series.flatMap(({ points }) => points.map(({ y }) => y)));
  const domain: [number, number] = [Math.min(3, ...heights), Math.max(4, ...heights)];
  const legend = lines.map(
    ({ name, colour, dashed }) => html`<li style="--line: ${dashed ? "dashed" : "solid"} ${colour}">${name}</li>`,
  );
  return html`<ul class="legend">${legend}</ul>${figures(
    ...charts.map(({ title, series }): [string, Html] => [
      title,
      curveChart(`${title} by appropriateness`, series, domain),
    ]),
  )}`;
}

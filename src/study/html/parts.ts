import { html } from "hono/html";
import type { Comparison, PairedTest } from "../analysis/compare.ts";
import { leadersFirst } from "../analysis/standings.ts";
import { chance, range, signed } from "../figures.ts";

/** Markup. Whatever else goes into a template is escaped. */
export type Html = ReturnType<typeof html>;

type TableCell = Html | string | number;

export function section(title: string, note: string, ...content: TableCell[]): Html {
  return html`<section><h2>${title}</h2><p class="note">${note}</p>${content}</section>`;
}

/** Each row starts with its own heading. On a narrow screen the table scrolls. */
export function table(caption: string, headings: string[], rows: TableCell[][]): Html {
  const row = ([heading, ...cells]: TableCell[]) =>
    html`<tr><th scope="row">${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="table" role="region" aria-label="${caption}" tabindex="0"><table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table></div>`;
}

export function figures(...panels: [caption: string, content: Html][]): Html {
  const figure = ([caption, content]: [string, Html]) =>
    html`<figure><figcaption>${caption}</figcaption>${content}</figure>`;
  return html`<div class="figures">${panels.map(figure)}</div>`;
}

export function comparisonTable(measure: string, page: string, comparisons: Comparison[]): Html {
  const verdict = ({ adjustedP, significant }: PairedTest) =>
    significant ? html`<strong>${chance(adjustedP)}</strong>` : chance(adjustedP);
  const rows = leadersFirst(comparisons).map(({ first, second, bySource, byRater }) => [
    html`${first} <span class="faint">over</span> ${second}`,
    signed(bySource.difference),
    range(bySource.interval),
    bySource.n,
    verdict(bySource),
    signed(byRater.difference),
    range(byRater.interval),
    verdict(byRater),
  ]);
  const headings = [measure, `By ${page}`, "95% interval", "Pairs", "p", "By rater", "95% interval", "p"];
  return table(`Differences in ${measure.toLowerCase()}`, headings, rows);
}

export function describeTests(pages: string, comparisons: Comparison[]): string {
  return `Paired t-tests. The test by ${pages} says whether a lead would hold for other ones, and the conclusion rests on it. The test by rater says whether it would hold for other raters. Each p is multiplied by the number of comparisons, ${comparisons.length} (Bonferroni), and is bold below 0.05. The intervals are not corrected.`;
}

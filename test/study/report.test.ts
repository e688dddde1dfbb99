import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeReport } from "../../src/cli/study-views.ts";
import { renderReport } from "../../src/study/html/page.ts";
import { STATEMENTS } from "../../src/study/ratings.ts";
import { reportOn } from "../../src/study/report.ts";
import { itemsOf } from "../../src/study/study.ts";
import { describeInBrowser, openPage, PHONE, violations } from "../support/browser.ts";
import { madeUpStudy, simulateRaters } from "./simulation.ts";

const reading = madeUpStudy(1, { sources: 3 });
const place = {
  ...reading,
  kind: "place",
  area: "Java",
  pages: reading.pages.map(({ items }) => ({
    place: { label: "Bandung" },
    items: items.map((item, at) => ({ ...item, distanceKm: at, unusual: at % 2 === 0 })),
  })),
};
const report = (study, ratings, raters = undefined) => reportOn(study, ratings, raters, (id) => `Headline of ${id}`);

function rateAll(study, answer, rater = "ada") {
  return itemsOf(study).map(({ id }, at) => {
    const answers = Object.fromEntries(STATEMENTS[study.kind].map((statement) => [statement, answer(at)]));
    return { rater, raterKind: "person", item: id, answers };
  });
}

function numbersIn(value) {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(numbersIn) : [];
}

test.each([reading, place])("no ratings of a $kind study give NaN, however few, flat or partial", async (study) => {
  const answers = fc.dictionary(fc.constantFrom(...STATEMENTS[study.kind]), fc.integer({ min: 3, max: 4 }), {
    minKeys: 1,
  });
  const item = fc.constantFrom(...itemsOf(study).map(({ id }) => id));
  const rating = fc.record({
    rater: fc.constantFrom("a", "b", "c"),
    raterKind: fc.constant("person"),
    item,
    answers,
  });
  const ratings = fc.uniqueArray(rating, { selector: ({ rater, item }) => rater + item, maxLength: 30 });
  const property = fc.asyncProperty(ratings, async (some) => {
    const result = report(study, some);
    expect(numbersIn(result).every(Number.isFinite)).toBe(true);
    expect(await renderReport(result)).not.toMatch(/NaN|undefined|Infinity|\bnull\b/);
  });
  await fc.assert(property, { numRuns: 30, examples: [[[]], [rateAll(study, () => 3)]] });
});

test("a rater who gives one value throughout favours no one, and proves no tie", () => {
  const study = madeUpStudy(1);
  const { rankers, conclusion, cautions } = report(
    study,
    rateAll(study, () => 5),
  );
  expect(rankers.bridge).toMatchObject({ surprise: 0, raw: { surprise: 5 } });
  expect(conclusion.verdict).toBe("too-few");
  expect(cautions.join(" ")).toMatch(/one rater.*one value throughout/);
});

test("people's and models' ratings are mixed only on request, and the report says which it rests on", () => {
  const people = simulateRaters(reading, 1, { raters: 2 });
  const models = simulateRaters(reading, 2, { raters: 3, raterKind: "model" });
  const both = [...people, ...models];
  expect(report(reading, both).rankers).toEqual(report(reading, people).rankers);
  expect(report(reading, both).basis).toMatchObject({ raterKind: "person", raters: 2, leftOut: models.length });
  expect(report(reading, both, "model").rankers).toEqual(report(reading, models).rankers);
  expect(report(reading, models).basis.description).toContain("model-labelled");
  expect(report(reading, both, "all").basis).toMatchObject({
    raterKind: "mixed",
    description: expect.stringMatching(/2 people and 3 models.*mixed/),
  });
});

describe("the headline and the table", () => {
  /** Each arm has one pick on each page where `value` gives it one. */
  function rated(kind, arms, raters, value) {
    const pages = Array.from({ length: 12 }, (_, page) => ({
      sourceId: `source-${page}`,
      agreement: [],
      items: arms.map((arm) => ({ id: `${arm}${page}`, storyId: arm, ranks: { [arm]: 1 }, distanceKm: 1 })),
    }));
    const ratings = raters.flatMap((rater) =>
      pages.flatMap((_, page) =>
        arms.flatMap((arm) => {
          const given = value(arm, page, rater);
          const answers = Object.fromEntries(STATEMENTS[kind].map((statement) => [statement, given]));
          return given ? [{ rater, raterKind: "person", item: `${arm}${page}`, answers }] : [];
        }),
      ),
    );
    const result = report({ ...reading, kind, arms, pages }, ratings);
    const figureOf = (arm) => result.rankers?.[arm].surprise ?? result.strategies[arm].serendipity;
    const [pair] = result.comparisons.surprise ?? result.comparisons.serendipity;
    return { result, gap: figureOf(arms[0]) - figureOf(arms[1]), tested: pair.bySource.difference };
  }

  async function expectFirst(result, arm) {
    expect(result.conclusion.headline).toMatch(new RegExp(`^“${arm}”`));
    expect(/<th scope="row">(\w+)/.exec(await renderReport(result))[1]).toBe(arm);
    expect(/^(?:RANKER|STRATEGY).*\n(\w+)/m.exec(describeReport(result))[1]).toBe(arm);
  }

  test.each(["reading", "place"])("of a %s study agree when some raters did one page only", async (kind) => {
    const { result, gap, tested } = rated(kind, ["cosine", "bridge"], ["full", "bo", "cy"], (arm, page, rater) => {
      if (rater === "full") return arm === "bridge" ? 4 + (page % 2) : 2;
      return page === 0 && (arm === "cosine" ? 5 : 1);
    });
    expect(gap).toBeCloseTo(tested, 8);
    await expectFirst(result, "bridge");
  });

  test("agree when a ranker has no picks for the hard source stories", async () => {
    const { result, gap, tested } = rated("reading", ["cosine", "bridge"], ["ada"], (arm, page) => {
      if (page < 7) return arm === "bridge" ? 5 : 4;
      return arm === "bridge" && 1;
    });
    expect(gap).toBeCloseTo(tested, 8);
    await expectFirst(result, "bridge");
  });

  test("agree when the only clear gap is below the leader", async () => {
    const { result } = rated("reading", ["cosine", "bridge", "diversity"], ["ada"], (arm, page) => {
      return { cosine: page < 8 ? 5 : 1, bridge: page < 6 ? 4 : 3, diversity: page < 6 ? 3 : 2 }[arm];
    });
    await expectFirst(result, "cosine");
    expect(result.conclusion.details).toContain("“bridge” beats “diversity” on surprise.");
  });
});

test("a headline stays text in the page", async () => {
  const page = await renderReport(reportOn(reading, simulateRaters(reading, 1), undefined, () => "<script>x</script>"));
  expect(page).toContain("&lt;script&gt;x");
  expect(page).not.toContain("<script");
});

describeInBrowser("the report page", () => {
  const cases = [reading, place].flatMap((study) => ["light", "dark"].map((colorScheme) => ({ study, colorScheme })));
  test.each(cases)(
    "$study.kind, $colorScheme: fits a phone, fetches nothing and passes axe",
    async ({ study, colorScheme }) => {
      const result = report(
        study,
        ["ada", "bo", "cy"].flatMap((name, n) => rateAll(study, (at) => 1 + ((at * (n + 1)) % 5), name)),
      );
      const page = await openPage({ ...PHONE, colorScheme });
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await page.setContent(await renderReport(result));
      expect(await page.textContent("h1")).toBe(result.conclusion.headline);
      expect(await page.getByRole("img").count()).toBe(study.kind === "reading" ? 4 : 3);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
      expect(await violations(page)).toEqual([]);
      expect(requests).toEqual([]);
    },
  );
});

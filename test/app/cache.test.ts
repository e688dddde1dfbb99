import { cpSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { unexpectednessHistogram } from "../../src/app/explore/histogram.ts";
import { pageOfStories } from "../../src/app/explore/pages.ts";
import { corpusStatus } from "../../src/app/explore/status.ts";
import { unexpectedStories } from "../../src/app/explore/unexpected-stories.ts";
import { importStories } from "../../src/app/import/import.ts";
import { measureDrift } from "../../src/app/jobs/drift.ts";
import { mapOfStories } from "../../src/app/places/map.ts";
import { nearby } from "../../src/app/places/nearby.ts";
import { cachedRelated, related, relatedOnce } from "../../src/app/related/related.ts";
import { addRule, listRules, removeRule } from "../../src/app/rules/rules.ts";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { train } from "../../src/app/train/train.ts";
import { addCatalogue } from "../../src/app/wording/catalogues.ts";
import { DAY_MS } from "../../src/core/time.ts";
import { idsOf, openWorkspace, scratch } from "../support/byway.ts";
import { describeStores } from "../support/postgres.ts";
import { archive, prose, story } from "../support/stories.ts";

const START = Date.parse("2030-01-01");
const day = (days) => new Date(START + days * DAY_MS).toISOString();
const outcome = (answer) => answer.catch(({ kind, message }) => ({ kind, message }));

const TOWNS = [
  { lat: 51.5, lon: -0.13 },
  { lat: 53.48, lon: -2.24 },
  { lat: 48.85, lon: 2.35 },
];

/** More stories on fishing than `bridge` weighs, so that some changes lie below its reach. */
const STORIES = [
  ...archive(6),
  ...Array.from({ length: 70 }, (_, n) => story(`more-${n}`, [], { text: prose("fishing", 2000 + n) })),
].map((record, at) => ({ ...record, published: day(-(at % 12)), categories: [`desk-${at % 3}`], ...TOWNS[at % 3] }));

const SOURCES = ["fishing-0", "crossing-0", "music-0", "new-0"];
const REQUESTS = [
  {},
  { ranker: "cosine", limit: 2 },
  { ranker: "serendipity", maxAge: 9 },
  { limit: 12, surprise: 1, category: "desk-0", fallback: true },
];

function everyAnswer(workspace) {
  const picks = SOURCES.flatMap((id) => REQUESTS.map((options) => related(workspace, id, options)));
  const lists = [
    corpusStatus(workspace),
    measureDrift(workspace),
    unexpectedStories(workspace, { limit: 3 }),
    unexpectednessHistogram(workspace, 5),
    pageOfStories(workspace, { limit: 6, offset: 0 }),
    pageOfStories(workspace, { limit: 3, offset: 0, topic: 1 }),
    mapOfStories(workspace),
    nearby(workspace, "London"),
  ];
  return Promise.all([...picks, ...lists].map(outcome));
}

/** A story by name, or by its place in the first source story's picks, since changes to those matter most. */
const target = fc.oneof(
  fc.constantFrom(...SOURCES, "new-1", "music-1", "music-2", "crossing-1", "railway-0"),
  fc.nat(69).map((n) => `more-${n}`),
  fc.nat(4),
);
const someDay = fc.integer({ min: -10, max: 6 }).map(day);
const text = fc
  .tuple(
    fc.constantFrom("fishing", "music", ["fishing", "music"], "railway"),
    fc.nat(3),
    fc.constantFrom("", "", " The murder of the skipper was a murder, and the murder trial began."),
  )
  .map(([beats, seed, ending]) => prose(beats, seed) + ending);
const fields = fc.record(
  { text, published: someDay, expires: someDay, status: fc.constantFrom("publish", "publish", "draft") },
  { requiredKeys: ["text"] },
);
const step = (kind, parts) => fc.record({ kind: fc.constant(kind), ...parts }, { noNullPrototype: true });
const rule = fc.oneof(
  step("block", { story: target }),
  step("pin", { story: target, on: fc.constantFrom(...SOURCES, null) }),
  step("sensitive", { story: target, sensitive: fc.boolean() }),
  step("place", { story: target, place: fc.constantFrom("Paris", null) }),
  fc.constantFrom(
    { kind: "max-age", days: 8 },
    { kind: "exclude-category", category: "desk-1" },
    { kind: "sensitive-words", words: "lobster", sensitive: true },
    { kind: "ban-word", words: "herring" },
  ),
);
const steps = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: step("push", { target, fields, town: fc.constantFrom(...TOWNS), defer: fc.boolean() }) },
    { weight: 2, arbitrary: step("withdraw", { target, how: fc.constantFrom({}, { undo: true }, { purge: true }) }) },
    { weight: 5, arbitrary: step("rule", { rule }) },
    { weight: 2, arbitrary: step("unrule", { at: fc.nat(2) }) },
    { weight: 4, arbitrary: step("wait", { days: fc.constantFrom(0.5, 1, 3, -2) }) },
    { weight: 1, arbitrary: step("reword", { heading: fc.constantFrom("Also", "More") }) },
  ),
  { minLength: 10, maxLength: 14 },
);

async function take(step, writer, time) {
  const picks = idsOf((await outcome(related(writer, SOURCES[0]))).items ?? []);
  const named = (target) => (typeof target === "number" ? (picks[target] ?? "new-1") : target);
  switch (step.kind) {
    case "push":
      return importStories(writer, [[story(named(step.target), [], { ...step.fields, ...step.town })]], {
        defer: step.defer && step.town === TOWNS[0],
      });
    case "withdraw":
      return withdraw(writer, named(step.target), step.how);
    case "rule":
      return addRule(writer, "story" in step.rule ? { ...step.rule, story: named(step.rule.story) } : step.rule);
    case "unrule":
      return removeRule(writer, (await listRules(writer))[step.at]?.id ?? "none");
    case "reword":
      return addCatalogue(writer, "en", { "heading.surprising": step.heading });
    case "wait":
      time.now += step.days * DAY_MS;
  }
}

test("after any writes, rules and passing time, a long-running process answers as a new one does", async () => {
  const trained = scratch();
  const first = await Workspace.open({ data: trained, clock: () => new Date(START) });
  await importStories(first, [STORIES]);
  await train(first, { topics: 4 });
  await first.close();

  const property = fc.asyncProperty(steps, fc.boolean(), async (steps, skipsSome) => {
    const time = { now: START };
    const location = { data: scratch(), clock: () => new Date(time.now) };
    cpSync(trained, location.data, { recursive: true });
    const [running, writer] = [await openWorkspace(location), await openWorkspace(location)];
    await everyAnswer(running);
    for (const [at, step] of steps.entries()) {
      // A step may be refused, as when it names a story that has not come yet.
      await take(step, writer, time).catch((error) => expect(error.name).toBe("BywayError"));
      if (skipsSome && at % 3 > 0) continue;
      const fresh = await Workspace.open(location);
      expect(await everyAnswer(running)).toEqual(await everyAnswer(fresh).finally(() => fresh.close()));
    }
  });
  await fc.assert(property, { numRuns: Number(process.env.CACHE_RUNS ?? 10), endOnFailure: true });
}, 1_800_000);

test("a story that only just makes a list is on it at once", async () => {
  const workspace = await openWorkspace();
  await importStories(workspace, [archive()]);
  await train(workspace, { topics: 4 });
  const sources = Array.from({ length: 10 }, (_, n) => `fishing-${n}`);
  const lists = (ask) => Promise.all(sources.map((id) => ask(workspace, id, { ranker: "cosine", limit: 2 })));
  for (let n = 0; n < 8; n++) {
    await lists(related);
    await importStories(workspace, [[story(`new-${n}`, [], { text: prose("fishing", 3000 + n) })]]);
    expect(await lists(related)).toEqual(await lists(relatedOnce));
  }
});

describeStores("the cache of picks", (locate) => {
  test("keeps the answers that a change cannot alter, and drops the others", async () => {
    const workspace = await openWorkspace(await locate());
    await importStories(workspace, [archive()]);
    await train(workspace, { topics: 4 });
    async function keptAfter(change) {
      const names = ["fishing-0", "railway-0"];
      for (const name of names) await related(workspace, name, { ranker: "cosine" });
      await change();
      const answers = await Promise.all(names.map((name) => cachedRelated(workspace, name, { ranker: "cosine" })));
      return names.filter((_, at) => answers[at]);
    }
    const [pick] = (await related(workspace, "railway-0", { ranker: "cosine" })).items;
    const sequel = story("sequel", [], { text: `${prose("fishing", 0, 5)} ${prose("fishing", 77, 7)}` });

    expect(await keptAfter(() => importStories(workspace, [[story("new", "farming")]]))).toHaveLength(2);
    expect(await keptAfter(() => addRule(workspace, { kind: "block", story: "music-1" }))).toHaveLength(2);
    expect(await keptAfter(() => importStories(workspace, [[sequel]]))).toEqual(["railway-0"]);
    expect(await keptAfter(() => withdraw(workspace, pick.id))).toEqual(["fishing-0"]);
    await addRule(workspace, { kind: "pin", story: "music-1", on: "fishing-0" });
    const [block] = await listRules(workspace);
    expect(await keptAfter(() => removeRule(workspace, block.id))).toEqual(["railway-0"]);
    expect(await keptAfter(() => addRule(workspace, { kind: "max-age", days: 30 }))).toEqual([]);
  });
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { RANKER_NAMES } from "../../src/recommend/rankers/rankers.ts";
import { idsOf, openByway, scratch, trainedByway, writeLines } from "../support/byway.ts";
import { archive, prose, story } from "../support/stories.ts";

const MARKER = "zebrafinch";
const secret = (fields) =>
  story("secret", "fishing", {
    title: `The ${MARKER}`,
    text: `${prose("fishing", 55)} A ${MARKER} is aboard.`,
    ...fields,
  });

/** All that the public can get out of the library. */
async function everythingPublic(byway) {
  const outputs = [await byway.list(), await byway.search("harbour"), await byway.search(MARKER), await byway.topics()];
  outputs.push(await byway.unexpected({ limit: 100 }), await byway.show("secret").catch(() => null));
  for (const ranker of RANKER_NAMES) outputs.push(await byway.related("fishing-0", { ranker, limit: 50 }));
  return JSON.stringify(outputs);
}

describe("a story that is not public appears nowhere", () => {
  test("though the same story does when it is public", async () => {
    expect(await everythingPublic(await trainedByway([...archive(), secret()]))).toContain(MARKER);
  });

  test.each([
    { status: "draft" },
    { status: "private" },
    { status: "future" },
    { access: "members" },
    { published: "2999-01-01" },
  ])("with %j, before or after it was trained on", async (fields) => {
    expect(await everythingPublic(await trainedByway([...archive(), secret(fields)]))).not.toContain(MARKER);
    const byway = await trainedByway([...archive(), secret()]);
    await everythingPublic(byway);
    await byway.import([secret(fields)]);
    expect(await everythingPublic(byway)).not.toContain(MARKER);
  });

  test("once it is withdrawn, whatever is imported later, until that is undone", async () => {
    const byway = await trainedByway([...archive(), secret()]);
    await everythingPublic(byway);
    await byway.withdraw("secret");
    await byway.import([secret(), secret({ id: "new-guid", url: "https://news.example/moved" })]);
    await byway.import([secret({ categories: ["edited"] })]);
    expect(await everythingPublic(byway)).not.toContain(MARKER);
    await expect(byway.related("secret")).rejects.toThrow(/was withdrawn/);
    await byway.withdraw("secret", { undo: true });
    expect(await everythingPublic(byway)).toContain(MARKER);
  });

  test("when another process withdraws it", async () => {
    const data = scratch();
    const byway = await trainedByway([...archive(), secret()], { data });
    await everythingPublic(byway);
    await (await openByway({ data })).withdraw("secret");
    expect(await everythingPublic(byway)).not.toContain(MARKER);
  });

  test("not even on disk, once it is purged", async () => {
    const data = scratch();
    const onDisk = () => readdirSync(data).some((file) => readFileSync(join(data, file)).includes(MARKER));
    const byway = await trainedByway([...archive(), secret()], { data });
    expect(onDisk()).toBe(true);
    await byway.withdraw("secret", { purge: true });
    expect(await byway.import([secret()])).toMatchObject({ added: 0, updated: 0, skipped: [{ reason: "withdrawn" }] });
    expect(onDisk()).toBe(false);
  });

  test("not even as a word of a topic that it shaped", async () => {
    const text = (seed) =>
      prose("fishing", seed).replaceAll(/harbour|quay|crew|tide|buoy|catch|fleet|quota|anchor|herring/g, MARKER);
    const byway = await trainedByway([
      ...archive(),
      secret({ text: text(1234) }),
      story("second", [], { text: text(4321) }),
    ]);
    expect(JSON.stringify(await byway.topics())).toContain(MARKER);
    await byway.withdraw("secret");
    await byway.withdraw("second");
    expect(await everythingPublic(byway)).not.toContain(MARKER);
  });

  test("until its time comes", async () => {
    let now = new Date("2998-12-31");
    const byway = await trainedByway([...archive(), secret({ published: "2999-01-01" })], { clock: () => now });
    const picks = async () => idsOf((await byway.related("fishing-0", { limit: 50 })).items);
    expect(await picks()).not.toContain("secret");
    now = new Date("2999-01-02");
    expect(await picks()).toContain("secret");
  });
});

test("a paid story is offered by its headline and its own excerpt, and its body is never quoted", async () => {
  const byway = await openByway();
  const paid = [0, 1, 2].map((n) =>
    story(n ? `paid-${n}` : "secret", "fishing", {
      text: `${prose("fishing", 60 + n)} ${`A ${MARKER} had ${"very ".repeat(n)}much fun.`}`,
      access: "paid",
      excerpt: "Boats are back.",
    }),
  );
  await byway.import([...archive(), ...paid], { includePaid: true });
  await byway.train();
  const { items } = await byway.related("fishing-0", { limit: 50 });
  expect(items.find(({ externalId }) => externalId === "secret")).toMatchObject({ excerpt: "Boats are back." });
  expect((await byway.related("secret")).items).toHaveLength(5);
  expect(await byway.search(MARKER)).toEqual([]);
  expect(await everythingPublic(byway)).not.toContain(MARKER);
});

describe("without retraining", () => {
  test("a new story gets picks and is one", async () => {
    const byway = await trainedByway();
    await byway.import([story("new", "railway")]);
    const { story: source, items } = await byway.related("new");
    expect(source.unexpectedness).toBeTypeOf("number");
    expect(idsOf(items)).toEqual(Array(5).fill(expect.stringMatching(/^railway/)));
    expect(idsOf((await byway.related("railway-0", { limit: 20 })).items)).toContain("new");
  });

  test("an edited story moves to its new subject", async () => {
    const byway = await trainedByway();
    await byway.import([story("fishing-1", "railway")]);
    expect(idsOf((await byway.related("fishing-0", { limit: 20 })).items)).not.toContain("fishing-1");
    expect(idsOf((await byway.related("railway-0", { limit: 20 })).items)).toContain("fishing-1");
  });

  test("stories meet on words, and in a language, that training never saw", async () => {
    const byway = await trainedByway();
    await byway.import([
      { id: "a", title: "Glacier retreats", text: "The glacier has left a moraine and a lake of meltwater." },
      { id: "b", title: "Meltwater lake grows", text: "Below the moraine, meltwater from the glacier is rising." },
      { id: "c", title: "Gletscher schmilzt", text: "Der Gletscher ist geschmolzen, und das Eis fehlt nun im Tal." },
      { id: "d", title: "Eis im Tal", text: "Im Tal liegt noch das Eis, das von dem Gletscher übrig ist." },
    ]);
    expect(idsOf((await byway.related("a")).items)).toEqual(["b"]);
    expect(idsOf((await byway.related("c")).items)).toEqual(["d"]);
    expect((await byway.related("c")).note).toContain("kennt diese Sprache noch nicht");
    expect((await byway.related("a")).note).not.toContain("language");
  });
});

test("the same stories and seed give the same picks, whatever the order, the file or the threads", async () => {
  async function picksAfter(batches, name, training) {
    const byway = await openByway();
    for (const batch of batches) await byway.import(writeLines(name, batch));
    await byway.train(training);
    const lists = [];
    for (const ranker of RANKER_NAMES) {
      const { items } = await byway.related("crossing-0", { ranker });
      lists.push(
        items.map(({ externalId, score, why, unexpectedness }) => ({ externalId, score, why, unexpectedness })),
      );
    }
    return lists;
  }
  const stories = archive();
  const first = await picksAfter([stories], "a.jsonl", { seed: 0, threads: 1 });
  const backwards = stories.toReversed();
  expect(await picksAfter([backwards.slice(0, 9), backwards.slice(9)], "b.jsonl", { seed: 0, threads: 2 })).toEqual(
    first,
  );
  expect(await picksAfter([stories], "a.jsonl", { seed: 1, threads: 1 })).not.toEqual(first);
});

test.each(RANKER_NAMES)("%s lists neither the story, nor a copy of it, nor two copies of another", async (ranker) => {
  const stories = archive();
  const copiesOf = ({ id, text }) => [
    story(`${id}-wire`, [], { text: `LONDON (Wire) - ${text}` }),
    story(`${id}-cut`, [], { text: text.slice(0, text.length / 2) }),
  ];
  const byway = await trainedByway([...stories, ...copiesOf(stories[0]), ...copiesOf(stories[1])]);
  await byway.import([story("fishing-1-late", [], { text: stories[1].text })]);
  const picks = idsOf((await byway.related("fishing-0", { ranker, limit: 50 })).items);
  expect(picks.filter((id) => id.startsWith("fishing-0"))).toEqual([]);
  expect(picks.filter((id) => id.startsWith("fishing-1"))).toHaveLength(1);
  expect(idsOf(await byway.unexpected({ limit: 100 }))).toHaveLength(stories.length);
});

test("with nothing related, the list is empty and says why", async () => {
  const byway = await trainedByway([
    ...archive(),
    { id: "alone", title: "Comet", text: "A comet passed the observatory." },
  ]);
  expect(await byway.related("alone")).toMatchObject({
    items: [],
    note: expect.stringMatching(/No other story is related/),
  });
});

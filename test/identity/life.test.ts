// A site's life, told through exports, feeds, pages and the API, whose records then arrive in any order.
import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR_MS } from "../../src/core/time.ts";
import { Byway } from "../../src/index.ts";
import { scratch } from "../support/byway.ts";
import { BEATS, prose } from "../support/stories.ts";
import { page, QUICK, rss, SITE, saved, wxr } from "./support.ts";

const START = Date.parse("2025-01-01T00:00Z");
const POSTS = 4;

const CHANGES = {
  publish: (post, now) => ({ status: "publish", published: post.status === "publish" ? post.published : now }),
  edit: (post, now) => ({ title: `${post.title} again`, text: `${post.text} Updated at ${now}.` }),
  reslug: ({ id }, now) => ({ url: `${SITE}/post-${id}-${now}/` }),
  redate: (_, now) => ({ published: now }),
  paywall: () => ({ paid: true }),
  unpublish: () => ({ status: "draft" }),
  delete: () => ({ status: "deleted" }),
};

const isPublic = ({ status, paid }) => status === "publish" && !paid;

/** Each gives what one import takes, as of `now`. A feed and a page show a paywalled post as a real site does. */
const REPORTS = {
  archive: (posts, now, folder) =>
    saved(
      `${now}.xml`,
      wxr(
        posts.filter(({ status }) => status !== "deleted"),
        now,
      ),
      now,
      folder,
    ),
  feed(posts, now, folder) {
    const listed = posts.filter(({ status }) => status === "publish");
    const items = listed.map((post) => ({
      ...post,
      guid: `${SITE}/?p=${post.id}`,
      text: `${post.text.slice(0, 90)} …`,
    }));
    return items.length > 0 && saved(`${now}.rss`, rss(items), now, folder);
  },
  page: (_, now, folder, post) => post.status === "publish" && saved(`${now}.html`, page(post), now, folder),
  api: (_, now, _folder, { id, title, url, text, status, paid, published }) => [
    {
      id,
      title,
      url,
      text,
      published: new Date(published).toISOString(),
      updated: new Date(now).toISOString(),
      source: "gazette.example",
      status,
      access: paid ? "members" : "public",
    },
  ],
};

/** The posts as they end up, and every report that was made on the way. An export at the end sums the site up. */
function live(steps, folder) {
  const posts = Object.keys(BEATS).map((beat, id) => ({
    ...{ id: id + 1, title: `On ${beat}`, url: `${SITE}/post-${id + 1}/`, text: prose(beat, id) },
    ...{ status: "publish", published: START, revised: START },
  }));
  const reports = [];
  for (const [at, { post, change, report }] of steps.entries()) {
    const now = START + (at + 1) * 48 * HOUR_MS;
    if (posts[post].status !== "deleted")
      posts[post] = { ...posts[post], ...CHANGES[change](posts[post], now), revised: now };
    const input = REPORTS[report](posts, now + HOUR_MS, folder, posts[post]);
    if (input) reports.push(input);
  }
  return { posts, reports, last: REPORTS.archive(posts, START + (steps.length + 1) * 48 * HOUR_MS, folder) };
}

async function storiesAfter(imports) {
  const byway = await Byway.open({ data: scratch() });
  try {
    for (const [input, options] of imports) await byway.import(input, { ...QUICK, ...options });
    const shown = await Promise.all((await byway.list()).map(({ id }) => byway.show(id)));
    const hidden = await byway.list({ hidden: true });
    return { shown: shown.map(essentials).sort(byUrl), stored: shown.length + hidden.length };
  } finally {
    await byway.close();
  }
}

const essentials = ({ title, url, text, published }) => ({
  title,
  url,
  text,
  published: new Date(published).toISOString(),
});
const byUrl = (first, second) => first.url.localeCompare(second.url);

const lives = (changes, reports) =>
  fc.array(
    fc.record({ post: fc.nat(POSTS - 1), change: fc.constantFrom(...changes), report: fc.constantFrom(...reports) }),
    { minLength: 4, maxLength: 10 },
  );
const shuffles = fc.array(fc.nat(99), { minLength: 11, maxLength: 11 });
const shuffled = (items, ranks) =>
  items
    .map((item, at) => [ranks[at], item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
const RUNS = { numRuns: Number(process.env.LIVES ?? 25) };

test("records in any order end in the site's public posts, each once, after a sync", async () => {
  const property = fc.asyncProperty(
    lives(Object.keys(CHANGES), Object.keys(REPORTS)),
    shuffles,
    async (steps, ranks) => {
      const { posts, reports, last } = live(steps, scratch());
      fc.pre(posts.some(isPublic));
      const imports = shuffled(reports, ranks).map((input) => [input]);
      const { shown, stored } = await storiesAfter([...imports, [last, { sync: true, yes: true }]]);
      expect(shown).toEqual(posts.filter(isPublic).map(essentials).sort(byUrl));
      expect(stored).toBeLessThanOrEqual(POSTS);
    },
  );
  await fc.assert(property, RUNS);
});

test("no older record, whenever it comes, undoes what the latest export says", async () => {
  const changes = Object.keys(CHANGES).filter((change) => change !== "delete");
  const property = fc.asyncProperty(lives(changes, Object.keys(REPORTS)), shuffles, async (steps, ranks) => {
    const { posts, reports, last } = live(steps, scratch());
    const { shown, stored } = await storiesAfter(shuffled([...reports, last], ranks).map((input) => [input]));
    expect(shown).toEqual(posts.filter(isPublic).map(essentials).sort(byUrl));
    expect(stored).toBeLessThanOrEqual(POSTS);
  });
  await fc.assert(property, RUNS);
});

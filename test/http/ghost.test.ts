import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { writeLines } from "../support/byway.ts";
import { serve } from "../support/server.ts";
import { prose, story } from "../support/stories.ts";

const START = Date.parse("2024-05-01T10:00:00Z");
const idOf = (number) => number.toString(16).padStart(24, "a");

/** A server with a token for a Ghost site, whose Content API lists `listed`. The payloads have Ghost 6's shape. */
async function withGhost() {
  const listed = [];
  const settings = { isPrivate: false, isDown: false };
  const ghost = createServer(({ url }, response) => {
    if (url === "/" && settings.isDown) response.writeHead(502);
    else if (url === "/" && settings.isPrivate) response.writeHead(302, { Location: "/private/?r=%2F" });
    response.end(url.startsWith("/ghost/api/content/posts/?key=abc&") ? JSON.stringify({ posts: listed }) : "A page");
  });
  await once(ghost.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => ghost.close().closeAllConnections());
  const site = `http://127.0.0.1:${ghost.address().port}`;
  const server = await serve([]);
  const { id, token } = (await server.admin("POST", "/api/v1/tokens", { scope: "ghost", site })).body;

  function post(number, second, fields) {
    return {
      id: idOf(number),
      slug: `post-${number}`,
      url: fields?.status === "draft" ? `${site}/p/uuid-${number}/` : `${site}/post-${number}/`,
      title: `Post ${number}`,
      html: `<p>${prose("fishing", number)}</p>`,
      status: "published",
      visibility: "public",
      published_at: new Date(START).toISOString(),
      updated_at: new Date(START + 1000 * second).toISOString(),
      custom_excerpt: null,
      tags: [
        { name: "Harbour", visibility: "public" },
        { name: "#newsletter", visibility: "internal" },
      ],
      authors: [{ name: "A Writer", email: "writer@example.org" }],
      ...fields,
    };
  }
  function deliver(payload, ms, { query = "", secret = token } = {}) {
    const [body, time] = [JSON.stringify(payload), START + ms];
    const signature = `sha256=${createHmac("sha256", secret).update(`${body}${time}`).digest("hex")}, t=${time}`;
    return server.send("POST", `/api/v1/ghost/${id}${query}`, body, { "X-Ghost-Signature": signature });
  }
  async function shown(number) {
    const { status, body } = await server.get(`/api/v1/stories/${idOf(number)}`);
    return status === 200 ? body : null;
  }
  return { ...server, id, settings, site, listed, post, deliver, shown };
}

const edited = (current) => ({ event: "post.edited", post: { current, previous: { title: "Before" } } });
const deleted = ({ url: _, ...previous }) => ({ event: "post.deleted", post: { current: {}, previous } });

test("a post is as its last change left it, in whatever order and however often its webhooks arrive", async () => {
  const { post, deliver, shown } = await withGhost();
  const change = fc.record({
    fields: fc.constantFrom({}, {}, { status: "draft" }, { visibility: "paid" }, { status: "scheduled" }),
    // Changes may share a second, and the webhook of an earlier second may be signed after a later one's.
    seconds: fc.constantFrom(0, 0, 1, 3600),
    delay: fc.constantFrom(0, 2500),
  });
  const life = fc.tuple(
    fc.array(change, { minLength: 1, maxLength: 4 }),
    fc.boolean(),
    fc.array(fc.nat(), { minLength: 10, maxLength: 10 }),
  );
  let number = 0;
  await fc.assert(
    fc.asyncProperty(life, async ([changes, isDeleted, shuffle]) => {
      number++;
      let [second, lag] = [0, 0];
      const webhooks = changes.map(({ fields, seconds, delay }, at) => {
        second += seconds;
        lag = seconds > 0 ? delay : lag;
        return [edited(post(number, second, { title: `Version ${at}`, ...fields })), 1000 * second + lag + at];
      });
      const last = webhooks.at(-1)[0].post.current;
      if (isDeleted) webhooks.push([deleted(last), 1000 * second + lag + 10]);
      const arrivals = [...webhooks, ...webhooks].map((webhook, at) => [shuffle[at], webhook]);
      for (const [, webhook] of arrivals.sort(([a], [b]) => a - b))
        expect((await deliver(...webhook)).status).toBe(200);
      const isPublic = !isDeleted && last.status === "published" && last.visibility === "public";
      expect((await shown(number))?.title).toBe(isPublic ? last.title : undefined);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("a post is the story that its export brought, and an older export does not bring it back", async () => {
  const { post, deliver, shown, workspace, site, get } = await withGhost();
  const file = writeLines("site.ghost.json", [{ db: [{ data: { posts: [post(1, 0), post(2, 0)] } }] }]);
  await importStories(workspace, [file], { baseUrl: site });
  const gated = "<!--kg-gated-block:begin nonMember:false--><p>Members know.</p><!--kg-gated-block:end-->";
  await deliver(edited(post(1, 5, { title: "Moved", url: `${site}/moved/`, html: `${gated}<p>All know.</p>` })), 5000);
  await deliver(deleted(post(2, 0)), 6000);
  await importStories(workspace, [file], { baseUrl: site });
  expect((await get("/api/v1/stories")).body).toMatchObject([{ title: "Moved", url: `${site}/moved/` }]);
  expect(await shown(1)).toMatchObject({ categories: ["Harbour"], author: "A Writer", excerpt: "All know." });
});

test("with includePaid, a members' post is offered by its own excerpt alone", async () => {
  const { post, deliver, shown } = await withGhost();
  await deliver(edited(post(1, 0, { visibility: "tiers", custom_excerpt: "A taste." })), 0, {
    query: "?includePaid=true",
  });
  expect(await shown(1)).toMatchObject({ paid: true, excerpt: "A taste." });
});

test("a change of the site takes down what a bulk action hid, for which Ghost sends nothing else", async () => {
  const { post, deliver, shown, listed } = await withGhost();
  const publish = async () => {
    for (const number of [1, 2, 3, 4]) await deliver(edited(post(number, 0)), 100);
  };
  await publish();
  const paywalled = post(4, 8, { visibility: "paid" });
  listed.push(post(1, 0), post(2, 0, { visibility: "members" }), paywalled);
  expect((await deliver({ event: "site.changed" }, 9000)).body.detail).toContain("?key=");
  expect((await deliver({ event: "site.changed" }, 9000, { query: "?key=abc" })).body.withdrawn).toBe(3);
  await publish();
  await deliver(edited(paywalled), 8500, { query: "?includePaid=true" });
  expect(await Promise.all([1, 2, 3, 4].map(shown))).toMatchObject([{ paid: false }, null, null, { paid: true }]);

  listed.splice(0, 3, "not a post");
  expect((await deliver({ event: "site.changed" }, 9900, { query: "?key=abc" })).status).toBe(503);
  expect(await shown(1)).not.toBeNull();
});

test("a site that is behind a password has no public story, until a later export brings it back", async () => {
  const { post, deliver, shown, settings, workspace, site } = await withGhost();
  await deliver(edited(post(1, 0)), 0);
  settings.isPrivate = true;
  await deliver(edited(post(2, 5)), 5000);
  expect(await shown(2)).toBeNull();
  await deliver({ event: "site.changed" }, 9000, { query: "?key=abc" });
  expect(await shown(1)).toBeNull();

  const file = writeLines("site.ghost.json", [{ db: [{ data: { posts: [post(1, 0), post(2, 5)] } }] }]);
  await importStories(workspace, [file], { baseUrl: site });
  expect([await shown(1), await shown(2)]).toMatchObject([{ title: "Post 1" }, { title: "Post 2" }]);
});

test("while the home page fails, the site's last answer holds, and without one no post is taken as public", async () => {
  const { post, deliver, shown, settings, workspace, site } = await withGhost();
  const file = writeLines("site.ghost.json", [{ db: [{ data: { posts: [post(9, 0)] } }] }]);
  await importStories(workspace, [file], { baseUrl: site });
  settings.isDown = true;
  expect((await deliver(edited(post(1, 0)), 0)).status).toBe(503);
  expect([await shown(1), await shown(9)]).toMatchObject([null, { title: "Post 9" }]);
  await deliver(edited(post(9, 5, { visibility: "paid" })), 5000);
  expect(await shown(9)).toBeNull();

  for (const [number, isPrivate] of [
    [2, true],
    [4, false],
  ]) {
    Object.assign(settings, { isPrivate, isDown: false });
    await deliver(edited(post(number, 0)), 0);
    settings.isDown = true;
    await deliver(edited(post(number + 1, 0)), 0);
    expect((await shown(number + 1)) === null).toBe(isPrivate);
  }
});

test("a webhook changes nothing unless it is signed with a token in force, and is about that token's site", async () => {
  const { post, deliver, send, admin, get, id } = await withGhost();
  const { body: theirs } = await admin("POST", "/api/v1/stories", story(idOf(1), "music", { source: "other" }));
  const webhook = edited(post(2, 0));
  expect((await deliver(webhook, 0, { secret: "another secret" })).status).toBe(403);
  expect((await send("POST", `/api/v1/ghost/${id}`, webhook)).status).toBe(403);
  expect((await deliver(edited(post(1, 0, { url: theirs.url })), 0)).status).toBe(403);
  await deliver(deleted(post(1, 0)), 1000);
  await deliver({ event: "page.edited", page: { current: post(3, 0) } }, 0);
  await admin("DELETE", `/api/v1/tokens/${id}`);
  expect((await deliver(webhook, 0)).status).toBe(404);
  expect((await get("/api/v1/stories")).body).toMatchObject([{ id: theirs.id, title: theirs.title }]);
});

import { expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { serve } from "../support/server.ts";
import { prose } from "../support/stories.ts";

const SITE = "https://courier.example";
const post = (id, fields = {}) => ({ id, url: `${SITE}/${id}`, title: "Letters", html: prose("music", 1), ...fields });

async function connect(options = {}) {
  const server = await serve([], options);
  const { token } = (await server.admin("POST", "/api/v1/tokens", { site: SITE })).body;
  const send = (method, path, body?) =>
    server.send(method, `/api/v1/cms/${path}`, body, { Authorization: `Bearer ${token}` });
  return {
    ...server,
    push: (version, ...posts) => send("POST", "posts", { version, posts }),
    read: async (path) => (await send("GET", path)).body,
    shown: async () =>
      (await server.get("/api/v1/stories")).body.map(({ externalId, title }) => `${externalId} ${title}`).sort(),
  };
}

test("a request that was overtaken changes nothing, whether it shows or hides", async () => {
  const { push, shown } = await connect();
  await push(2, { id: "1", hidden: "deleted" }, post("2", { title: "Corrected" }), post("3"));
  await push(1, post("1"), post("2", { html: "Quite another text." }), { id: "3", hidden: "draft" });
  expect(await shown()).toEqual(["2 Corrected", "3 Letters"]);
  await push(3, post("1"), post("2", { title: "", html: "" }), { id: "3", hidden: "members-only" });
  expect(await shown()).toEqual(["1 Letters"]);
});

test("a copy that takes over a post's address is another story", async () => {
  const { push, shown, workspace } = await connect();
  await importStories(workspace, [[post("1", { source: "courier.example" })]]);
  await push(1, post("2", { url: `${SITE}/1` }));
  await push(2, { id: "1", hidden: "trash" });
  expect(await shown()).toEqual(["2 Letters"]);
  await push(3, post("1", { url: `${SITE}/1-2` }));
  expect(await shown()).toEqual(["1 Letters", "2 Letters"]);
});

test("a post that is refused is named, and the others are stored", async () => {
  const { push, shown, admin } = await connect();
  const { body } = await push(1, post("1", { url: "https://other.example/1" }), post("10"));
  expect(body.refused).toEqual([{ id: "1", why: expect.stringContaining(`This token is for ${SITE}`) }]);
  expect(await shown()).toEqual(["10 Letters"]);
  expect((await push(2, post("3"), post("3"))).status).toBe(400);
  expect((await push(Date.UTC(2027, 0) * 1000, post("3"))).status).toBe(400);
  expect((await admin("GET", "/api/v1/cms/posts")).status).toBe(403);
});

test("a site learns which of its own posts Byway has, and which its editors hold back", async () => {
  const { push, read, admin, workspace } = await connect({ publicUrl: ["https://picks.example"] });
  await importStories(workspace, [[{ id: "9", source: "other", title: "Elsewhere", text: prose("farming", 1) }]]);
  await push(1, post("1"), post("2"), post("3"), { id: "4", hidden: "private" });
  const before = await read("status");
  expect(before).toMatchObject({ stories: 3, trained: false, withheld: [], publicUrl: "https://picks.example" });
  await admin("POST", "/api/v1/rules", { kind: "block", story: "1" });
  await admin("DELETE", "/api/v1/stories/2");
  const after = await read("status");
  expect([after.stories, after.withheld.sort()]).toEqual([1, ["1", "2"]]);
  expect(after.edition).not.toBe(before.edition);
  expect((await read("posts")).ids.sort()).toEqual(["1", "3"]);
});

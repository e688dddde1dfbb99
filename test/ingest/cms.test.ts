import { describe, expect, test } from "vitest";
import { read, wxr, wxrItem } from "./read.ts";

const meta = (key, value) =>
  `<wp:postmeta><wp:meta_key>${key}</wp:meta_key><wp:meta_value>${value}</wp:meta_value></wp:postmeta>`;

describe("WordPress", () => {
  test("a post has its author, categories, position and featured image, and none of its comments", async () => {
    const more = `<category domain="category">Travel</category><category domain="post_format">Aside</category>
      ${meta("_thumbnail_id", 2)}${meta("geo_latitude", 41.1)}${meta("geo_longitude", -8.6)}
      <wp:comment><wp:comment_content>Spam</wp:comment_content></wp:comment>`;
    const image = wxrItem(2, {
      type: "attachment",
      more: "<wp:attachment_url>https://quay.example/boat.jpg</wp:attachment_url>",
    });
    const result = await read(
      wxr([wxrItem(1, { body: "One.<!--more-->Two.\nThree.\n\nhttps://video.example/1", more }), image]),
      {
        chunk: 50,
      },
    );
    expect(result.isWhole).toBe(true);
    expect(result.stories).toMatchObject([
      {
        source: "quay.example",
        externalId: "1",
        text: "One.\n\nTwo.\nThree.",
        published: "2024-03-05T09:30:00.000Z",
        author: "Ana Reis",
        categories: ["Travel"],
        image: "https://quay.example/boat.jpg",
        coordinates: { lat: 41.1, lon: -8.6 },
      },
    ]);
  });

  test.each([
    [{ status: "draft" }, "draft"],
    [{ status: "future" }, "scheduled"],
    [{ status: "private" }, "private"],
    [{ status: "" }, 'unknown status "missing"'],
    [{ more: "<wp:post_password>0</wp:post_password>" }, "password-protected"],
    [{ more: meta("_jetpack_newsletter_access", "paid_subscribers") }, "members-only"],
    [{ body: "Free. [restrict]Not free.[/restrict]" }, "members-only"],
    [{ body: "[pmpro_membership level=1]Not free.[/pmpro_membership]" }, "members-only"],
    [{ body: "[members_logged_in]Not free.[/members_logged_in]" }, "members-only"],
  ])("%j is hidden", async (fields, reason) => {
    expect(await read(wxr([wxrItem(1, fields)]))).toMatchObject({
      stories: [],
      hidden: [{ reason, identity: { externalId: "1" } }],
    });
  });

  test("a scheduled post's import says what will bring it in", async () => {
    expect((await read(wxr([wxrItem(1, { status: "future" })]))).warnings).toEqual([
      'upload: Scheduled stories are left out until an import finds them published: "2024-03-05 09:30:00Z" (item 1).',
    ]);
  });

  test("a caption goes whole, and other shortcodes leave their prose", async () => {
    const body = '[caption id="a"]<img src="a.jpg"> The mayor [left][/caption][team_member]Ana sails.[/team_member]';
    expect((await read(wxr([wxrItem(1, { body })]))).stories[0].text).toBe("Ana sails.");
  });

  test("posts that were saved from the REST API are read as the API's are", async () => {
    const post = (id, fields) => ({
      id,
      date: "2024-03-05T10:30:00",
      date_gmt: "2024-03-05T09:30:00",
      title: { rendered: "Ferry" },
      content: { rendered: "<p>It sails.</p>" },
      categories: [4],
      ...fields,
    });
    const file = [post(1), post(2, { content: { rendered: "Secret", protected: true } }), post(3, { type: "page" })];
    expect(await read(JSON.stringify(file))).toMatchObject({
      stories: [{ published: "2024-03-05T09:30:00.000Z", categories: [] }],
      hidden: [{ reason: "password-protected" }],
      ignored: ["not a post (page)"],
    });
  });

  test("a table of posts loses WordPress's other types", async () => {
    const file = "Title,Content,Post Type\nA,a,post\nB,b,page\nC,c,nav_menu_item\nD,d,photo\n";
    expect((await read(file)).titles).toEqual(["A", "D"]);
    expect((await read(file, { postTypes: ["post", "page"] })).titles).toEqual(["A", "B", "D"]);
  });

  test("other post types are taken in on request", async () => {
    const file = wxr([wxrItem(1), wxrItem(2, { type: "review" })]);
    expect((await read(file)).ignored).toEqual(["not a post (review)"]);
    expect((await read(file, { postTypes: ["post", "review"] })).titles).toEqual(["Post 1", "Post 2"]);
  });

  test("an export that is cut short is not a whole archive", async () => {
    const result = await read(wxr([wxrItem(1), wxrItem(2)]).slice(0, -30));
    expect(result).toMatchObject({ titles: ["Post 1"], broken: [{ reason: "cut short" }], isWhole: false });
  });
});

describe("Ghost", () => {
  const post = (fields) => ({
    id: "p1",
    slug: "ferry",
    title: "Ferry",
    status: "published",
    published_at: "2024-03-05T20:00:00.000Z",
    ...fields,
  });
  const ghost = (posts, tables = {}) => JSON.stringify({ db: [{ data: { posts: posts.map(post), ...tables } }] });
  const text = (words) => ({ type: "extended-text", text: words });

  test.each(
    Object.entries({
      html: "<p>It <b>sails</b> at 3 &lt; 4.</p><p>Twice.</p><!--kg-gated-block:begin nonMember:false -->Secret<!--kg-gated-block:end-->",
      markdown: "It **sails** at 3 < 4.\n\nTwice.",
      plaintext: "It sails at 3 < 4.\n\nTwice.",
      mobiledoc: JSON.stringify({
        cards: [
          ["markdown", { markdown: "*Twice*." }],
          ["email", { html: "Secret" }],
        ],
        sections: [
          [
            1,
            "p",
            [
              [0, [], 0, "It "],
              [0, [0], 1, "sails"],
              [0, [], 0, " at 3 < 4."],
            ],
          ],
          [10, 0],
          [10, 1],
        ],
      }),
      lexical: JSON.stringify({
        root: {
          children: [
            {
              type: "paragraph",
              children: [text("It "), { type: "link", children: [text("sails")] }, text(" at 3 < 4.")],
            },
            { type: "html", html: "Twice." },
            { type: "html", html: "Secret", visibility: { web: { nonMember: false } } },
          ],
        },
      }),
    }),
  )("a body in %s", async (form, body) => {
    expect((await read(ghost([{ [form]: body }]))).stories[0].text).toBe("It sails at 3 < 4.\n\nTwice.");
  });

  test("addresses follow the base, the permalink and the site's time zone", async () => {
    const file = ghost([{ html: "A", feature_image: "__GHOST_URL__/boat.jpg" }], {
      settings: [{ key: "timezone", value: "Asia/Jakarta" }],
      tags: [
        { id: "t", name: "Travel", slug: "travel" },
        { id: "u", name: "#internal" },
      ],
      posts_tags: [
        { post_id: "p1", tag_id: "u" },
        { post_id: "p1", tag_id: "t" },
      ],
    });
    const { stories } = await read(file, {
      baseUrl: "https://quay.example/blog",
      permalink: "/{primary_tag}/{day}/{slug}/",
    });
    expect(stories).toMatchObject([
      {
        url: "https://quay.example/blog/travel/06/ferry/",
        image: "https://quay.example/blog/boat.jpg",
        categories: ["Travel"],
      },
    ]);
    expect((await read(file)).warnings.join()).toContain("--base-url");
  });

  test("only public, published posts are stories", async () => {
    const file = ghost([
      { status: "draft" },
      { status: "sent" },
      { type: "page" },
      { visibility: "tiers", html: "Secret" },
    ]);
    const result = await read(file);
    expect(result.hidden.map(({ reason }) => reason)).toEqual(["draft", "sent by email only", "members-only"]);
    expect(result).toMatchObject({ stories: [], ignored: ["not a post (page)"] });
    expect((await read(file, { includePaid: true })).stories).toMatchObject([{ paid: true, excerpt: null }]);
  });
});

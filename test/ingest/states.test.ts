import { describe, expect, test } from "vitest";
import { folderOf, jsonLines, read, readPath } from "./read.ts";

/** A table with one more column. Each story is titled by its value there. */
const table = (name, values) =>
  `Title,Text,"${name}"\n${values.map((value, at) => `"${value || "empty"}",Story ${at}.,"${value}"\n`).join("")}`;
const records = (...rows) => jsonLines(...rows.map((row, at) => ({ title: `T${at}`, text: `Story ${at}.`, ...row })));
const shown = ({ stories }) => stories.filter(({ embargo }) => !embargo).map(({ title }) => title);
const questionFor = (reading) => reading.then(shown, (error) => error.question ?? error);

describe("a state that is understood needs no question", () => {
  test.each([
    { published: false },
    { is_published: false },
    { isDraft: true },
    { is_draft: 1 },
    { state: "draft" },
    { visible: false },
    { is_public: false },
    { subscriber_only: true },
    { isAccessibleForFree: false },
    { deleted_at: "2020-05-01T00:00:00Z" },
    { workflow_state: "draft" },
    { _status: "draft" },
    { publishedAt: null },
    { archived: true },
    { embargo: "until Friday 9am" },
    { embargo: true },
    { embargoed_until: "2900-01-01" },
    { embargo_date: "2900-01-01" },
    { publish_at: "2900-01-01" },
    { scheduled_at: "2900-01-01" },
    { published: `31 Febr ${new Date().getFullYear() + 3}` },
    { published: `${new Date().getFullYear() + 3}-02-30` },
    { expires: "2020-01-01" },
    { audience: "only_paid" },
    { content_tier: "locked" },
    { _id: "drafts.abc" },
    { published: "Draft" },
    { access: false },
    { meta: { status: "draft" } },
    { workflow: { name: "Default", status: "draft" } },
    { status: "Open" },
    { privacy: true },
    { subscription: "yes" },
    { do_not_publish: true },
    { requires_subscription: true },
    { status: "published", paywall: "hard" },
  ])("%j", async (marked) => {
    expect(shown(await read(records(marked)))).toEqual([]);
  });

  test.each([
    ["Article status", "Published", "Draft", "Embargoed", "Scheduled", "In review", "Not published"],
    ["Live", "yes", "no"],
    ["Live?", "TRUE", "FALSE"],
    ["Live on site", "Y", "N"],
    ["Published (Y/N)", "Y", "N"],
    ["Editorial Stage", "✅ Published", "📝 Drafting", "💡 Idea", "3. Editing"],
    ["Is active", "1", "0"],
    ["Hide", "", "x"],
    ["Paywall type", "none", "metered"],
    ["Access level", "Everyone", "Subscribers", "Members only"],
    ["Audience", "everyone", "only_paid", "founding"],
    ["Go-live date", "2020-01-01", "2900-01-01"],
    ["Unpublish on", "", "2020-01-01"],
    ["Veröffentlichungsstatus", "Veröffentlicht", "Entwurf", "Nicht veröffentlicht"],
    ["Öffentlich", "WAHR", "FALSCH"],
    ["Nur für Abonnenten", "nein", "ja"],
    ["Statut de l'article", "Publié", "Brouillon", "Programmé"],
    ["En ligne", "oui", "non"],
    ["Réservé aux abonnés", "non", "oui"],
    ["Estado", "Publicado", "Borrador"],
    ["Stato", "Pubblicato", "Bozza"],
    ["Gepubliceerd", "ja", "nee"],
    ["Not before", "", "2900-01-01"],
    ["Date", "2020-01-01", "Draft"],
    ["Tags", "members", "news; members-only"],
    ["Trạng thái", "Đã đăng", "Bản nháp"],
    ["Tila", "Julkaistu", "Luonnos"],
    ["Yayın durumu", "Yayında", "Taslak"],
    ["Статус", "Опубликовано", "Черновик"],
    ["公開状態", "公開", "下書き", "非公開"],
    ["状态", "已发布", "草稿"],
    ["상태", "공개", "비공개"],
  ])("%s", async (name, open, ...closed) => {
    expect(shown(await read(table(name, [open, ...closed])))).toEqual([open || "empty"]);
  });
});

describe("a field that may be a state is asked about", () => {
  test.each([
    ["Article status", "Published", "With the lawyers"],
    ["Workflow status", "A", "B"],
    ["Column 7", "Published", "Draft"],
    ["Hali", "Draft", "Tayari"],
    ["Type", "news", "premium"],
    ["Live", "checked", ""],
    ["Published", "checked", ""],
    ["Ready to publish", "Yes", "No"],
    ["Approved", "Yes", "No"],
    ["Signed off for publication", "Yes", "No"],
    ["Cleared by legal", "Yes", "No"],
    ["Behind the Gazette paywall", "no", "yes"],
    ["Release date", "2020-01-01", "2900-01-01"],
    ["Notes", "Good picture", "Do not publish before the vote"],
    ["status", "1", "0"],
    ["state", "1", "0", "-2"],
    ["Tier", "Free", "Gold"],
    ["Members", "0", "1"],
    ["On website", "yes", "no"],
    ["Distribution", "Public", "Internal"],
    ["Membership level", "none", "gold"],
    ["Print only", "no", "yes"],
    ["Newsletter status", "Sent", "Draft"],
    ["Blog status", "Published", "Draft"],
    ["Legal hold", "no", "yes"],
    ["Published", "1", "-2"],
    ["Who can read", "Everyone", "Subscribers"],
    ["Stage", "Published", "Second read"],
  ])("%s", async (name, ...values) => {
    const question = await questionFor(read(table(name, values)));
    expect(question).toMatchObject({ option: "map", text: expect.stringContaining(`"${name}"`) });
    for (const { value } of question.choices) {
      const [, field, column] = /^(\w+)=(.*)$/.exec(value);
      expect(await questionFor(read(table(name, values), { map: { [field]: column } }))).toBeInstanceOf(Array);
    }
  });

  test("in a table of a folder, and in front matter", async () => {
    const folder = folderOf({ "a.csv": table("Live", ["checked", ""]) });
    await expect(readPath(folder)).rejects.toThrow(/"Live".*a\.csv, line 3.*--map "live=Live"/);
    const notes = folderOf({ "a.md": "---\ntitle: A\nready: false\n---\nText." });
    await expect(readPath(notes)).rejects.toThrow(/"ready"/);
  });

  test("where Airtable leaves out an unticked box, before or after the first tick", async () => {
    for (const rows of [
      [{ Live: true }, {}],
      [{}, { Live: true }],
    ]) {
      await expect(read(records(...rows))).rejects.toThrow(/"Live"/);
      expect(shown(await read(records(...rows), { map: { live: "Live" } }))).toEqual([rows[0].Live ? "T0" : "T1"]);
    }
  });

  test("in the name of a list", async () => {
    const lists = JSON.stringify({ posts: [{ title: "A", text: "One." }], drafts: [{ title: "B", text: "Two." }] });
    await expect(read(lists)).rejects.toThrow(/"Group".*"drafts"/);
    expect(shown(await read(lists, { map: { status: "Group" } }))).toEqual(["A"]);
  });

  test("in a column with no name", async () => {
    const rows = "Title,Text,\nA,One.,\nB,Two.,DRAFT\n";
    await expect(read(rows)).rejects.toThrow(/"Column 3"/);
    expect(shown(await read(rows, { map: { status: "Column 3" } }))).toEqual(["A"]);
  });

  test("but not for a story that is hidden anyway", async () => {
    expect(shown(await read(records({ draft: true, approved: false }, { approved: true })))).toEqual(["T1"]);
  });
});

test.each([
  ["Has video", "yes", "no"],
  ["Featured", "TRUE", "FALSE"],
  ["Comment status", "open", "closed"],
  ["comments_enabled", "true", "false"],
  ["Live blog", "yes", "no"],
  ["Liveblog", "yes", "no"],
  ["Show author", "yes", "no"],
  ["Hide from homepage", "yes", "no"],
  ["Public transport", "yes", "no"],
  ["Draft pick", "yes", "no"],
  ["State", "Ohio", "NE", "ON", "IN"],
  ["Estado", "Jalisco", "Sonora"],
  ["Stage", "1", "2", "Final"],
  ["Audience", "Parents", "Teachers"],
  ["Subscribers", "1200", "1", "0"],
  ["Members", "12", "7"],
  ["Format", "Live", "Review", "Interview"],
  ["Channel", "Print", "Online"],
  ["Topic", "Draft", "Playoffs"],
  ["School type", "Public", "Private"],
  ["Marital status", "married", "single"],
  ["Published in", "The Gazette", "The Courier"],
  ["Published by", "Ana", "Bo"],
  ["Release date", "2020-01-01", ""],
  ["Date accessed", "2020-01-01", "2021-01-01"],
  ["Last edited", "2020-01-01", "2021-01-01"],
  ["Programme", "Today", "Newsnight"],
  ["last_published_at", "2020-01-01", "2021-01-01"],
  ["cache", "true", "false"],
  ["Access date", "2020-01-01", "2021-01-01"],
  ["status_code", "200", "200"],
  ["Word count", "0", "1"],
  ["Sentiment", "positive", "negative"],
  ["Fact checked", "yes", "no"],
  ["Breaking", "yes", "no"],
  ["Exclusive", "yes", "no"],
  ["Editor's pick", "yes", "no"],
  ["Is review", "yes", "no"],
  ["Open access", "yes", "yes"],
  ["Kicker", "Exclusive", "Analysis", "Preview"],
  ["Drink", "Draft beer", "Premium lager"],
])("the ordinary column %s neither stops an import nor hides a story", async (name, ...values) => {
  expect(shown(await read(table(name, values)))).toHaveLength(values.length);
});

test("a folder's drafts are hidden in any format", async () => {
  const folder = folderOf({
    "posts.csv": table("Desk", ["A"]),
    "drafts.csv": table("Desk", ["B"]),
    "Drafts/c.jsonl": records({}),
  });
  expect(shown(await readPath(folder))).toEqual(["A"]);
});

describe("an answer", () => {
  const stages = table("Stage", ["Published", "Out", "Second read", "Draft", ""]);

  test.each([
    [{ status: "Stage" }, ["Published", "empty"]],
    [{ live: "Stage:Out" }, ["Published", "Out"]],
    [{ live: "stage:out|Stage:Second read" }, ["Published", "Out", "Second read"]],
    [{ draft: "Stage:Second read" }, ["Published", "Out", "empty"]],
    [{ ignore: "Stage" }, ["Published", "Out", "Second read", "Draft", "empty"]],
  ])("%j", async (map, titles) => {
    expect(shown(await read(stages, { map }))).toEqual(titles);
  });

  test("about one column leaves the others in force", async () => {
    const rows = records({ WIP: "x" }, { draft: true }, {});
    expect(shown(await read(rows, { map: { draft: "WIP" } }))).toEqual(["T2"]);
  });

  test("that names no column is refused", async () => {
    await expect(read(stages, { map: { live: "Stag:Out" } })).rejects.toThrow(/no such column/);
  });
});

describe("exports of other systems give their public story and no other", () => {
  const day = "2024-03-05T09:30:00.000Z";
  const story = (title, more) => ({ title, body: `${title} sails.`, ...more });

  test.each([
    [
      "Webflow",
      `Name,Slug,Collection ID,Item ID,Archived,Draft,Created On,Updated On,Published On,Post Body,Featured?
Out,a,c,1,false,false,${day},${day},${day},<p>A</p>,true
Drafted,b,c,2,false,true,${day},${day},${day},<p>B</p>,false
Archived,c,c,3,true,false,${day},${day},${day},<p>C</p>,false
Staged,d,c,4,false,false,${day},${day},,<p>D</p>,false`,
      { title: "Name", html: "Post Body" },
    ],
    [
      "Strapi",
      JSON.stringify({
        data: [day, null].map((publishedAt, id) => ({
          id,
          attributes: story(publishedAt ? "Out" : "No", { createdAt: day, publishedAt }),
        })),
      }),
      { title: "attributes.title", text: "attributes.body" },
    ],
    [
      "Drupal",
      jsonLines(
        ...[true, false].map((value) => ({
          title: [{ value: value ? "Out" : "No" }],
          body: [{ value: "<p>Text</p>", format: "basic_html" }],
          status: [{ value }],
          promote: [{ value: false }],
          sticky: [{ value: false }],
          default_langcode: [{ value: true }],
          revision_translation_affected: [{ value: true }],
          moderation_state: [{ value: value ? "published" : "draft" }],
          comment: [{ status: 2 }],
        })),
      ),
    ],
    [
      "Arc",
      jsonLines(
        ...[
          ["Out", true, "free"],
          ["No", false, "free"],
          ["Paid", true, "premium"],
        ].map(([basic, published, content_code]) => ({
          type: "story",
          headlines: { basic },
          body: "Text",
          revision: { published, branch: "default" },
          workflow: { status_code: 5 },
          content_restrictions: { content_code },
          comments: { allow_comments: false, display_comments: false },
          additional_properties: { has_published_copy: published, is_published: published },
          display_date: day,
          first_publish_date: day,
        })),
      ),
      { title: "headlines.basic" },
    ],
    [
      "Contentful",
      JSON.stringify({
        entries: [
          ["Out", { publishedVersion: 3, publishedAt: day, publishedCounter: 1 }, false],
          ["No", { publishedCounter: 0 }, false],
          ["Paid", { publishedVersion: 2, publishedAt: day, publishedCounter: 1 }, true],
        ].map(([title, sys, premium]) => ({
          sys: { type: "Entry", version: 4, createdAt: day, ...sys },
          fields: { title: { "en-US": title }, body: { "en-US": "Text" }, premium: { "en-US": premium } },
        })),
      }),
      { title: "fields.title.en-US", text: "fields.body.en-US", live: "sys.publishedVersion" },
    ],
    [
      "Notion's API",
      jsonLines(
        ...["Published", "Not started"].map((name) => ({
          ...story(name === "Published" ? "Out" : "No"),
          archived: false,
          in_trash: false,
          public_url: null,
          properties: { Status: { id: "a%3B", type: "status", status: { id: "1", name, color: "green" } } },
        })),
      ),
    ],
    [
      "Ghost's API",
      JSON.stringify({
        posts: ["public", "paid"].map((visibility) => ({
          uuid: visibility,
          slug: visibility,
          title: visibility === "public" ? "Out" : "No",
          html: "<p>Text</p>",
          visibility,
          access: true,
          comments: false,
          featured: false,
          email_only: false,
          email_segment: "status:-free",
          published_at: day,
          tiers: [{ name: "Premium", type: "paid", active: true }],
          primary_author: { name: "Ana", status: "locked" },
          primary_tag: { name: "News", visibility: "public" },
        })),
      }),
    ],
    [
      "Shopify",
      `Title,Body HTML,Published,Published At,Blog: Commentable\nOut,<p>A</p>,TRUE,${day},no\nNo,<p>B</p>,FALSE,,no`,
    ],
    [
      "beehiiv",
      `title,content_html,status,audience,platform,hidden_from_feed\nOut,<p>A</p>,published,free,both,true\nNo,<p>B</p>,published,premium,web,false`,
    ],
    [
      "Craft",
      jsonLines(
        story("Out", { enabled: true, status: "live", postDate: day, expiryDate: null, dateDeleted: null }),
        story("No", { enabled: false, status: "disabled", postDate: day, expiryDate: null, dateDeleted: null }),
      ),
    ],
    [
      "a dump of wp_posts",
      `post_title,post_content,post_status,comment_status,ping_status,post_password,to_ping,pinged,menu_order
Out,A,publish,closed,open,,,,0\nNo,B,draft,open,open,,,,0`,
    ],
  ])("%s", async (_, content, map) => {
    expect(shown(await read(content, { map }))).toEqual(["Out"]);
  });

  test("Notion's and Pelican's Markdown", async () => {
    const id = "0123456789abcdef0123456789abcdef";
    const folder = folderOf({
      [`Out ${id}.md`]: "# Out\n\nAuthor: Ana\nStatus: Published\n\nIt sails.",
      [`No ${id}.md`]: "# No\n\nAuthor: Ana\nStatus: Draft\n\nIt sinks.",
      "pelican.md": "Title: No\nStatus: draft\n\nIt sinks.",
    });
    expect((await readPath(folder)).stories).toMatchObject([{ title: "Out", author: "Ana", text: "It sails." }]);
  });

  test("front matter with a theme's switches", async () => {
    const switches = `toc: false\nshowToc: false\nhidemeta: true\ndisableShare: true\nsearchHidden: true\ncomments: false
math: false\nhideSummary: true\nShowReadingTime: false\nhiddenInHomeList: true\nlayout: post\ncover:\n  hidden: true\nbuild:\n  publishResources: false`;
    const folder = folderOf({
      "a.md": `---\ntitle: A\npublished: true\n${switches}\n---\nText.`,
      "b.md": "---\ntitle: B\n---\nText.",
      "c.md": "---\ntitle: C\nextra:\n  members_only: true\n---\nText.",
    });
    expect(shown(await readPath(folder))).toEqual(["A", "B"]);
  });
});

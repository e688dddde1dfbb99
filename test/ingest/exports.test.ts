import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pack } from "tar-stream";
import { describe, expect, test } from "vitest";
import { folderOf, read, readPath } from "./read.ts";
import { zipOf } from "./zip.ts";

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

async function tarOf(files) {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, content);
  archive.finalize();
  return buffer(archive);
}

const PACKINGS = [
  ["a folder", (files) => readPath(folderOf(files))],
  ["a folder above it", (files) => readPath(folderOf(inFolder("downloads/export", files)))],
  ["a zip", (files) => read(zipOf(files))],
  ["a zip that macOS made", (files) => read(zipOf({ ...inFolder("export", files), "__MACOSX/._export": "\0\x05" }))],
  ["a tar", async (files) => read(await tarOf(files))],
];

describe("Substack", () => {
  const index = `post_id,post_date,is_published,email_sent_at,inbox_sent_at,type,audience,title,subtitle,podcast_url
1.free,2024-01-01T08:00:00.000Z,true,,,newsletter,everyone,Free post,Sub one,
2.paid,2024-01-02T08:00:00.000Z,true,,,newsletter,only_paid,Paid post,Sub two,
3.draft,,false,,,newsletter,everyone,Draft post,,
4.about,2024-01-03T08:00:00.000Z,true,,,page,everyone,About,,
`;
  const files = {
    "email_list.quay.csv": "email,active_subscription,title,text\nreader@quay.example,false,Dr,Hello\n",
    "posts/1.free.html":
      '<p>It sails.</p><div class="subscription-widget-wrap-editor"><div><p>Subscribe!</p></div></div>',
    "posts/1.opens.csv": "post_id,timestamp,email\n1,2024-01-01,reader@quay.example\n",
    "posts/2.paid.html": "<p>For members.</p>",
    "posts/3.draft.html": "<p>Not yet.</p>",
    "posts/4.about.html": "<p>About us.</p>",
    "posts/5.unlisted.html": "<p>In no row.</p>",
    "posts.csv": index,
  };
  const free = {
    externalId: "1",
    title: "Free post",
    text: "It sails.",
    published: "2024-01-01T08:00:00.000Z",
    url: "https://quay.substack.com/p/free",
  };

  test.each(PACKINGS)("in %s gives only the free, published post", async (_, open) => {
    const result = await open(files);
    expect(result).toMatchObject({ stories: [free], broken: [], isWhole: true });
    expect(result.hidden.map(({ reason }) => reason)).toEqual(["members-only", "draft"]);
    expect(JSON.stringify(result)).not.toContain("reader@");
  });

  test("with an index that a spreadsheet has saved again, on its own domain", async () => {
    const saved = `\ufeff${index.replaceAll(",", ";").replaceAll("true", "WAHR").replaceAll("\n", "\r\n")}`;
    const { stories } = await read(zipOf({ ...files, "posts.csv": saved }), { baseUrl: "https://quay.example" });
    expect(stories).toMatchObject([{ ...free, url: "https://quay.example/p/free" }]);
  });

  test("a part of it is refused", async () => {
    const { "posts.csv": _, ...bodies } = files;
    const folder = folderOf(files);
    for (const part of ["posts", "posts/3.draft.html", "posts.csv"]) {
      await expect(readPath(join(folder, part))).rejects.toThrow(/Substack export/);
    }
    await expect(read(zipOf(bodies))).rejects.toThrow(/only posts\.csv tells/);
  });
});

describe("Medium", () => {
  const post = (title, footer) => `<!DOCTYPE html><html><head><title>${title}</title></head><body>
<article class="h-entry"><header><h1 class="p-name">${title}</h1></header>
<section data-field="body" class="e-content"><h3 class="graf graf--h3 graf--title">${title}</h3><p>It sails.</p></section>
<footer>${footer}</footer></article></body></html>`;
  const account = (title) =>
    `<html><head><title>${title}</title></head><body><p>ana@quay.example, at length.</p></body></html>`;
  const draft = post("Unfinished", '<p><a href="https://medium.com/p/bbb222">View original.</a></p>');
  const files = {
    "README.html": account("Archive"),
    "ips/ips-0001.html": account("IP history"),
    "posts/2024-01-01_Out-aaa111.html": post(
      "Out",
      `<p>By <a href="https://medium.com/@ana" class="p-author h-card">Ana Reis</a> on <a href="https://medium.com/p/aaa111">
<time class="dt-published" datetime="2024-01-01T08:00:00.000Z">January 1, 2024</time></a>.</p>
<p><a href="https://medium.com/@ana/out-aaa111" class="p-canonical">Canonical link</a></p>`,
    ),
    "posts/draft_Unfinished-bbb222.html": draft,
    "profile/profile.html": account("Ana"),
    "some-new-folder/page.html": account("Audience"),
  };

  test.each(PACKINGS)("in %s gives only the published post", async (_, open) => {
    expect(await open(files)).toMatchObject({
      stories: [
        {
          title: "Out",
          text: "It sails.",
          author: "Ana Reis",
          published: "2024-01-01T08:00:00.000Z",
          url: "https://medium.com/@ana/out-aaa111",
        },
      ],
      hidden: [{ reason: "draft" }],
    });
  });

  test("a draft on its own stays hidden", async () => {
    expect(await read(draft, { name: "renamed.html" })).toMatchObject({ stories: [], hidden: [{ reason: "draft" }] });
  });
});

describe("workbooks", () => {
  const cell = (value) =>
    value.startsWith("<") ? value : `<c t="inlineStr"><is><t xml:space="preserve">${value}</t></is></c>`;
  const workbook = (sheets, { settings = "", strings = "" } = {}) => {
    const names = Object.keys(sheets);
    const link = (id, type, target) =>
      `<Relationship Id="${id}" Type="http://schemas.example/${type}" Target="${target}"/>`;
    const state = (name) => (name === "Hidden" ? "hidden" : "visible");
    const rows = (name) => sheets[name].map((row) => `<row>${row.map(cell).join("")}</row>`).join("");
    return zipOf({
      "[Content_Types].xml": "<Types/>",
      "xl/workbook.xml": `<workbook>${settings}<sheets>${names.map((name, at) => `<sheet name="${name}" state="${state(name)}" r:id="s${at}"/>`).join("")}</sheets></workbook>`,
      "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => link(`s${at}`, "worksheet", `/xl/sheet${at}.xml`)).join("")}${link("t", "sharedStrings", "strings.xml")}${link("y", "styles", "styles.xml")}</Relationships>`,
      "xl/strings.xml": `<sst>${strings}</sst>`,
      "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
      ...Object.fromEntries(
        names.map((name, at) => [`xl/sheet${at}.xml`, `<worksheet><sheetData>${rows(name)}</sheetData></worksheet>`]),
      ),
    });
  };
  const sheet = (title) => [
    ["Title", "Text"],
    [title, "It sails."],
  ];

  test("one that LibreOffice saved, with a title above its header", async () => {
    expect(await read(readFileSync(new URL("stories.xlsx", import.meta.url)))).toMatchObject({
      stories: [
        { externalId: "1", title: "Café reopens", text: "It opens.\n\nAt <5 & on.", published: "2024-03-05" },
        { externalId: "3", title: "Ferry", published: "2024-03-07T09:30:00.000Z" },
      ],
      hidden: [{ reason: "draft", at: expect.stringMatching(/row 5/) }],
      isWhole: true,
    });
  });

  test("formatted runs, formulas, gaps and a Mac's dates", async () => {
    const rows = [
      ["Title", "Notes", "Text", "Date"],
      [
        '<c r="A2" t="s"><v>0</v></c>',
        '<c r="C2" t="str"><f>X1</f><v>It sails.</v></c>',
        '<c r="D2" s="1"><v>43894</v></c>',
      ],
    ];
    const strings = "<si><r><t>The </t></r><r><rPr><b/></rPr><t>ferry_x000D_</t></r><rPh><t>フェリー</t></rPh></si>";
    const { stories } = await read(workbook({ Stories: rows }, { strings, settings: '<workbookPr date1904="1"/>' }));
    expect(stories).toMatchObject([{ title: "The ferry", text: "It sails.", published: "2024-03-05" }]);
  });

  test("every visible table of stories is read, and any other sheet is named", async () => {
    const result = await read(
      workbook({ Totals: [["Month", "Sum"]], 2023: sheet("A"), 2024: sheet("B"), Hidden: sheet("C") }),
    );
    expect(result).toMatchObject({ titles: ["A", "B"], warnings: [expect.stringContaining('"Totals"')] });
  });

  test("a state from a formula that was never calculated is not public", async () => {
    const rows = [
      ["Title", "Text", "Status"],
      ["A", "It sails.", "<c><f>X1</f><v/></c>"],
    ];
    expect((await read(workbook({ Stories: rows }))).titles).toEqual([]);
  });

  test("a sheet of drafts is asked about", async () => {
    const book = workbook({ Stories: sheet("A"), Drafts: sheet("B") });
    await expect(read(book)).rejects.toThrow(/"Sheet".*"Drafts"/);
    expect((await read(book, { map: { live: "Sheet:Stories" } })).titles).toEqual(["A"]);
  });

  test("another office document is refused by name", async () => {
    for (const content of [zipOf({ mimetype: "ods", "content.xml": "<a/>" }), Buffer.from("d0cf11e0a1b11ae1", "hex")]) {
      await expect(read(content)).rejects.toThrow(/Save a spreadsheet as \.xlsx/);
    }
  });
});

describe("a zip file", () => {
  const note = "---\ntitle: Ferry\n---\nIt sails.";

  test("of a folder gives the folder's ids", async () => {
    const { stories } = await read(zipOf({ "notes/café.md": note }));
    expect(stories).toMatchObject([
      { externalId: (await readPath(folderOf({ "café.md": note }))).stories[0].externalId },
    ]);
  });

  test("that would grow past the limit is refused, also from within another", async () => {
    const bomb = zipOf({ "a.md": note }, { claimedSize: 40e6 });
    await expect(read(zipOf({ "a.md": note }, { claimedSize: 2e9 }))).rejects.toThrow(/limit of 200 times/);
    expect((await read(zipOf({ "a.md": note, "1.zip": bomb, "2.zip": bomb }))).broken[1].detail).toMatch(
      /limit of 200/,
    );
  });

  test("that understates a size, or is cut short, is refused", async () => {
    await expect(read(zipOf({ "a.md": note.repeat(100) }, { claimedSize: 10 }))).rejects.toThrow(/too many bytes/);
    await expect(read(zipOf({ "a.md": note }).subarray(0, 60))).rejects.toThrow(/damaged or cut short/);
  });
});

// What formats other than tables say of a story's audience, date and language.
import { describe, expect, test } from "vitest";
import { readDate } from "../../src/ingest/dates.ts";
import { jsonLines, read, rss, wxr, wxrItem } from "./read.ts";

const meta = (key, value, tag = "wp:postmeta") =>
  `<${tag}><wp:meta_key>${key}</wp:meta_key><wp:meta_value><![CDATA[${value}]]></wp:meta_value></${tag}>`;

describe("Restrict Content", () => {
  test.each([
    ["rcp_subscription_level", "any", 0],
    ["rcp_subscription_level", "a:2:{i:0;i:1;i:1;i:2;}", 0],
    ["rcp_user_level", 'a:1:{i:0;s:10:"subscriber";}', 0],
    ["rcp_user_level", 'a:1:{i:0;s:3:"all";}', 1],
    ["rcp_user_level", "All", 1],
  ])("%s of %s leaves %i public", async (key, value, count) => {
    const { stories, hidden } = await read(wxr([wxrItem(1, { more: meta(key, value) })]));
    expect([stories.length, hidden[0]?.reason]).toEqual([count, count ? undefined : "members-only"]);
  });

  test("a restricted category hides its posts", async () => {
    const settings = meta("rcp_restricted_meta", 'a:1:{s:9:"paid_only";b:1;}', "wp:termmeta");
    const category = `<wp:category><wp:category_nicename>insider</wp:category_nicename>${settings}</wp:category>`;
    const more = '<category domain="category" nicename="insider">Insider</category>';
    expect((await read(wxr([category, wxrItem(1, { more }), wxrItem(2)]))).titles).toEqual(["Post 2"]);
  });
});

describe("a page", () => {
  const locked = { isAccessibleForFree: false, hasPart: { isAccessibleForFree: false, cssSelector: ".paywall" } };
  const script = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
  const page = (marks) =>
    `<html><head><title>Ferry</title></head><body><article>${marks}<div class="paywall"><p>${"It sails at dawn. ".repeat(20)}</p></div></article></body></html>`;

  test.each([
    ...["NewsArticle", "CreativeWork", "Review", "WebPage"].map((type) => script({ "@type": type, ...locked })),
    script({ "@graph": [{ "@type": "Article" }] }) + script({ "@type": "NewsArticle", ...locked }),
    script([{ "@graph": [{ "@type": "NewsArticle", ...locked }] }]),
    script({ "@type": "WebPage", mainEntity: { "@type": "NewsArticle", ...locked } }),
    script({ "@type": "NewsArticle", hasPart: locked.hasPart }),
    script({ "@type": "NewsArticle", isAccessibleForFree: "https://schema.org/False" }),
    '<script type="application/ld+json">{"headline": "A "quote"", "isAccessibleForFree": "False"}</script>',
    '<meta itemprop="isAccessibleForFree" content="false">',
    '<link itemprop="isAccessibleForFree" href="https://schema.org/False">',
  ])("is members-only with %s", async (marks) => {
    expect(await read(page(marks))).toMatchObject({ stories: [], hidden: [{ reason: "members-only" }] });
  });

  test.each([
    script({ "@type": "MusicEvent", isAccessibleForFree: false }),
    script({ "@type": "ItemList", itemListElement: [{ "@type": "NewsArticle", isAccessibleForFree: false }] }),
    '<div itemscope itemtype="https://schema.org/Museum"><meta itemprop="isAccessibleForFree" content="false"></div>',
  ])("is public where something else costs money: %s", async (marks) => {
    expect((await read(page(marks))).titles).toEqual(["Ferry"]);
  });
});

test("a Ghost post that went out by email only is hidden", async () => {
  const posts = ["a", "b"].map((id) => ({ id, slug: id, title: id, html: "<p>Text</p>", status: "published" }));
  const data = { posts, posts_meta: [{ post_id: "b", email_only: 1 }] };
  expect((await read(JSON.stringify({ db: [{ data }] }))).titles).toEqual(["a"]);
});

test("a JSON Feed's content_text stays whole", async () => {
  const text = "Write to <desk@quay.example>. Wrap it in <em> and </em>. If x<y the rest matters.";
  const feed = { version: "https://jsonfeed.org/version/1.1", items: [{ id: "2", title: "T", content_text: text }] };
  expect((await read(JSON.stringify(feed))).stories).toMatchObject([{ text }]);
});

describe("dates", () => {
  test.each(["2567-03-04", "4 มีนาคม 2567", "4 มี.ค. 2567", "4 มีนาคม พ.ศ. 2567", "4.3.2567"])(
    "%s is Thai",
    async (published) => {
      const { stories } = await read(jsonLines({ title: "A", text: "B", published }));
      expect(stories).toMatchObject([{ published: "2024-03-04", embargo: null }]);
    },
  );

  test("a Thai leap day exists, and the year 2500 still means never", () => {
    expect(["2567-02-29", "2500-01-01"].map((date) => readDate(date))).toEqual(["2024-02-29", "2500-01-01"]);
  });

  test("MEST is two hours ahead", async () => {
    const feed = rss(["<title>A</title><description>B</description><pubDate>Mon, 03 Jun 2024 12:00:00 MEST</pubDate>"]);
    expect((await read(feed)).stories).toMatchObject([{ published: "2024-06-03T10:00:00.000Z" }]);
  });

  test.each([
    ["2024-01-15 09:00", "America/Los_Angeles", "2024-01-15T17:00:00.000Z"],
    ["2024-07-15 09:00", "America/Los_Angeles", "2024-07-15T16:00:00.000Z"],
    ["2024-11-03 01:30", "America/Los_Angeles", "2024-11-03T09:30:00.000Z"],
    ["2024-03-31 03:30", "Europe/Berlin", "2024-03-31T01:30:00.000Z"],
    ["March 5, 2024 9:00 AM", "+05:30", "2024-03-05T03:30:00.000Z"],
    ["2024-01-15T09:00:00Z", "Asia/Tokyo", "2024-01-15T09:00:00.000Z"],
    ["2024-01-15", "Asia/Tokyo", "2024-01-15"],
  ])("%s in %s", (date, zone, instant) => {
    expect(readDate(date, undefined, zone)).toBe(instant);
  });
});

describe("each post keeps its own language", () => {
  const site = (items) => wxr(items).replace("<wp:wxr_version>", "<language>fr-FR</language><wp:wxr_version>");

  test("under Polylang and WPML", async () => {
    const { stories } = await read(
      site([
        wxrItem(1, { more: '<category domain="language" nicename="en">English</category>' }),
        wxrItem(2, { more: meta("_wpml_import_language_code", "de") }),
        wxrItem(3).replace("/3/", "/3/?lang=es"),
        wxrItem(4).replace("/4/", "/it/4/"),
        wxrItem(5),
      ]),
    );
    expect(stories.map(({ language }) => language)).toEqual(["en", "de", "es", null, "fr"]);
    expect(stories[0].categories).toEqual([]);
  });

  test.each([
    ["[:en]Ferry[:fr]Bac[:]", "[:en]It sails.[:fr]Il part.[:]", "Bac", "Il part.", "fr"],
    ["[:en]Ferry[:de]Fähre[:]", "[:en]It sails.[:de]Sie fährt.[:]", "Ferry", "It sails.", "en"],
    ["{:en}Ferry{:}{:fr}Bac{:}", "<!--:en-->It sails.<!--:--><!--:fr--><!--:-->", "Ferry", "It sails.", "en"],
    [
      "Ruby",
      "Read it with row[:id] or row[:to], not row[:it].",
      "Ruby",
      "Read it with row[:id] or row[:to], not row[:it].",
      "fr",
    ],
  ])("with the markers of %s", async (marked, body, title, text, language) => {
    expect((await read(site([wxrItem(1, { title: marked, body })]))).stories).toMatchObject([
      { title, text, language },
    ]);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toEntry } from "../../src/ingest/record.ts";

const entry = (fields, options = {}) => toEntry({ title: "Ferry", text: "It sails.", ...fields }, "here", options);

test("a headline about code stays as it was typed, and one with markup loses it", () => {
  const titles = [
    "Why <script>alert(1)</script> is back",
    "<img src=x onerror=go()> explained",
    "The <em>new</em> ferry",
  ];
  expect(titles.map((title) => entry({ title }).record.title)).toEqual([titles[0], titles[1], "The new ferry"]);
});

test("every field of a record is read", () => {
  const { record } = entry(
    {
      id: 7,
      url: "/ferry",
      source: "Quay",
      published: "2024-03-05T10:30:00+01:00",
      author: [{ name: "Ana Reis" }, "Bo Lind"],
      categories: "Travel; Local",
      language: "pt_BR",
      excerpt: "A <b>short</b> trip",
      dateline: "PORTO",
      image: "boat.jpg",
      lat: "41,15",
      lon: "8.61 W",
    },
    { baseUrl: "https://quay.example/" },
  );
  expect(record).toEqual({
    source: "Quay",
    externalId: "7",
    url: "https://quay.example/ferry",
    title: "Ferry",
    text: "It sails.",
    excerpt: "A short trip",
    dateline: "PORTO",
    published: "2024-03-05T09:30:00.000Z",
    embargo: null,
    author: "Ana Reis, Bo Lind",
    categories: ["Travel", "Local"],
    language: "pt",
    image: "https://quay.example/boat.jpg",
    coordinates: { lat: 41.15, lon: -8.61 },
    paid: false,
  });
});

test.each(["-6.9", "(6.9)", "6,9-", "'-6.9", "6°54′S"])("the latitude %s is south of the equator", (lat) => {
  expect(entry({ lat, lon: 107.6 }).record.coordinates).toEqual({ lat: -6.9, lon: 107.6 });
});

test.each([
  [{ state: "draft" }, "hidden"],
  [{ state: "Ohio" }, "story"],
  [{ publish: false }, "hidden"],
  [{ deleted: true }, "hidden"],
  [{ deleted_at: "2024-03-05" }, "hidden"],
  [{ deleted_at: "0000-00-00 00:00:00" }, "story"],
  [{ deleted: "0.0", deleted_at: "1970-01-01 00:00:00" }, "story"],
  [{ deleted: false, deleted_at: null }, "story"],
])("a record with %j is %s", (fields, kind) => {
  expect(entry(fields).kind).toBe(kind);
});

test("only web addresses and real positions are kept", () => {
  const { record } = entry({ url: "javascript:alert(1)", image: "data:image/png,x", lat: 95, lon: 3 });
  expect(record).toMatchObject({ url: null, image: null, coordinates: null });
});

test.each([
  ["English", "en"],
  ["Deutsch", "de"],
  ["fra", "fr"],
  ["unknown", null],
])("language %s", (language, code) => {
  expect(entry({ language }).record.language).toBe(code);
});

test("--map reaches into nested objects", () => {
  const value = { webTitle: "Ferry", fields: { copy: "It sails." } };
  const { record } = toEntry(value, "here", { map: { title: "webTitle", text: "fields.copy" } });
  expect(record).toMatchObject({ title: "Ferry", text: "It sails." });
});

describe("visibility", () => {
  test.each([
    [{ status: "Draft" }, "draft"],
    [{ status: "future" }, "scheduled"],
    [{ status: "private" }, "private"],
    [{ status: "odd" }, 'unknown status "odd"'],
    [{ status: false }, "draft"],
    [{ status: "published", post_status: "trash" }, "withdrawn by its publisher"],
    [{ draft: true }, "draft"],
    [{ embargo: "until the vote" }, "scheduled"],
    [{ published: false }, "draft"],
    [{ password: "x" }, "password-protected"],
    [{ access: "members" }, "members-only"],
    [{ paywall: "yes" }, "members-only"],
    [{ access: "None" }, 'unknown access "None"'],
    [{ access: { tier: 2 } }, 'unknown access "{…}"'],
  ])("%j is hidden, with its identity", (fields, reason) => {
    expect(entry({ id: "a", ...fields })).toMatchObject({ kind: "hidden", reason, identity: { externalId: "a" } });
  });

  test("includePaid takes in members-only stories and nothing else", () => {
    const options = { includePaid: true };
    expect(entry({ access: "paid" }, options).record).toMatchObject({ paid: true, excerpt: null });
    for (const fields of [{ access: "private" }, { access: "odd" }, { access: "paid", status: "draft" }]) {
      expect(entry(fields, options).kind).toBe("hidden");
    }
  });

  test("a description that is the body is no excerpt", () => {
    const { record } = toEntry({ title: "A", description: "All of it.", access: "paid" }, "here", {
      includePaid: true,
    });
    expect(record).toMatchObject({ text: "All of it.", excerpt: null });
  });

  test("a future date is an embargo", () => {
    expect(entry({ published: "2900-01-01" }).record.embargo).toBe("2900-01-01T12:00:00.000Z");
  });

  test.each([
    ["YEAR-03", "03"],
    ["03/YEAR", "03"],
    ["March YEAR", "03"],
    ["März YEAR", "03"],
    ["YEAR March", "03"],
    ["YEAR年3月", "03"],
    ["YEAR", "01"],
  ])("a future date written %s holds a story until it begins", (spelling, month) => {
    const year = new Date().getFullYear() + 2;
    const { record } = entry({ published: spelling.replace("YEAR", year) });
    expect(record).toMatchObject({ published: null, embargo: `${year}-${month}-01T12:00:00.000Z` });
  });

  test.each(["2019-03", "2359", "2563-03", "soon"])("the date %s holds no story", (published) => {
    expect(entry({ published }).record).toMatchObject({ published: null, embargo: null });
  });
});

describe("text", () => {
  test.each([
    "Beecham Plc <BHAM.L> said",
    "Phillips <P> and Burlington <BR> rose",
    "a < b and c > d, said AT&T",
    "Use the <b> tag",
    "He wrote [sic] that [the mayor] left [video of the crash]",
    "One line\nand the next.\n\nA new paragraph.",
  ])("prose stays: %j", (text) => {
    expect(entry({ text }).record.text).toBe(text);
  });

  test.each([
    ["<p>One</p><p>Two<br>three</p>", "One\n\nTwo\nthree"],
    ["<p>Plc <BHAM.L> said</p><script>x()</script><style>p{}</style>", "Plc <BHAM.L> said"],
    ["<em>One</em>\n\nTwo", "One\n\nTwo"],
    ["<table><tr><td>a</td><td>b</td></tr></table>", "a b"],
    ["&lt;p&gt;Escaped&lt;/p&gt;", "Escaped"],
    ["Fish &amp;amp; chips&#8230;", "Fish & chips…"],
    ['[vc_row][vc_column width="1/2"]Left[/vc_column][/vc_row] [gallery ids="1,2"]', "Left"],
    ["[dropcap]T[/dropcap]he end", "The end"],
    ["a\u0000b\u001b[31mc\u0007\ud800 cafe\u0301\r\n\r\n\r\nd", "abc\ufffd café\n\nd"],
  ])("markup goes: %j", (text, plain) => {
    expect(entry({ text }).record.text).toBe(plain);
  });

  test("no string holds a control character or a lone surrogate", () => {
    const unit = fc.constantFrom(..."\0\x07\x1b\x9b\r\n <>&#;[]/pa1", "\ud800", "&#0;", "&#27;", "&#xd800;", "</p>");
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
        const { record } = entry({
          title: `x${text}`,
          text,
          id: text,
          author: text,
          excerpt: text,
          categories: [text],
        });
        for (const value of Object.values(record).flat()) {
          if (typeof value === "string") expect(value.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cs}]/u);
        }
      }),
    );
  });
});

test("any JSON value gives an entry and no exception", () => {
  const key = fc.constantFrom("id", "title", "text", "html", "url", "date", "tags", "author", "lat", "lang", "status");
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.dictionary(key, fc.jsonValue())), (value) => {
      expect(["story", "hidden", "ignored", "broken"]).toContain(toEntry(value, "here", {}).kind);
    }),
  );
});

test("a position may have minutes and seconds, and not the other axis's letter", () => {
  const positionOf = (lat, lon) => toEntry({ title: "A", text: "a", lat, lon }, "record 1", {}).record.coordinates;
  expect(positionOf("6°30′S", "107° 15' 0\" E")).toEqual({ lat: -6.5, lon: 107.25 });
  expect(positionOf("7 E", "6 S")).toBeNull();
});

test("a description stands in for an empty body", () => {
  expect(toEntry({ title: "A", text: "", description: "It sails." }, "record 1", {}).record.text).toBe("It sails.");
});

test("a hidden record has its content, and stays hidden if that is past a limit", () => {
  const hide = (html) => toEntry({ id: 1, title: "A", html, status: "draft" }, "record 1", {});
  expect(hide("<p>It sails.</p>")).toMatchObject({ kind: "hidden", content: { title: "A", text: "It sails." } });
  expect(hide("<div>".repeat(2000))).toMatchObject({ kind: "hidden", identity: { externalId: "1" } });
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nearbyFile } from "../../src/app/export/layout.ts";
import { CATALOGUES } from "../../src/wording/catalogues/catalogues.ts";
import { checkCatalogue } from "../../src/wording/check.ts";
import { Wordings } from "../../src/wording/wordings.ts";
import { openByway, runCli, scratch, trainedByway } from "../support/byway.ts";
import { serve } from "../support/server.ts";
import { archive, story } from "../support/stories.ts";

const inOslo = [0, 1].map((n) => story(`oslo-${n}`, "music", { lat: 59.91, lon: 10.75 }));
const marked = Object.fromEntries(Object.entries(CATALOGUES.en).map(([key, message]) => [key, `NL ${message}`]));

test.each(Object.keys(CATALOGUES))("the catalogue for %s passes the checks of a publisher's", (locale) => {
  expect(checkCatalogue(CATALOGUES[locale], locale)).toEqual(CATALOGUES[locale]);
});

describe("the locale", () => {
  test.each([
    [undefined, "id", "id"],
    [undefined, "ja", "en"],
    [undefined, null, "en"],
    [undefined, "pt", "pt-BR"],
    ["DE_at", "id", "de-AT"],
    ["fr-u-nu-arab", "en", "fr"],
  ])("asked for as %s, under a story in %s, is %s", (asked, language, locale) => {
    expect(new Wordings({ "pt-BR": marked }).choose(asked, language).locale).toBe(locale);
  });

  test.each([
    ["ja", /no wording for the locale "ja". Choose one of de, en, es, fr, id/],
    ["German", /"German" is not a locale/],
    ["de-", /not a locale/],
    ["constructor", /not a locale/],
  ])("%s is refused", (asked, message) => {
    expect(() => new Wordings().choose(asked)).toThrow(message);
  });

  test("writes dates in its own way, and leaves a story's words as they are", () => {
    const wording = new Wordings().choose("en-GB");
    expect(wording.say("related.day", { date: new Date("2025-03-03") })).toBe("Published on 3 March 2025.");
    expect(wording.say("nearby.topic", { subject: "<b>{it's}</b>" })).toBe("Topic: <b>{it's}</b>.");
  });

  test("reaches the API's notes, headings and feeds, and one answer is not cached for another", async () => {
    const { get } = await serve([...archive(), ...inOslo]);
    const related = async (more) => (await get(`/api/v1/related?story=fishing-0&limit=100${more}`)).body;
    expect(await related("")).toMatchObject({ locale: "en", note: expect.stringMatching(/^No further story/) });
    expect(await related("&locale=de")).toMatchObject({
      locale: "de",
      note: expect.stringMatching(/^Kein weiterer Artikel/),
      headings: { plain: "Mehr zum Thema" },
    });
    expect((await related("&locale=ja")).detail).toMatch(/Choose one of de, en, es, fr, id\.$/);
    expect((await get("/api/v1/nearby?place=Lima&locale=id")).body.note).toBe(
      "Tidak ada berita tentang tempat dalam radius 50 km.",
    );
    expect((await get("/feeds/unexpected.atom?locale=es")).body).toContain('xml:lang="es">Artículos inesperados<');
    expect((await get("/feeds/nearby.atom?place=Oslo&locale=de")).body).toContain("Aus der Umgebung: Oslo");
  });

  test("reaches every file of an export", async () => {
    const byway = await trainedByway([...archive(), ...inOslo]);
    const folder = scratch();
    await byway.export(folder, { locale: "fr", place: ["Oslo"] });
    const read = (file) => JSON.parse(readFileSync(join(folder, file), "utf8"));
    expect(read(nearbyFile("Oslo")).heading).toBe("Insolite dans les environs");
    expect(read(`related/${(await byway.show("fishing-0")).id}.json`).headings.plain).toBe("Sur le même sujet");
  });
});

describe("a publisher's catalogue", () => {
  test("is used at once by a server that is already running, until it is removed", async () => {
    const { get, workspace } = await serve();
    const { data } = workspace.location;
    const headings = async (more = "") => (await get(`/api/v1/related?story=fishing-0${more}`)).body.headings;
    const before = await headings();
    const [whole, part] = [join(scratch(), "nl.json"), join(scratch(), "en.json")];
    writeFileSync(whole, `\ufeff${JSON.stringify(marked)}`, "utf16le");
    writeFileSync(part, '{"heading.plain": "Read on",}');
    expect((await runCli(data, ["wording", "add", "nl", whole])).status).toBe(0);
    expect((await runCli(data, ["wording", "add", "en", part])).status).toBe(0);
    expect((await headings("&locale=nl-BE")).plain).toBe("NL Related stories");
    expect(await headings()).toEqual({ ...before, plain: "Read on" });
    await runCli(data, ["wording", "remove", "en"]);
    expect(await headings()).toEqual(before);
  });

  test.each([
    ["de", ["Thema"], /is a JSON object of messages/],
    ["de", { "heading.plane": "Mehr" }, /"heading.plane" is not one of Byway's messages/],
    ["de", { "heading.plain": " " }, /must be text, and not empty/],
    ["de", { "nearby.topic": "Thema: {subject" }, /"nearby.topic" is not valid ICU MessageFormat/],
    ["de", { "nearby.topic": "Thema: {thema}" }, /uses {thema}, but has {subject}/],
    ["de", { "nearby.topic": "{subject, date}" }, /uses {subject} wrongly/],
    ["de", { "related.day": "Am {date}" }, /uses {date} wrongly/],
    ["de", { "related.length": "{minutes, plural, =9 {{minutes, number, ::currency/x}} other {#}}" }, /not valid/],
    ["fr", { "nearby.topic": "Il s'agit d'{subject}" }, /straight apostrophe/],
    ["nl", { "heading.plain": "Meer" }, /lacks .*heading.surprising.* A new language needs them all/],
  ])("for %s as %j is refused, and nothing is stored", async (locale, messages, fault) => {
    const byway = await openByway();
    await expect(byway.wording.add(locale, messages)).rejects.toThrow(fault);
    expect((await byway.wording.list()).filter(({ own }) => own > 0)).toEqual([]);
  });
});

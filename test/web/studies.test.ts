import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeInBrowser, PHONE } from "../support/browser.ts";
import { writeLines } from "../support/byway.ts";
import { serve } from "../support/server.ts";
import {
  eventually,
  expectAccessible,
  follow,
  heading,
  loaded,
  press,
  sample,
  tabTo,
  visit,
  visitAsEditor,
} from "./visit.ts";

const saved = (page) => page.getByText("Saved", { exact: true }).waitFor();
const scales = (page) => page.locator("fieldset");

/** Answers every statement on the open page, and gives how many stories that was. */
async function ratePage(page) {
  await scales(page).first().getByRole("radio").first().tap();
  await scales(page).evaluateAll((all) => {
    for (const [at, scale] of all.entries()) scale.querySelectorAll("input")[at % 5].click();
  });
  await saved(page);
  return page.locator("h3").count();
}

async function create(editor, name, fill) {
  await editor.getByLabel("Name").fill(name);
  await fill();
  await expectAccessible(editor);
  await press(editor, "Create the study");
  return editor.getByLabel("One link for everyone").inputValue();
}

async function openReport(editor) {
  await editor.reload();
  const headline = await editor.locator(".verdict").textContent();
  const [report] = await Promise.all([editor.waitForEvent("popup"), follow(editor, "Open the full report")]);
  await report.getByText(headline).first().waitFor();
  return report.locator("body").innerText();
}

describeInBrowser("Studies", () => {
  test("a reading study goes from link to report, with a break and a change of device", async () => {
    const server = await serve(sample());
    const editor = await visitAsEditor(server, "/newsroom/studies");
    const link = await create(editor, "Spring 1.0", async () => {
      await editor.getByLabel("Source stories").fill("2");
      for (const ranker of ["diversity", "dissimilarity", "serendipity", "bridge"])
        await editor.getByLabel(ranker).uncheck();
    });

    const phone = await visit(server, link, PHONE);
    const answers = [];
    phone.on(
      "response",
      (response) => response.url().includes("/api/") && answers.push(response.text().catch(() => "")),
    );
    await heading(phone, "Which stories are worth finding?");
    await expectAccessible(phone);
    await follow(phone, "Start");
    let rated = await ratePage(phone);
    await expectAccessible(phone);
    await follow(phone, "Stop for now");
    await heading(phone, "Thank you so far");
    await phone.goto(link);
    await phone.getByText(`You have rated ${rated} stor`).waitFor();
    expect(phone.url()).toBe(link);
    expect((await Promise.all(answers)).join()).not.toMatch(/cosine|"rank|"similarity/);

    const desk = await visit(server, await phone.getByLabel("Your own link").inputValue(), { hasTouch: true });
    await follow(desk, "Go on");
    rated += await ratePage(desk);
    await expectAccessible(desk);
    await follow(desk, "Finish");
    await heading(desk, "That is all of them");

    expect(await openReport(editor)).toMatch(/cosine[\s\S]*unexpectedness/);
    const { body } = await server.admin("GET", "/api/v1/studies/Spring 1.0");
    expect(body).toMatchObject({ items: rated, raters: { person: 1 }, ratings: { person: rated } });
    await expectAccessible(editor);
  });

  test("a place study goes from link to report, by keyboard and through a lost connection", async () => {
    const server = await serve(sample());
    const editor = await visitAsEditor(server, "/newsroom/studies");
    const link = await create(editor, "Java", async () => {
      await editor.getByLabel("Kind").selectOption("place");
      await editor.getByRole("spinbutton", { name: "Places" }).fill("1");
      await editor.getByLabel("Area").fill("West Java");
    });

    const rater = await visit(server, link, PHONE);
    await tabTo(rater, rater.getByRole("link", { name: "Start" }));
    await rater.keyboard.press("Enter");
    await rater
      .getByText(/West Java/)
      .first()
      .waitFor();
    await rater.context().setOffline(true);
    await tabTo(rater, rater.getByRole("radio").first());
    for (const key of ["Space", "ArrowRight", "ArrowRight"]) await rater.keyboard.press(key);
    await rater.getByText("Not saved yet").waitFor();
    await rater.context().setOffline(false);
    await saved(rater);
    await rater.reload();
    expect(await scales(rater).first().getByRole("radio", { name: "3" }).isChecked()).toBe(true);
    await ratePage(rater);
    await expectAccessible(rater);

    expect(await openReport(editor)).toMatch(/nearest[\s\S]*hierarchy/);
    await press(editor, "Close the study");
    await editor.getByText("The study is closed").waitFor();
    const first = scales(rater).first().getByRole("radio");
    await first.last().tap();
    await rater.getByText(/^Not saved\./).waitFor();
    expect(await first.first().isChecked()).toBe(true);
    await rater.reload();
    await heading(rater, "This study has closed");

    await editor.getByText("Delete this study").click();
    await press(editor, "Delete it for good");
    await editor.getByText("There are none yet.").waitFor();
    await rater.reload();
    await heading(rater, "No such study");
  });

  test("a sheet goes out, a model's ratings come back, and what is learned from them can be undone", async () => {
    const server = await serve(sample());
    await server.admin("POST", "/api/v1/studies", { name: "sheet", sources: 60 });
    const editor = await visitAsEditor(server, "/newsroom/studies/sheet");
    const [download] = await Promise.all([editor.waitForEvent("download"), follow(editor, "JSON Lines sheet")]);
    const sheet = readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

    // A rater who is the more surprised the more alike two stories are, which is the opposite of the defaults.
    const ratings = [];
    for (const { item, source, story } of sheet) {
      const { items } = (await server.get(`/api/v1/related?story=${source.id}&ranker=cosine&limit=4`)).body;
      const rank = items.findIndex(({ id }) => id === story.id);
      ratings.push({ item, relevance: 3 + (ratings.length % 2), surprise: rank < 0 ? 1 : 5 - rank });
    }
    await editor
      .getByLabel("A filled-in sheet")
      .setInputFiles(writeLines("ratings.jsonl", [...ratings, { item: "none", surprise: 2 }]));
    await editor.getByLabel("Rater", { exact: true }).fill("literal");
    await editor.getByLabel("Who is").selectOption("model");
    await press(editor, "Check the ratings");
    await editor.getByText('This study has no item "none"').waitFor();
    await press(editor, `Save ${sheet.length} ratings`);
    await editor.getByText(`${sheet.length} added, 0 replaced, 0 left blank and 1 refused.`).waitFor();
    await editor.getByText("Ratings by models").waitFor();
    await loaded(editor);

    const adoptions = async () => (await server.admin("GET", "/api/v1/learned")).body;
    await press(editor, "Learn");
    await editor.getByRole("button", { name: "Let the models' ratings change live picks" }).waitFor();
    expect(await adoptions()).toEqual([]);
    await press(editor, "Let the models' ratings change live picks");
    await editor.getByText(/In use: what .* learned from “sheet”/).waitFor();
    await press(editor, "Undo");
    await eventually(adoptions).toEqual([]);
    await editor.getByText("In use: the rankers' defaults.").waitFor();
  });
});

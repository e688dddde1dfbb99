import { expect, test } from "vitest";
import { learnFromStudy } from "../../src/app/study/learn.ts";
import { saveTeachingStudy, send, sheetOf } from "../study/support.ts";
import { describeInBrowser, PHONE } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { eventually, expectAccessible, follow, heading, press, visit, visitAsEditor } from "./visit.ts";

const DESK = "/newsroom/studies/s";

async function runningStudy() {
  const server = await serve();
  const { body } = await server.admin("POST", "/api/v1/studies", { name: "s", sources: 1, rankers: ["cosine"] });
  const items = (await sheetOf(server.workspace, "s")).map(({ item }) => item);
  const saved = () => sheetOf(server.workspace, "s", { ratings: true });
  const rate = (rater, some = items) =>
    send(
      server.workspace,
      "s",
      some.map((item) => ({ rater, raterKind: "person", item, relevance: 3, surprise: 3 })),
    );
  return { server, link: body.link, items, saved, rate };
}

async function check(editor, items, value, signature = ",", encoding = "utf8") {
  const rows = items.map((item, at) => `${item},${at === 0 ? signature : ","},${value},${value}`);
  const buffer = Buffer.from(["item,rater,raterKind,relevance,surprise", ...rows].join("\r\n"), encoding);
  await editor.getByLabel("A filled-in sheet").setInputFiles({ name: "sheet.csv", mimeType: "text/csv", buffer });
  await press(editor, "Check the ratings");
}

const sees = (page, text) => page.getByText(text).first().waitFor();

describeInBrowser("Ratings are neither lost nor misattributed", () => {
  test("the import form shows who rated before it saves, and refuses a sheet that disagrees with it", async () => {
    const { server, items, saved } = await runningStudy();
    const editor = await visitAsEditor(server, DESK);
    const sign = async () => {
      await editor.getByLabel("Rater", { exact: true }).fill("Ada");
      await editor.getByLabel("Who is").selectOption("person");
    };
    await sign();
    await check(editor, items, 4);
    await sees(editor, `${items.length} ratings by Ada, a person who is new`);
    expect(await saved()).toEqual([]);
    await expectAccessible(editor);
    await press(editor, `Save ${items.length} ratings`);
    await sees(editor, `${items.length} added`);
    expect(await editor.getByLabel("Rater", { exact: true }).inputValue()).toBe("");
    const before = await saved();

    await sign();
    await check(editor, items, 1, "gpt,model");
    await sees(editor, 'The file is signed "gpt" (row 2), but “Rater” says "Ada"');
    await check(editor, items, 1);
    await sees(editor, `This changes ${items.length} of their saved ratings.`);
    expect(await saved()).toEqual(before);
  });

  test("Excel's plain CSV takes one click more, and the form outlasts a lost connection", async () => {
    const { server, items, saved } = await runningStudy();
    const editor = await visitAsEditor(server, DESK);
    await heading(editor, "Import ratings");
    await editor.context().setOffline(true);
    await check(editor, items, 4, "Zoë,person", "latin1");
    await sees(editor, "The server did not answer");
    await editor.context().setOffline(false);
    await press(editor, "Check the ratings");
    await sees(editor, "the field “Encoding”");
    expect(await editor.locator("main").innerText()).not.toContain("--");
    await editor.getByRole("button", { name: "Western European" }).click();
    await press(editor, `Save ${items.length} ratings`);
    await eventually(saved).toMatchObject(items.map(() => ({ rater: "Zoë" })));
  });

  test("answers given offline outlive the tab and a closed study, and no page says that they are saved", async () => {
    const { server, link, items, saved } = await runningStudy();
    const first = await visit(server, link, PHONE);
    const context = first.context();
    await follow(first, "Start");
    await first.getByRole("radio").first().waitFor();
    await context.setOffline(true);
    for (const point of ["2", "4"]) {
      for (const radio of await first.getByRole("radio", { name: point }).all()) await radio.tap();
    }
    await follow(first, "Finish");
    await heading(first, `${2 * items.length} answers not saved yet`);
    expect(await first.locator("main").innerText()).not.toContain("are saved");
    await expectAccessible(first);
    await first.close();

    await server.admin("PATCH", "/api/v1/studies/s", { closed: true });
    await context.setOffline(false);
    const second = await context.newPage();
    await second.goto(link);
    await sees(second, `${2 * items.length} answers on this device did not reach it`);
    await server.admin("PATCH", "/api/v1/studies/s", { closed: false });
    await second.reload();
    await sees(second, "Your answers are saved");
    expect(await saved()).toMatchObject(items.map(() => ({ relevance: 4, surprise: 4 })));
    expect((await server.admin("GET", "/api/v1/studies/s/raters")).body).toHaveLength(1);
  });

  test("a removal erases only what the page showed", async () => {
    const { server, items, saved, rate } = await runningStudy();
    const editor = await visitAsEditor(server, DESK);
    await editor.getByText("Delete this study").click();
    await sees(editor, "This erases it with 0 ratings");
    await rate("Ada", items.slice(0, 1));
    await rate("Bo", items.slice(0, 1));
    await editor.getByRole("button", { name: "Delete it for good" }).dblclick({ delay: 200 });
    await sees(editor, "Nothing was erased");
    await sees(editor, "This erases it with 2 ratings");

    await press(editor, "Remove Ada");
    await sees(editor, "This erases “Ada” with 1 rating");
    await expectAccessible(editor);
    await rate("Ada");
    await press(editor, "Remove this rater for good");
    await sees(editor, `This erases “Ada” with ${items.length} ratings`);
    await press(editor, "Remove this rater for good");
    await sees(editor, "This erases it with 1 rating,");
    expect(await saved()).toMatchObject([{ rater: "Bo" }]);
  });

  test("a double click does not reopen the study that it closed, and no message names an option", async () => {
    const { server } = await runningStudy();
    const editor = await visitAsEditor(server, DESK);
    await editor.getByRole("button", { name: "Close the study" }).dblclick({ delay: 500 });
    await sees(editor, "The study is closed");
    await follow(editor, "Studies");
    await sees(editor, "(closed)");

    await editor.getByLabel("Name").fill("north");
    await editor.getByLabel("Kind").selectOption("place");
    await editor.getByLabel("Area").fill("Iceland");
    await press(editor, "Create the study");
    await sees(editor, "Choose another area.");
  });

  test("Undo takes back the adoption that it names and no other, and a deleted study takes its own", async () => {
    const server = await serve();
    const teach = async (name, seed) => {
      await saveTeachingStudy(server.workspace, name, seed);
      await learnFromStudy(server.workspace, name);
    };
    const adopted = async () => (await server.admin("GET", "/api/v1/learned")).body.map(({ study }) => study);
    await teach("first", 1);
    await teach("second", 2);
    const editor = await visitAsEditor(server, "/newsroom/studies");
    const named = editor.getByText(/learned from “second”/);
    await named.waitFor();
    await teach("third", 3);
    await named.getByRole("button", { name: "Undo" }).dblclick({ delay: 200 });
    await sees(editor, /Undone: .* “second”/);
    expect(await adopted()).toEqual(["third", "first"]);

    await editor.goto("/newsroom/studies/third");
    await editor.getByText("Delete this study").click();
    await sees(editor, "It also takes back what");
    await press(editor, "Delete it for good");
    await sees(editor, /In use: .* “first”/);
    expect(await adopted()).toEqual(["first"]);
  });
});

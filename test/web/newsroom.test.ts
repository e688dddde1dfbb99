import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { writeLines } from "../support/byway.ts";
import { serve } from "../support/server.ts";
import { archive, story } from "../support/stories.ts";
import { eventually, expectAccessible, follow, heading, loaded, press, tabTo, visit, visitAsEditor } from "./visit.ts";

const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`).textContent();

describeInBrowser("Newsroom", () => {
  test("a story is withdrawn and brought back, and erased only once that is confirmed", async () => {
    const server = await serve();
    const status = async () => (await server.get("/api/v1/stories/fishing-1")).status;
    const page = await visitAsEditor(server, "/newsroom/withdraw");
    await page.getByLabel("Story to withdraw").fill("https://news.example/fishing-1");
    await page.getByLabel("Also erase its text").check();
    const declined = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
    await press(page, "Withdraw");
    expect(await declined).toContain("“Report fishing-1”");
    await page.getByLabel("Also erase its text").uncheck();
    expect(await status()).toBe(200);
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Withdraw");
    await page.getByText("Withdrawn: “Report fishing-1”").waitFor();
    expect(await status()).toBe(404);
    await page.getByRole("row").filter({ hasText: "An editor withdrew it." }).getByRole("button").click();
    await page.getByText("“Report fishing-1” is public again.").waitFor();
    await eventually(status).toBe(200);
    await expectAccessible(page);

    await page.getByLabel("Also erase its text").check();
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Withdraw");
    await page.getByText("Withdrawn and erased").waitFor();
  });

  test("it opens with the token alone, and shuts when the login ends", async () => {
    const server = await serve();
    const page = await visit(server, "/newsroom/rules");
    await tabTo(page, page.getByLabel("Admin token"));
    await page.keyboard.type("not the token\n");
    await page.getByRole("alert").waitFor();
    await expectAccessible(page);
    await page.getByLabel("Admin token").fill(server.token);
    await page.keyboard.press("Enter");
    await heading(page, "Editors' rules");
    await press(page, "Sign out");
    await heading(page, "Editors only");

    await page.getByLabel("Admin token").fill(server.token);
    await press(page, "Sign in");
    await heading(page, "Editors' rules");
    // A request still on its way would shut the desk before the link is followed.
    await loaded(page);
    await page.context().clearCookies();
    await follow(page, "Widget");
    await heading(page, "Editors only");
  });

  test("an editor takes an empty archive from upload to picks", async () => {
    const page = await visitAsEditor(await serve([]), "/newsroom/import");
    const records = [...archive(), story("secret", "music", { status: "draft" })];
    await page
      .getByLabel("Files")
      .setInputFiles([writeLines("broken.json", ["[{"]), writeLines("archive.jsonl", records)]);
    await page.getByLabel("Only show what would change").check();
    await press(page, "Import");
    await page.getByRole("region", { name: "archive.jsonl" }).getByText("Trial run").waitFor();
    await page.getByRole("alert").getByText("broken.json").waitFor();
    await page.getByText(/Skipped 1 record: .*draft/).waitFor();
    await expectAccessible(page);

    await page.getByLabel("Only show what would change").uncheck();
    await press(page, "Import");
    await page.getByText("Trial run").first().waitFor({ state: "detached" });
    expect(await figure(page, "Added")).toBe("42");
    await follow(page, "train Byway");
    await page.getByText("Settings").click();
    await page.getByLabel("Topics").fill("4");
    await press(page, "Train now");
    await page.getByRole("progressbar", { name: "Training" }).waitFor();
    await page.getByText("Found 4 topics in 42 stories").waitFor();
    await eventually(() => figure(page, "Topics")).toBe("4");
    await expectAccessible(page);
    await follow(page, "Explore");
    await heading(page, "4 topics");
  });

  test("a rule is added, explains a missing story and is removed, by keyboard", async () => {
    const server = await serve();
    const page = await visitAsEditor(server, "/newsroom/rules");
    await tabTo(page, page.getByRole("combobox", { name: "Story" }));
    await page.keyboard.type("https://news.example/fishing-1\n");
    await page.getByRole("cell", { name: 'Block "Report fishing-1"', exact: true }).waitFor();
    await page.getByLabel("Kind of rule").selectOption("Rename a topic");
    await page.getByRole("combobox", { name: "Topic" }).selectOption({ index: 1 });
    await page.getByLabel("New name").fill("Country life");
    await press(page, "Add the rule");
    await page.getByText(/Added: Call topic/).waitFor();
    expect((await server.get("/api/v1/topics")).body[1].name).toBe("Country life");
    await expectAccessible(page);

    await follow(page, "Why not shown?");
    await page.getByLabel("The story you expected").fill("fishing-1");
    await page.getByLabel("The story being read").fill("trawler");
    await page
      .getByRole("option", { name: /Report/ })
      .first()
      .click();
    await press(page, "Explain");
    await page.getByText("It is blocked by a rule.").waitFor();
    await expectAccessible(page);

    await page.goBack();
    await tabTo(page, page.getByRole("button", { name: /Remove: Block/ }));
    await page.keyboard.press("Enter");
    await eventually(async () => (await server.get("/api/v1/stories/fishing-1")).status).toBe(200);
  });

  test("the widget's click rates and missed pages are listed", async () => {
    const server = await serve();
    const events = ["view", "view", "view", "view", "click"].map((event) => ({
      event,
      widget: "related",
      ranker: "cosine",
    }));
    for (const event of [...events, { event: "miss", page: "https://news.example/unknown" }])
      await server.send("POST", "/api/v1/events", event);
    const page = await visitAsEditor(server, "/newsroom/widget");
    await eventually(() => page.getByRole("row", { name: /cosine/ }).innerText()).toMatch(
      /4\s+1\s+25\.0%\s+4\.6% to 69\.9%/,
    );
    await page.getByRole("cell", { name: "https://news.example/unknown" }).waitFor();
    await expectAccessible(page);
  });
});

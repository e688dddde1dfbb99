import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { archive, story } from "../support/stories.ts";
import { expectAccessible, press, visitAsEditor } from "./visit.ts";

describeInBrowser("The rules desk", () => {
  test("it shows what a rule affects, and confirms none that can do nothing", async () => {
    const grim = story("grim", "fishing", { title: "Murder on the quay", categories: ["Crime"] });
    const server = await serve([...archive(), grim]);
    const page = await visitAsEditor(server, "/newsroom/rules");
    async function add(kind, field, value) {
      await page.getByLabel("Kind of rule").selectOption(kind);
      await page.getByLabel(field, { exact: true }).first().fill(value);
      await page.keyboard.press("Enter");
    }

    await add("Leave out a category", "Category", "Crmie");
    await page.getByRole("alert").getByText('Did you mean "Crime"?').waitFor();
    await add("Leave out a category", "Category", "Crime");
    await page.getByRole("cell", { name: 'It applies to 1 story: "Murder on the quay".' }).waitFor();

    await add("Pin a story", "Story", "https://news.example/grim");
    await page.getByRole("alert").getByText("The story is sensitive").waitFor();
    expect(await page.getByText("Added:").count()).toBe(0);

    const [{ name }] = (await server.get("/api/v1/topics")).body;
    await page.getByLabel("Kind of rule").selectOption("Mute a topic");
    await page.getByRole("combobox", { name: "Topic" }).selectOption({ index: 0 });
    await press(page, "Add the rule");
    await page.getByRole("cell", { name: new RegExp(`^Mute topic \\d+ \\(${name}\\)`) }).waitFor();
    await expectAccessible(page);
  });
});

import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { eventually, follow, loaded, visitAsEditor } from "./visit.ts";

const DESKS = ["Archive", "Import", "Feeds", "Rules", "Withdraw", "Why not shown?", "Studies"];
const TYPED = "input:is(:not([type]), [type=text], [type=url], [type=number])";

describeInBrowser("Newsroom's forms", () => {
  test("each keeps its contents when the server is out of reach", async () => {
    const page = await visitAsEditor(await serve(), "/newsroom");
    page.on("dialog", (dialog) => dialog.accept());
    for (const desk of DESKS) {
      await follow(page, desk);
      await page.locator("main form").first().waitFor();
      await loaded(page);
      for (const form of await page.locator("main form").all()) {
        await form.evaluate((element) => {
          element.noValidate = true;
          for (const details of element.querySelectorAll("details")) details.open = true;
        });
        const fields = await form.locator(TYPED).all();
        if (fields.length === 0) continue;
        for (const field of fields) await field.fill("7");
        await page.route("**/api/**", (route) => route.abort());
        await form.locator("button[type=submit]").click();
        await page.getByText("The server did not answer").first().waitFor();
        // What the failed action set off has had its answer too.
        await page.evaluate(() =>
          new Promise(requestAnimationFrame).then(() => fetch("/api/v1/status").catch(() => {})),
        );
        await page.unroute("**/api/**");
        for (const field of fields) expect(await field.inputValue({ timeout: 1000 }), desk).toBe("7");
        const retry = page.getByRole("button", { name: "Try again" });
        await eventually(async () => {
          await retry
            .first()
            .click({ timeout: 200 })
            .catch(() => {});
          return retry.count();
        }).toBe(0);
        for (const field of fields) expect(await field.inputValue(), desk).toBe("7");
      }
    }
  });
});

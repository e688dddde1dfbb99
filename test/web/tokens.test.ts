import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { expectAccessible, press, visitAsEditor } from "./visit.ts";

describeInBrowser("Newsroom's tokens", () => {
  test("a new one is shown once, works, and can be revoked", async () => {
    const server = await serve([]);
    const page = await visitAsEditor(server, "/newsroom/tokens");
    await page.getByLabel("The site's home page").fill("example.org");
    await press(page, "Create the token");
    const Authorization = `Bearer ${await page.getByLabel("New token").inputValue()}`;
    const source = async () => (await server.get("/api/v1/session", { Authorization })).body.source;
    expect(await source()).toBe("example.org");
    await expectAccessible(page);

    page.on("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: /^Revoke/ }).click();
    await page.getByText("There are no tokens yet.").waitFor();
    expect([await source(), await page.getByLabel("New token").count()]).toEqual([undefined, 0]);
  });
});

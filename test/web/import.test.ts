import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { expectAccessible, press, visitAsEditor } from "./visit.ts";

describeInBrowser("The import form", () => {
  test("asks what Excel's plain CSV leaves open, one click each, in its own words", async () => {
    const server = await serve([]);
    const page = await visitAsEditor(server, "/newsroom/import");
    const rows = `Title;Text;Date;Link;Approved;Live;Has video
Café reopens;The café on the quay reopens.;01/02/2024;/cafe;yes;checked;no
Crème brûlée wins;The jury has decided.;02/03/2024;/creme;no;checked;no
Fête is off;It is not yet official.;03/04/2024;/fete;yes;;no\n`;
    await page
      .getByLabel("Files")
      .setInputFiles({ name: "export.csv", mimeType: "text/csv", buffer: Buffer.from(rows, "latin1") });
    await press(page, "Import");
    for (const answer of [
      "Western European (windows-1252)",
      "Day first",
      "It means something else",
      'Only stories with "checked" are public',
    ]) {
      await page.getByRole("button", { name: answer }).waitFor();
      expect(await page.getByRole("main").textContent()).not.toContain("--");
      if (answer === "It means something else") await expectAccessible(page);
      await press(page, answer);
    }
    await page.getByText("Fields ignored: Approved, Has video.").waitFor();
    await page.getByText(/cannot be linked to \(“Site address” gives/).waitFor();
    const { body } = await server.get("/api/v1/stories");
    expect(body.map(({ title, published }) => [title, published])).toEqual([
      ["Crème brûlée wins", "2024-03-02"],
      ["Café reopens", "2024-02-01"],
    ]);
  });
});

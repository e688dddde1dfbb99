import { expect, test } from "vitest";
import { bodyOf, item, opml, rss } from "../feeds/fixtures.ts";
import { describeInBrowser } from "../support/browser.ts";
import { writeLines } from "../support/byway.ts";
import { serve, startSite } from "../support/server.ts";
import { eventually, expectAccessible, press, visitAsEditor } from "./visit.ts";

const feedOf = (...numbers) => rss(numbers.map((n) => item(n, bodyOf(n))));

async function following(pages, { fullText = false } = {}) {
  const site = await startSite(pages);
  const server = await serve();
  const page = await visitAsEditor(server, "/newsroom/feeds");
  await page.getByLabel("Address").fill(`${site}/feed.xml`);
  await page.getByLabel("Fetch the whole article").setChecked(fullText);
  await press(page, "Follow");
  await page.getByText("1 feed polled").waitFor();
  return { site, server, page };
}

describeInBrowser("Newsroom's feeds", () => {
  test("a new feed is polled at once, and a poll says which feeds failed or miss stories", async () => {
    const pages = { "/feed.xml": feedOf(1) };
    const { site, page } = await following(pages);
    await page.getByText("Healthy").waitFor();
    await page.getByText("43 stories in the archive").waitFor();

    delete pages["/feed.xml"];
    await press(page, "Poll Harbour Post");
    await page.getByText("Failing").waitFor();
    await press(page, "Poll them now");
    await page.getByText("Failing, 2 times running").waitFor();
    expect(await page.getByRole("status").last().innerText()).toBe("1 feed failed.");

    pages["/feed.xml"] = feedOf(2, 1).slice(0, -60);
    await press(page, "Poll them now");
    await page.getByText("1 feed may have stories missing.").waitFor();
    await page.getByText("Incomplete").waitFor();

    pages["/feed.xml"] = feedOf(9, 8);
    await press(page, "Poll them now");
    await page.getByText("may have been missed").waitFor();
    await expectAccessible(page);
    await press(page, "Unfollow Harbour Post");
    await page.getByText("No feed is followed yet.").waitFor();

    const list = opml(`<outline text="Tides" xmlUrl="${site}/feed.xml"/>`);
    await page.getByLabel("Its list of feeds").setInputFiles(writeLines("feeds.opml", [list]));
    await press(page, "Follow them all");
    await page.getByRole("row", { name: /Tides.*Healthy/ }).waitFor();
  });

  test("following a feed again keeps its full text, which its own box turns off", async () => {
    const { server, page } = await following({ "/feed.xml": feedOf(1) }, { fullText: true });
    const hasFullText = async () => (await server.admin("GET", "/api/v1/feeds")).body[0].fullText;
    await page.getByLabel("Fetch the whole article").uncheck();
    await press(page, "Follow");
    await page.getByText("It was followed already.").waitFor();
    expect(await hasFullText()).toBe(true);
    await page.getByLabel("Fetch whole articles of Harbour Post").click();
    await eventually(hasFullText).toBe(false);
  });
});

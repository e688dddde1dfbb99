import { expect, test } from "vitest";
import { describeInBrowser, PHONE } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { eventually, expectAccessible, follow, heading, loaded, press, sample, tabTo, visit } from "./visit.ts";

const title = (page) => page.locator("h1").textContent();
const viewOf = (page) => page.locator(".ground").getAttribute("transform");
const zoomOf = async (page) => Number(/scale\((.*)\)/.exec(await viewOf(page))[1]);

describeInBrowser("Around you", () => {
  test("a reader finds a place, moves the map and chooses another, by keyboard alone", async () => {
    const server = await serve(sample());
    const page = await visit(server, "/");
    await heading(page, "Latest");
    const fetched = () => page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()");
    expect(await fetched()).not.toMatch(/around|countries/);
    await follow(page, "Around you");
    await heading(page, "The usual, elsewhere");
    await expectAccessible(page);

    await tabTo(page, page.getByRole("combobox", { name: "Where are you?" }));
    await page.keyboard.type("Bandung");
    await page.getByRole("option").first().waitFor();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await eventually(() => title(page)).toBe("Bandung");
    await expectAccessible(page);
    const { items, usual } = (await server.get("/api/v1/nearby?place=Bandung")).body;
    expect(await page.locator(".numbered h3").allTextContents()).toEqual(items.map((pick) => pick.title));
    expect(await page.locator(".usual").textContent()).toContain(usual.topics[0]);
    expect(await page.locator(".pins text").count()).toBe(items.length);
    expect(await page.locator(".names text").allTextContents()).toContain("Bandung");
    expect((await page.locator(".topics text").allTextContents()).join()).toContain(usual.topics[0]);

    await tabTo(page, page.getByRole("application"));
    const zoom = await zoomOf(page);
    await page.keyboard.press("-");
    await eventually(() => zoomOf(page)).toBeCloseTo(zoom / 2);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await eventually(() => title(page)).not.toBe("Bandung");
    await page.goBack();
    await eventually(() => title(page)).toBe("Bandung");

    await page.getByLabel("Pick another way").selectOption("nearest");
    await page.reload();
    await heading(page, "The nearest");
  });

  test("on a phone the map is pinched and tapped, and the reader's position is rounded and kept out of the address", async () => {
    const geolocation = { latitude: -6.914744, longitude: 107.60981 };
    const page = await visit(await serve(sample()), "/around", { ...PHONE, geolocation });
    const zoom = await zoomOf(page);
    const touches = await page.context().newCDPSession(page);
    const { x, y } = await page.getByRole("application").boundingBox();
    for (const [type, spread] of [
      ["touchStart", 20],
      ["touchMove", 40],
      ["touchMove", 60],
      ["touchEnd", 0],
    ]) {
      const touchPoints = spread ? [-spread, spread].map((offset) => ({ x: x + 150 + offset, y: y + 200 })) : [];
      await touches.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await eventually(() => zoomOf(page)).toBeCloseTo(3 * zoom, 1);
    await press(page, "Show every place");
    await eventually(() => zoomOf(page)).toBeCloseTo(zoom);
    await page.locator(".dots circle", { hasText: "Banda Aceh" }).tap({ force: true });
    await eventually(() => title(page)).toMatch(/Aceh/);

    const sent = [];
    page.on("request", (request) => sent.push(request.url()));
    await page.context().grantPermissions(["geolocation"]);
    await press(page, "Use my position");
    await eventually(() => title(page)).toBe("Bandung");
    await loaded(page);
    expect(sent.join()).toContain("lat=-6.91&lon=107.61");
    expect(sent.join()).not.toMatch(/6\.914|107\.609/);
    expect(new URL(page.url()).search).toBe("?here=1");
    const kept = await page.evaluate(
      "JSON.stringify([document.title, history.state, localStorage, sessionStorage, document.cookie])",
    );
    expect(kept).not.toMatch(/6\.91|107\.6|Bandung/);
  });

  test("the map rings the area that the panel cites, and its pins open the stories", async () => {
    const server = await serve(sample());
    const page = await visit(server, "/around?place=Cimahi");
    const { items } = (await server.get("/api/v1/nearby?place=Cimahi")).body;
    await eventually(() => page.locator(".usual").textContent()).toContain("around Cimahi");
    await eventually(() => page.locator(".rings circle").count()).toBe(1);
    const centreOf = (circle) => circle.evaluate((each) => [each.getAttribute("cx"), each.getAttribute("cy")]);
    const cimahi = page.locator(".here");
    await eventually(
      async () => `${await centreOf(page.locator(".rings circle"))}` === `${await centreOf(cimahi)}`,
    ).toBe(true);

    await page.locator(".pin circle").nth(1).click();
    await eventually(() => title(page)).toBe(items[1].title);
  });

  test("a point outside a town is not headed as the town, and empties the search box", async () => {
    const page = await visit(await serve(sample()), "/around");
    const box = page.getByRole("combobox", { name: "Where are you?" });
    await box.fill("Padang");
    await press(page, "Go");
    await eventually(() => title(page)).toBe("Padang");
    expect(await box.inputValue()).toBe("Padang");
    await page.getByRole("application").click({ position: { x: 200, y: 200 } });
    await eventually(() => box.inputValue()).toBe("");

    await page.goto("/around?place=-1.05,100.1");
    await eventually(() => title(page)).toMatch(/^\d\d km from /);
  });

  test("an area that the reader is in has no distance", async () => {
    const story = { id: "tea", title: "Tea in West Java", text: "Growers in West Java planted tea across West Java." };
    const page = await visit(await serve([...sample("indonesia"), story]), "/around?place=Bandung&strategy=hierarchy");
    const pick = page.locator(".numbered li", { hasText: story.title });
    expect(await pick.locator(".why").textContent()).toContain("West Java");
    expect(await pick.textContent()).not.toMatch(/\d km/);
  });

  test("on a phone an error, its suggestions and the answer are in sight", async () => {
    const page = await visit(await serve(sample()), "/around?place=Bandunk", PHONE);
    const isInSight = async (locator) => {
      const { y, height } = await locator.boundingBox();
      return y >= 0 && y + height <= PHONE.viewport.height;
    };
    const suggestion = page.getByRole("link", { name: /^Bandung, West Java/ });
    expect(await isInSight(suggestion)).toBe(true);
    expect(await isInSight(page.getByRole("alert"))).toBe(true);
    await suggestion.tap();
    await eventually(() => title(page)).toBe("Bandung");
    expect(await isInSight(page.locator(".numbered h3").first())).toBe(true);
  });

  test("an archive with no places says so", async () => {
    const page = await visit(await serve(), "/around");
    await heading(page, "No places yet");
  });
});

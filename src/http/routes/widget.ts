import { readFile } from "node:fs/promises";
import { z } from "zod";
import { invitation } from "../../app/wording/invitation.ts";
import { packageFile } from "../../core/package.ts";
import { STRATEGY_NAMES } from "../../recommend/places/strategies/strategies.ts";
import { RANKER_NAMES } from "../../recommend/rankers/rankers.ts";
import type { Api, Services } from "../api.ts";
import { limit, locale, name, whole } from "../schemas/parameters.ts";
import { Story } from "../schemas/stories.ts";

const seen = z.enum(["view", "click"]);
const pick = name.describe("Byway's id of the pick that was followed");
const days = whole(1, 3660).default(30).describe("How far back, today included");

/** Only known rankers and strategies are counted, so that made-up names cannot grow the table. */
function armOf<Widget extends string>(widget: Widget, names: readonly string[]) {
  return z.object({
    event: seen,
    widget: z.literal(widget),
    ranker: z.enum(names),
    versus: z.enum(names).nullish(),
    pick: pick.optional(),
  });
}

const WidgetEvent = z.discriminatedUnion("event", [
  z.discriminatedUnion("widget", [
    armOf("related", RANKER_NAMES),
    armOf("nearby", STRATEGY_NAMES),
    armOf("unexpected", ["unexpected"]),
  ]),
  z.object({
    event: z.literal("pick").describe("A click that counts for no ranker, such as the second in one view"),
    pick,
  }),
  z.object({ event: z.literal("miss"), page: z.string().max(1000) }),
]);

const ClickRate = z.object({
  widget: z.string(),
  ranker: z.string().describe("For the nearby widget, the strategy"),
  versus: z.string().nullable().describe("The other ranker of a split test"),
  views: z.int(),
  clicks: z.int().describe("Views in which a pick was followed"),
  rate: z.number(),
  low: z.number().describe("With `high`, the 95% Wilson interval"),
  high: z.number(),
});

const Invitation = z.object({
  locale: z.string(),
  heading: z.string(),
  button: z.string(),
  noStories: z.string(),
  noPosition: z.string(),
});

export function addWidgetRoutes(api: Api, { counter, workspace }: Services): void {
  let script: string | undefined;
  api.add(
    {
      method: "get",
      path: "/widget.js",
      tag: "Widget",
      summary: "The script of <byway-related>, <byway-nearby> and <byway-unexpected>",
      access: "public",
      produces: "text/javascript",
    },
    async ({ reply }) => {
      reply.headers["Cache-Control"] = "public, max-age=3600";
      script ??= await readFile(packageFile("dist/widget.js"), "utf8");
      return script;
    },
  );

  api.add(
    {
      method: "get",
      path: "/api/v1/widget/invitation",
      tag: "Widget",
      summary: "What <byway-nearby> says before it has the reader's position",
      access: "public",
      query: z.object({ locale, language: name.optional().describe("The page's, which is the default locale") }),
      returns: Invitation,
    },
    ({ query }) => invitation(workspace, query),
  );

  api.add(
    {
      method: "post",
      path: "/api/v1/events",
      tag: "Widget",
      summary: "Count a view, a click or a page with no story",
      description: "Only daily totals are kept.",
      access: "beacon",
      body: WidgetEvent,
      returns: z.object({}),
      status: 202,
    },
    async ({ body }) => {
      if (body.event === "miss") counter.miss(body.page);
      if (body.event === "view" || body.event === "click") counter.count(body.event, body);
      if ((body.event === "click" || body.event === "pick") && body.pick) await counter.countPick(body.pick);
      return {};
    },
  );

  api.add(
    {
      method: "get",
      path: "/api/v1/widget/clicks",
      tag: "Widget",
      summary: "Click rates by ranker",
      access: "admin",
      query: z.object({ days }),
      returns: z.array(ClickRate),
    },
    ({ query }) => counter.clickRates(query.days),
  );

  api.add(
    {
      method: "get",
      path: "/api/v1/widget/picks",
      tag: "Widget",
      summary: "The most clicked picks",
      access: "admin",
      query: z.object({ days, limit: limit(20) }),
      returns: z.array(Story.extend({ clicks: z.int() })),
    },
    ({ query }) => counter.mostClicked(query.days, query.limit),
  );

  api.add(
    {
      method: "get",
      path: "/api/v1/widget/misses",
      tag: "Widget",
      summary: "The pages on which the widget found no story",
      access: "admin",
      returns: z.array(z.object({ url: z.string(), views: z.int(), lastSeen: z.string().describe("A day") })),
    },
    () => counter.missedPages(),
  );
}

import { z } from "zod";
import { whyUnexpected } from "../../app/explore/digest.ts";
import { wordingOfList } from "../../app/wording/choose.ts";
import { fromJson } from "../../core/json.ts";
import { listModels } from "../../store/models.ts";
import type { Api, Services } from "../api.ts";
import { type AtomFeed, toAtom } from "../atom.ts";
import type { Exchange } from "../context.ts";
import { categories, limit, locale, maxAge, source } from "../schemas/parameters.ts";
import { nearbyOptions, toWhere } from "../schemas/places.ts";

const ATOM = { method: "get", tag: "Picks", access: "public", produces: "application/atom+xml" } as const;

export function addAtomRoutes(api: Api, { workspace, dispatcher, publicUrl }: Services): void {
  async function feedOf({ req }: Exchange, feed: Pick<AtomFeed, "title" | "locale" | "entries">): Promise<string> {
    const { origin, pathname, search } = new URL(req.url);
    const home = publicUrl ?? origin;
    const since = (await listModels(workspace.store.db)).at(0)?.trainedAt ?? new Date(0).toISOString();
    return toAtom({ ...feed, self: home + pathname + search, home, since });
  }

  api.add(
    {
      ...ATOM,
      path: "/feeds/unexpected.atom",
      summary: "The most unexpected stories, for a feed reader",
      description: "With `maxAge=1w` it is a digest of the week.",
      query: z.object({ limit: limit(20), maxAge, source, ...categories, locale }),
    },
    async ({ query, exchange }) => {
      const stories = fromJson(await dispatcher.costly(exchange, "unexpectedStories", query));
      const snapshot = await workspace.snapshot();
      const wording = wordingOfList(snapshot, query.locale, stories);
      const entries = stories.map((story) => ({ ...story, ...whyUnexpected(snapshot, query.locale, story) }));
      return feedOf(exchange, { title: wording.say("feed.unexpected"), locale: wording.locale, entries });
    },
  );

  api.add(
    {
      ...ATOM,
      path: "/feeds/nearby.atom",
      summary: "Picks for a place, for a feed reader",
      query: nearbyOptions.extend({ limit: limit(20) }),
    },
    async ({ query, exchange }) => {
      const { place, items, locale } = fromJson(await dispatcher.costly(exchange, "nearby", toWhere(query), query));
      const title = (await workspace.snapshot()).wordings.choose(locale).say("feed.nearby", { place: place.label });
      return feedOf(exchange, { title, locale, entries: items });
    },
  );
}

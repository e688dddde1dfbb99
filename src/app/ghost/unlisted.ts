// Ghost sends no webhook for the posts of a bulk action, and never repeats one that was lost. Its Content API shows both.
import { z } from "zod";
import { BywayError, messageOf } from "../../core/errors.ts";
import type { Site } from "../../core/site.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { ghostPostState } from "../../ingest/formats/ghost-webhook.ts";
import type { RawRecord } from "../../ingest/raw-record.ts";
import { fetchText } from "../../ingest/site/session.ts";
import { Fetcher } from "../../net/fetcher.ts";
import { shown, typedLink } from "../../net/link.ts";
import { inBatches } from "../../store/batches.ts";
import { readHistories } from "../../store/histories.ts";
import type { Workspace } from "../runtime/workspace.ts";

const POST_ID = /^[\da-f]{24}$/;
/** The most that the Content API gives at once. */
const PAGE_SIZE = 100;

const Listing = z.object({
  posts: z.array(z.object({ id: z.string(), visibility: z.string(), updated_at: z.string() })),
});

interface Check {
  site: Site;
  key: string;
  sent: number;
}

/** A takedown for each published story whose post is gone, unpublished or newly for members. */
export async function findUnlisted(workspace: Workspace, check: Check): Promise<RawRecord[]> {
  const { catalog } = await workspace.snapshot();
  const stories = [...catalog.metadata.values()].filter(
    ({ source, state, externalId }) =>
      source === check.site.source && state === "published" && POST_ID.test(externalId ?? ""),
  );
  const fetcher = new Fetcher({ pauseMs: 0 });
  const takedowns: RawRecord[] = [];
  for (const batch of inBatches(stories, PAGE_SIZE)) {
    const listed = await askAbout(fetcher, batch, check);
    for (const { id, externalId, paid } of batch) {
      const post = listed.get(externalId as string);
      if (!post) takedowns.push(ghostPostState(externalId as string, "unpublished", check.sent));
      if (!post || paid || post.visibility === "public") continue;
      // An edit has a webhook of its own, which may offer the post as a paid one and so must count as later.
      const edited = Date.parse(post.updated_at);
      const time = edited > (await lastRevised(workspace, id)) ? edited : check.sent;
      takedowns.push({ ...ghostPostState(post.id, "published", time), access: post.visibility });
    }
  }
  return takedowns;
}

async function lastRevised({ store }: Workspace, id: string): Promise<number> {
  const records = (await readHistories(store.db, [id])).get(id)?.records ?? [];
  return Math.max(...records.map(({ revised }) => (revised ? Date.parse(revised) : 0)));
}

/** Those of the posts that are published, by id. */
async function askAbout(fetcher: Fetcher, stories: StoryMetadata[], { site, key, sent }: Check) {
  const filter = `id:[${stories.map(({ externalId }) => `'${externalId}'`)}]`;
  // With the time in it, the address is in no cache.
  const query = new URLSearchParams({
    key,
    filter,
    fields: "id,visibility,updated_at",
    limit: `${PAGE_SIZE}`,
    t: `${sent}`,
  });
  try {
    const { text } = await fetchText(
      { fetcher, options: {} },
      typedLink(`${site.url}/ghost/api/content/posts/?${query}`),
    );
    return new Map(Listing.parse(JSON.parse(text)).posts.map((post) => [post.id, post]));
  } catch (cause) {
    const why = cause instanceof BywayError ? shown(messageOf(cause)).slice(0, 300) : "Its answer is not Ghost's.";
    throw new BywayError("unavailable", `The Content API of ${site.url} cannot be read. ${why}`, { cause });
  }
}

// Ghost sends no webhook for the posts of a bulk action, and never repeats one that was lost. Its Content API shows both.
import { z } from "zod";
import { BywayError, messageOf } from "../../core/errors.ts";
import type { Site } from "../../core/site.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { ghostPostVersion } from "../../ingest/formats/ghost-webhook.ts";
import type { RawRecord } from "../../ingest/raw-record.ts";
import { fetchText } from "../../ingest/site/session.ts";
import { Fetcher } from "../../net/fetcher.ts";
import { shown, typedLink } from "../../net/link.ts";
import { inBatches } from "../../store/batches.ts";
import { readHistories } from "../../store/histories.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { isPrivateSite } from "./private-site.ts";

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

/** A takedown for each published story whose post is gone, unpublished, newly for members or behind a password. */
export async function findUnlisted(workspace: Workspace, check: Check): Promise<RawRecord[]> {
  const { catalog } = await workspace.snapshot();
  const stories = [...catalog.metadata.values()].filter(
    ({ source, state, externalId }) =>
      source === check.site.source && state === "published" && POST_ID.test(externalId ?? ""),
  );
  // Not knowing is no reason to take a whole archive down.
  const isPrivate = (await isPrivateSite(workspace, check.site)) === true;
  const fetcher = new Fetcher({ pauseMs: 0 });
  const takedowns: RawRecord[] = [];
  for (const batch of inBatches(stories, PAGE_SIZE)) {
    const listed = isPrivate ? null : await askAbout(fetcher, batch, check);
    for (const story of batch) {
      const post = listed?.get(story.externalId as string);
      if (post && (story.paid || post.visibility === "public")) continue;
      const state = post
        ? { status: "published", access: post.visibility }
        : { status: isPrivate ? "password" : "unpublished" };
      takedowns.push({ ...(await versionFor(workspace, story, check.sent, post?.updated_at)), ...state });
    }
  }
  return takedowns;
}

async function versionFor(
  { store }: Workspace,
  story: StoryMetadata,
  sent: number,
  updatedAt = "",
): Promise<RawRecord> {
  const id = story.externalId as string;
  const records = (await readHistories(store.db, [story.id])).get(story.id)?.records ?? [];
  const revised = records
    .flatMap((record) => record.revised ?? [])
    .sort()
    .at(-1);
  // An edit has a webhook of its own, which may offer the post as a paid one and so must count as later.
  if (Date.parse(updatedAt) > Date.parse(revised ?? "")) return ghostPostVersion(id, Date.parse(updatedAt));
  // Other changes leave the post's time as it was. So must this, for a later export to undo it.
  return { ...ghostPostVersion(id, sent), revised };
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

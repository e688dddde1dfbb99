import { BywayError } from "../../core/errors.ts";
import type { Entry } from "../../core/record.ts";
import type { Site } from "../../core/site.ts";
import { finish, type RawRecord } from "../../ingest/raw-record.ts";
import { MEMBERS_ONLY } from "../../ingest/visibility.ts";
import { importInputs } from "../import/import-inputs.ts";
import type { Workspace } from "../runtime/workspace.ts";

const LABEL = "the push";

type PostField = "url" | "title" | "html" | "excerpt" | "published" | "author" | "categories" | "language" | "image";

/** A post as its CMS has it now. One that is not public needs only its id and `hidden`. */
export interface Post extends Pick<RawRecord, PostField | "lat" | "lon"> {
  id: string;
  /** Why it is not public, such as "draft" or "deleted". */
  hidden?: string;
}

export interface Push {
  /** When the posts were read, in milliseconds since 1970. A post never goes back to an earlier version. */
  version: number;
  posts: Post[];
}

export interface PushReport {
  refused: { id: string; why: string }[];
}

/** Brings a site's stories in line with some of its posts. A post that is refused does not hold up the others. */
export async function pushPosts(workspace: Workspace, site: Site, { version, posts }: Push): Promise<PushReport> {
  if (new Set(posts.map(({ id }) => id)).size < posts.length) {
    throw new BywayError("usage", "Two posts have the same id. Send each post once.");
  }
  const warnings: string[] = [];
  async function* entries(): AsyncGenerator<Entry> {
    for (const post of posts) yield* entriesOf(post, version);
  }
  const input = { label: LABEL, fallbackSource: site.source, entries: entries(), isWholeArchive: () => false };
  await importInputs(workspace, [input], {
    source: site.source,
    site,
    leaveBacklog: true,
    onWarning: (text) => warnings.push(text),
  });
  const refused = posts.flatMap((post) => {
    const start = `${LABEL}, ${positionOf(post)}: `;
    const warning = warnings.find((text) => text.startsWith(start));
    return warning ? { id: post.id, why: warning.slice(start.length) } : [];
  });
  return { refused };
}

function positionOf({ id }: Post): string {
  return `post ${id}`;
}

/** A post that is empty or cannot be read is a takedown, or its earlier text would stay in view. */
function* entriesOf(post: Post, version: number): Generator<Entry> {
  const { id, hidden, ...fields } = post;
  const revised = new Date(version).toISOString();
  const name = { kind: "raw", at: positionOf(post), origin: "push", id, version, revised } as const;
  const entry = hidden ? null : finish({ ...name, ...fields, alreadyPublic: true }, {});
  if (entry?.kind === "broken") yield { kind: "warning", message: `${LABEL}, ${name.at}: ${entry.detail}` };
  if (entry?.kind === "story") yield entry;
  else yield finish({ ...name, ...stateOf(hidden ?? "draft") }, {});
}

function stateOf(hidden: string): Pick<RawRecord, "status" | "access"> {
  return hidden === MEMBERS_ONLY ? { access: hidden } : { status: hidden };
}

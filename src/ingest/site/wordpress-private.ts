import { counted } from "../../core/count.ts";
import type { Entry } from "../../core/record.ts";
import { asFailure, FetchError } from "../../net/failure.ts";
import type { Link } from "../../net/link.ts";
import { type CrawlSession, fetchText } from "./session.ts";

const MOST_QUESTIONS = 100;
/** A post's number, as the API and exports give it, or within the GUID that its feed gave. */
const POST_NUMBER = /(?<=^|\?p=)\d+$/;

/**
 * The API's list leaves out private posts and drafts just as it does deleted ones. Asked for by its number, a post
 * that is still there is refused, and a deleted one is not found. Deletions are left to --sync.
 */
export async function* turnedPrivate(
  session: CrawlSession,
  source: string,
  listed: ReadonlySet<string>,
  addressesOf: (number: string) => Link[],
): AsyncGenerator<Entry> {
  const missing = ((await session.options.storedIds?.(source)) ?? []).flatMap((externalId) => {
    const number = POST_NUMBER.exec(externalId)?.[0];
    return number && !listed.has(number) ? { externalId, number } : [];
  });
  let unexplained = missing.length;
  for (const { externalId, number } of missing.slice(0, MOST_QUESTIONS)) {
    const failures = await failuresAt(session, addressesOf(number));
    if (failures.some(({ isTemporary }) => isTemporary)) break;
    if (!failures.some(({ status }) => status === 401 || status === 403)) continue;
    unexplained--;
    yield { kind: "hidden", at: `post ${number}`, reason: "private", identity: { source, externalId, url: null } };
  }
  if (unexplained === 0) return;
  const message = `The site no longer lists ${counted(unexplained, "story")}. To withdraw what it has deleted, pass --sync.`;
  yield { kind: "warning", message };
}

async function failuresAt(session: CrawlSession, links: Link[]): Promise<FetchError[]> {
  const answers = await Promise.all(links.map((link) => fetchText(session, link, { retries: 0 }).catch(asFailure)));
  return answers.filter((answer) => answer instanceof FetchError);
}

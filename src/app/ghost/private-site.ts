import type { Site } from "../../core/site.ts";
import { asFailure } from "../../net/failure.ts";
import { Fetcher } from "../../net/fetcher.ts";
import { typedLink } from "../../net/link.ts";

/** Behind a site's password, webhooks and the Content API still call its posts public. Only its pages show it. */
export async function isPrivateSite({ url }: Site): Promise<boolean> {
  const reply = await new Fetcher({ pauseMs: 0, silenceMs: 5000 }).get(typedLink(`${url}/`)).catch(asFailure);
  if (reply instanceof Error) return false;
  reply.close();
  return new URL(reply.url).pathname === new URL(`${url}/private/`).pathname;
}

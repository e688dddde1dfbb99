import type { BywayError } from "../../core/errors.ts";
import type { Site } from "../../core/site.ts";
import { asFailure, FetchError } from "../../net/failure.ts";
import { Fetcher } from "../../net/fetcher.ts";
import { typedLink } from "../../net/link.ts";
import { readSetting, saveSetting } from "../../store/settings.ts";
import type { Workspace } from "../runtime/workspace.ts";

/**
 * Behind a site's password, webhooks and the Content API still call its posts public. Only its pages show it.
 * While the site does not answer, its last answer holds. If it has never answered, this gives the failure.
 */
export async function isPrivateSite({ store }: Workspace, { url }: Site): Promise<boolean | BywayError> {
  const setting = `privateSite ${url}`;
  const answer = await askSite(url);
  const last = await readSetting<boolean>(store.db, setting);
  if (answer instanceof Error) return last ?? answer;
  if (answer !== last) await store.change((db) => saveSetting(db, setting, answer));
  return answer;
}

async function askSite(url: string): Promise<boolean | BywayError> {
  const isLogin = (page: string) => new URL(page).pathname === new URL(`${url}/private/`).pathname;
  const reply = await new Fetcher({ pauseMs: 0, silenceMs: 5000 }).get(typedLink(`${url}/`)).catch(asFailure);
  if (reply instanceof FetchError && (reply.status === 401 || isLogin(reply.url))) return true;
  if (reply instanceof Error) return reply;
  reply.close();
  return isLogin(reply.url);
}

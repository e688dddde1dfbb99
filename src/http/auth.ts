import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { generateCookie, getCookie } from "hono/cookie";
import { recogniseToken, siteOf } from "../app/access/tokens.ts";
import type { Workspace } from "../app/runtime/workspace.ts";
import { BywayError } from "../core/errors.ts";
import type { Scope } from "../core/scopes.ts";
import type { Site } from "../core/site.ts";
import { deleteLogin, hasLogin, saveLogin } from "../store/access.ts";
import type { Exchange } from "./context.ts";

const COOKIE = "byway_admin";
const LOGIN_SECONDS = 12 * 60 * 60;
/** Wrong tokens are not limited, since that would let a stranger lock the admin out. Length alone stops guessing. */
const SHORTEST_TOKEN = 16;

/** Who makes a request. */
export interface Caller {
  scope: Scope | "admin" | "public";
  site?: Site;
}

/** Recognises tokens and logins. Logins are in the store, so every replica sees one begin and end. */
export class Auth {
  readonly #adminToken: string;
  readonly #workspace: Workspace;

  constructor(adminToken: string, workspace: Workspace) {
    if (adminToken.length < SHORTEST_TOKEN) {
      throw new BywayError(
        "usage",
        `The admin token could be guessed. Set BYWAY_ADMIN_TOKEN to ${SHORTEST_TOKEN} or more random characters, ` +
          "such as the output of `openssl rand -base64 24`.",
      );
    }
    this.#adminToken = adminToken;
    this.#workspace = workspace;
  }

  isAdminToken(given: string): boolean {
    const digest = (text: string) => createHash("sha256").update(text).digest();
    return timingSafeEqual(digest(given), digest(this.#adminToken));
  }

  async holderOf(given: string): Promise<Caller | null> {
    if (this.isAdminToken(given)) return { scope: "admin" };
    const token = await recogniseToken(this.#workspace, given);
    return token && { scope: token.scope, site: siteOf(token) };
  }

  async isLoggedIn(exchange: Exchange): Promise<boolean> {
    const secret = exchange.env.incoming.headers.cookie && getCookie(exchange, COOKIE);
    return secret ? hasLogin(this.#workspace.store.db, this.#hashOf(secret), this.#workspace.clock()) : false;
  }

  /** Gives the cookie to set. */
  async logIn(exchange: Exchange): Promise<string> {
    const [secret, now] = [randomBytes(24).toString("base64url"), this.#workspace.clock()];
    const ends = new Date(now.getTime() + LOGIN_SECONDS * 1000).toISOString();
    await this.#workspace.store.change((db) => saveLogin(db, { hash: this.#hashOf(secret), ends }, now));
    return cookie(exchange, secret, LOGIN_SECONDS);
  }

  async logOut(exchange: Exchange): Promise<string> {
    const hash = this.#hashOf(getCookie(exchange, COOKIE) ?? "");
    if (await this.isLoggedIn(exchange)) await this.#workspace.store.change((db) => deleteLogin(db, hash));
    return cookie(exchange, "", 0);
  }

  /** Keyed with the admin token, so that changing the token ends every login. */
  #hashOf(secret: string): string {
    return createHmac("sha256", this.#adminToken).update(secret).digest("hex");
  }
}

export function bearerToken({ env }: Exchange): string | undefined {
  return /^Bearer +(.+)$/i.exec(env.incoming.headers.authorization ?? "")?.[1];
}

/** Whether a browser says that a page of another origin made the request. Other programs send neither header. */
export function isCrossOrigin({ env }: Exchange, ownOrigins: readonly string[]): boolean {
  const { origin, host, "sec-fetch-site": site } = env.incoming.headers;
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  return origin !== undefined && URL.parse(origin)?.host !== host && !ownOrigins.includes(origin);
}

/** With no Path, a browser keeps the cookie for the folder of the login's address, below whatever path a proxy adds. */
function cookie({ req }: Exchange, value: string, maxAge: number): string {
  const secure = req.header("Origin")?.startsWith("https:");
  return generateCookie(COOKIE, value, { path: "", httpOnly: true, sameSite: "Strict", secure, maxAge });
}

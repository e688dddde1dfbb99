import { type Auth, bearerToken, type Caller, isCrossOrigin } from "./auth.ts";
import { Clients } from "./client.ts";
import { type Exchange, isWrite } from "./context.ts";
import { Refusal } from "./problem.ts";
import { type Allowance, RateLimit } from "./rate-limit.ts";

export type Access =
  /** Anyone, from any site. */
  | "public"
  | "admin"
  /** The admin, or a token with this scope. A site's may touch only its own stories, which the handler sees to. */
  | "site"
  | "metrics"
  /** A write whose handler checks a secret. It has no rate limit, or strangers could lock out whoever has the secret. */
  | "own-secret"
  /** A write with no token, under a tight limit. */
  | "anonymous-write"
  /** A write with no token that pages on any site may make, such as counting a click. */
  | "beacon"
  /** Health checks. They have no rate limit, and pages on other sites cannot read them. */
  | "operations";

export interface GateOptions {
  /** Reads a minute for each client, this machine included. By default there is no limit, as one address may be a whole CDN. */
  rateLimit?: number;
  /** The proxies whose `X-Forwarded-For` is believed: addresses, ranges, "loopback" or "private". */
  trustProxy?: string[];
  /** The sites whose pages may read the API. By default, all. */
  allowOrigin?: string[];
  /** The origins of the server's public addresses, since a proxy may not pass `Host` on. */
  ownOrigins: string[];
}

const WRITES: Allowance = { each: 240, local: 12_000 };

/** Access control: tokens and logins, cross-site rules and rate limits. */
export class Gate {
  readonly #auth: Auth;
  readonly #clients: Clients;
  readonly #origins?: Set<string>;
  readonly #ownOrigins: string[];
  readonly #limits: Partial<Record<Access, RateLimit>>;

  constructor(auth: Auth, { rateLimit, trustProxy = [], allowOrigin, ownOrigins }: GateOptions, clock: () => Date) {
    this.#auth = auth;
    this.#clients = new Clients(trustProxy);
    this.#origins = allowOrigin && new Set(allowOrigin);
    this.#ownOrigins = ownOrigins;
    this.#limits = {
      public: rateLimit ? new RateLimit({ each: rateLimit, local: rateLimit }, clock) : undefined,
      "anonymous-write": new RateLimit(WRITES, clock),
      beacon: new RateLimit(WRITES, clock),
    };
  }

  /** Throws a `Refusal`, or says who is asking. */
  async admit(exchange: Exchange, access: Access): Promise<Caller> {
    const allowsCors = this.share(exchange, access);
    const token = bearerToken(exchange);
    const holder = token === undefined ? null : await this.#auth.holderOf(token);
    if (holder?.scope === "admin" || holder?.scope === access) return holder;
    if (holder && needsToken(access))
      throw new Refusal(403, `A token with the scope "${holder.scope}" cannot do this.`);
    if (holder?.scope === "site") return holder;
    const isForeign = isCrossOrigin(exchange, this.#ownOrigins);
    // Against cross-site request forgery: a browser sends the login cookie by itself, but never the token.
    if (isWrite(exchange) && !allowsCors && isForeign) {
      throw new Refusal(403, "A page on another site cannot make this request.");
    }
    if (!isForeign && (await this.#auth.isLoggedIn(exchange))) return { scope: "admin" };
    if (needsToken(access)) {
      throw unauthorised(token === undefined ? "This needs a token." : "The token is wrong, or has been revoked.");
    }
    this.#limits[access]?.spend(this.#clientOf(exchange));
    return { scope: "public" };
  }

  /** Lets the asking page read the answer, if it may (CORS). */
  share({ env: { incoming, outgoing } }: Exchange, access: Access): boolean {
    if (access !== "public" && access !== "beacon") return false;
    const origin = this.#origins ? (incoming.headers.origin ?? "") : "*";
    if (this.#origins) outgoing.setHeader("Vary", "Origin");
    if (this.#origins?.has(origin) === false) return false;
    outgoing.setHeader("Access-Control-Allow-Origin", origin);
    outgoing.setHeader("Access-Control-Expose-Headers", "ETag, Retry-After, X-Total-Count, X-Total-Estimated");
    return true;
  }

  #clientOf({ env: { incoming } }: Exchange): string {
    return this.#clients.identify(incoming.socket.remoteAddress, incoming.headers["x-forwarded-for"]?.toString());
  }
}

export function needsToken(access: Access): boolean {
  return access === "admin" || access === "site" || access === "metrics";
}

export function unauthorised(detail: string): Refusal {
  return new Refusal(401, detail, { headers: { "WWW-Authenticate": "Bearer" } });
}

import { type Auth, bearerToken, isCrossOrigin } from "./auth.ts";
import { Clients } from "./client.ts";
import { type Exchange, isWrite } from "./context.ts";
import { Refusal } from "./problem.ts";
import { type Allowance, RateLimit } from "./rate-limit.ts";

export type Access =
  /** Anyone, from any site. */
  | "public"
  | "admin"
  /** A write with no token, under a tight limit. */
  | "anonymous-write"
  /** A write with no token that pages on any site may make, such as counting a click. */
  | "beacon"
  /** Health checks and metrics. They have no rate limit, and pages on other sites cannot read them. */
  | "operations";

export interface GateOptions {
  /** Reads a minute for each client, this machine included. 0 is no limit. */
  rateLimit?: number;
  /** The proxies whose `X-Forwarded-For` is believed: addresses, ranges, "loopback" or "private". */
  trustProxy?: string[];
  /** The sites whose pages may read the API. By default, all. */
  allowOrigin?: string[];
}

const UNLIMITED = Number.POSITIVE_INFINITY;
const READS: Allowance = { each: 1200, local: UNLIMITED };
const WRITES: Allowance = { each: 240, local: 12_000 };
const WRONG_TOKENS: Allowance = { each: 10, local: 300 };

/** Access control: the admin token or login, cross-site rules and rate limits. */
export class Gate {
  readonly #auth: Auth;
  readonly #clients: Clients;
  readonly #origins?: Set<string>;
  readonly #limits: Partial<Record<Access, RateLimit>>;
  readonly #wrongTokens: RateLimit;

  constructor(auth: Auth, { rateLimit, trustProxy = [], allowOrigin }: GateOptions, clock: () => Date) {
    const reads = rateLimit === undefined ? READS : { each: rateLimit || UNLIMITED, local: rateLimit || UNLIMITED };
    this.#auth = auth;
    this.#clients = new Clients(trustProxy);
    this.#origins = allowOrigin && new Set(allowOrigin);
    this.#limits = {
      public: new RateLimit(reads, clock),
      "anonymous-write": new RateLimit(WRITES, clock),
      beacon: new RateLimit(WRITES, clock),
    };
    this.#wrongTokens = new RateLimit(WRONG_TOKENS, clock);
  }

  /** Throws a `Refusal`, or says whether this is the admin. */
  admit(exchange: Exchange, access: Access): boolean {
    const allowsCors = this.share(exchange, access);
    const token = bearerToken(exchange);
    if (token !== undefined && this.checkToken(exchange, token)) return true;
    // Against cross-site request forgery: a browser sends the login cookie by itself, but never the token.
    if (isWrite(exchange) && !allowsCors && isCrossOrigin(exchange)) {
      throw new Refusal(403, "A page on another site cannot make this request.");
    }
    if (this.#auth.isLoggedIn(exchange) && !isCrossOrigin(exchange)) return true;
    if (access === "admin") throw notAdmin(token === undefined ? "This needs the admin token." : "The token is wrong.");
    this.#limits[access]?.spend(this.#clientOf(exchange));
    return false;
  }

  /** After too many wrong tokens the right one is refused too, or guessing could go on. */
  checkToken(exchange: Exchange, token: string): boolean {
    const client = this.#clientOf(exchange);
    this.#wrongTokens.check(client);
    const isRight = this.#auth.isToken(token);
    if (!isRight) this.#wrongTokens.spend(client);
    return isRight;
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

export function notAdmin(detail: string): Refusal {
  return new Refusal(401, detail, { headers: { "WWW-Authenticate": "Bearer" } });
}

import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { generateCookie, getCookie } from "hono/cookie";
import type { Exchange } from "./context.ts";

const COOKIE = "byway_admin";
const LOGIN_SECONDS = 12 * 60 * 60;

/** Checks the admin token. A login cookie holds its expiry time, signed with the token, so any replica can check it. */
export class Auth {
  readonly #token: string;
  readonly #clock: () => Date;

  constructor(token: string, clock: () => Date) {
    this.#token = token;
    this.#clock = clock;
  }

  isToken(given: string): boolean {
    return isSameSecret(given, this.#token);
  }

  isLoggedIn(exchange: Exchange): boolean {
    const login = exchange.env.incoming.headers.cookie && getCookie(exchange, COOKIE);
    if (!login) return false;
    const ends = Number.parseInt(login, 10);
    return ends > this.#clock().getTime() && isSameSecret(login, this.#signed(ends));
  }

  loginCookie(exchange: Exchange): string {
    return cookie(exchange, this.#signed(this.#clock().getTime() + LOGIN_SECONDS * 1000), LOGIN_SECONDS);
  }

  logoutCookie(exchange: Exchange): string {
    return cookie(exchange, "", 0);
  }

  #signed(ends: number): string {
    return `${ends}.${createHmac("sha256", this.#token).update(`login until ${ends}`).digest("base64url")}`;
  }
}

export function bearerToken({ env }: Exchange): string | undefined {
  return /^Bearer +(.+)$/i.exec(env.incoming.headers.authorization ?? "")?.[1];
}

/** Whether a browser says that a page of another origin made the request. Other programs send neither header. */
export function isCrossOrigin({ env }: Exchange): boolean {
  const { origin, host, "sec-fetch-site": site } = env.incoming.headers;
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  return origin !== undefined && URL.parse(origin)?.host !== host;
}

function cookie({ req }: Exchange, value: string, maxAge: number): string {
  const secure = req.header("Origin")?.startsWith("https:");
  return generateCookie(COOKIE, value, { path: "/api/", httpOnly: true, sameSite: "Strict", secure, maxAge });
}

function isSameSecret(given: string, secret: string): boolean {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}

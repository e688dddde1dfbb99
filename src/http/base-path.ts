// Serving below a path, such as https://example.org/picks/. A proxy may strip that path or pass it on.
import { BywayError } from "../core/errors.ts";

/** Paths that the server has at its root. Below one of them it could not tell whether a proxy had stripped it. */
const OWN_PATH = /^\/(api(\/v1(\/.*)?)?|assets|feeds|docs|metrics|healthz|readyz|[^/]+\.\w+)$/;

/** The path of the public addresses, with no slash at its end: "/picks", or "" for the root. */
export function basePathOf(publicUrls: readonly URL[]): string {
  const [path = "", other] = new Set(publicUrls.map(({ pathname }) => pathname.replace(/\/+$/, "")).filter(Boolean));
  if (other) throw new BywayError("usage", `--public-url names both ${path} and ${other}. Serve below one path.`);
  if (OWN_PATH.test(path) || path.includes("//")) {
    throw new BywayError("usage", `Byway cannot be served below ${path}. Give --public-url another, such as /picks.`);
  }
  return path;
}

/** A request's path and query as the routes know it. */
export function withoutBasePath(target: string, basePath: string): string {
  const rest = target.slice(basePath.length);
  if (!target.startsWith(basePath) || !/^([/?]|$)/.test(rest)) return target;
  return rest.startsWith("/") ? rest : `/${rest}`;
}

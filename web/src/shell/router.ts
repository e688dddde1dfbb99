import { useEffect, useReducer } from "preact/hooks";
import { enterEntry, keepScrollPositions, leaveEntry } from "./scroll.ts";

export type Query = Record<string, string | number | boolean | null | undefined>;

const PAGES = /^\/($|(story|around|explore|newsroom|rate)(\/|$))/;
const listeners = new Set<() => void>();

/** The server writes these into the page. `basePath` is "/picks" if it is served below that path, or else "". */
const { basePath = "", publicUrl } = document.documentElement.dataset;

/** The link to one of the server's own paths. */
export function address(path: string, query?: Query): string {
  return withQuery(basePath + path, query);
}

/** The same in full, as others reach it, whichever way this browser came. */
export function publicAddress(path: string): string {
  return (publicUrl || location.origin) + path;
}

/** A path with a query, less the parameters that have no value. */
export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${path}?${search}` : path;
}

/** The page's address, without the base path. The component is drawn again when it changes. */
export function useAddress(): URL {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    listeners.add(redraw);
    return () => listeners.delete(redraw);
  }, []);
  return Object.assign(new URL(location.href), { pathname: ownPath(location.pathname) ?? location.pathname });
}

export function navigate(to: string, { replace = false, keepScroll = false } = {}): void {
  if (replace || new URL(to, location.href).href === location.href) history.replaceState(history.state, "", to);
  else {
    leaveEntry();
    history.pushState(null, "", to);
    enterEntry();
  }
  announce();
  if (!keepScroll) scrollTo(0, 0);
}

/** Changes some of the page's parameters and stays where the reader is on it. */
export function amend(query: Query, { replace = false } = {}): void {
  const current = Object.fromEntries(new URLSearchParams(location.search));
  navigate(withQuery(location.pathname, { ...current, ...query }), { replace, keepScroll: true });
}

/** Makes plain links to the app's own pages open without a page load. */
export function followLinks(): void {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    if (link.origin !== location.origin || link.target || link.hash || !PAGES.test(ownPath(link.pathname) ?? ""))
      return;
    event.preventDefault();
    navigate(link.href);
  });
  // In this order, since drawing the next page loses the position on the last.
  keepScrollPositions();
  addEventListener("popstate", announce);
}

/** Null for a path outside the base path, such as an article of the same site. */
function ownPath(pathname: string): string | null {
  return `${pathname}/`.startsWith(`${basePath}/`) ? pathname.slice(basePath.length) || "/" : null;
}

function announce(): void {
  for (const listener of listeners) listener();
}

import { nameKey, namesFile, nearbyFile, previewUrl, relatedFile } from "../src/app/export/layout.ts";
import type { StoryPick } from "../src/core/story.ts";

export type Pick = StoryPick<unknown> & { locale?: string };
export type Query = Record<string, string>;

export interface Answer {
  items: Pick[];
  ranker?: string;
  strategy?: string;
  fallback?: boolean;
  locale: string;
  heading?: string;
  headings?: { surprising: string; plain: string };
}

export type Invitation = Record<"locale" | "heading" | "button" | "noStories" | "noPosition", string>;

/** Where picks come from. An answer of null means that the story or place is unknown there. */
export interface Source {
  related(story: string, query: Query): Promise<Answer | null>;
  nearby(query: Query): Promise<Answer | null>;
  /** Null in an export, whose week would soon be over. */
  digest(query: Query): Promise<Answer | null>;
  /** Null unless it can answer for any position. */
  invitation(query: Query): Promise<Invitation | null>;
  /** For a story that has no URL of its own. */
  pageOf(pick: Pick): string | null;
  report(event: object): void;
}

/** The server learns neither who is asking nor, from a header, on which page. */
const ANONYMOUS: RequestInit = { credentials: "omit", referrerPolicy: "no-referrer" };

async function getJson<Body>(url: URL, init: RequestInit): Promise<Body | null> {
  const response = await fetch(url, init);
  if (response.status === 404) return null;
  if (!response.ok) throw new Error((await response.json()).detail);
  return response.json();
}

function serverAt(base: string): Source {
  const api = (path: string, query?: Query) => new URL(`api/v1/${path}?${new URLSearchParams(query)}`, base);
  return {
    related: (story, query) => getJson(api("related", { story, ...query }), ANONYMOUS),
    nearby: (query) => getJson(api("nearby", query), ANONYMOUS),
    digest: (query) => getJson(api("unexpected/digest", query), ANONYMOUS),
    invitation: (query) => getJson(api("widget/invitation", query), ANONYMOUS),
    pageOf: ({ id }) => new URL(`story/${id}`, base).href,
    report(event) {
      // Sent as plain text it needs no preflight, and `keepalive` lets it outlive the page.
      const request = { ...ANONYMOUS, method: "POST", body: JSON.stringify(event), keepalive: true };
      fetch(api("events"), request).catch(() => {});
    },
  };
}

function exportAt(base: string): Source {
  // A copy in the browser's cache might still offer a withdrawn story.
  const get = <Body>(file: string) => getJson<Body>(new URL(file, base), { cache: "no-cache" });
  return {
    async related(story) {
      const key = nameKey(/^https?:\/\/(localhost|127\.0\.0\.1)[:/]/.test(story) ? previewUrl(story) : story);
      const id = new Map(await get<[string, string][]>(namesFile(key))).get(key);
      return id === undefined ? null : get(relatedFile(id));
    },
    nearby: ({ place, lat, lon }) => get(nearbyFile(place ?? `${lat},${lon}`)),
    digest: async () => null,
    invitation: async () => null,
    pageOf: () => null,
    report() {},
  };
}

/** A module has no `currentScript`. */
const script = (document.currentScript ?? document.querySelector("script[src*='widget.js']")) as HTMLScriptElement;

/** By default, whatever served the script. */
export function sourceFor(element: Element): Source {
  const [server, folder] = [element.getAttribute("server"), element.getAttribute("export")];
  const asFolder = (address: string) => new URL(address.replace(/\/?$/, "/"), document.baseURI).href;
  if (server) return serverAt(asFolder(server));
  if (folder) return exportAt(asFolder(folder));
  return script.hasAttribute("data-static") ? exportAt(script.src) : serverAt(script.src);
}

import { webUrl } from "../../core/url.ts";
import type { RawRecord } from "../raw-record.ts";

/** What RSS, Atom and JSON Feed have in common. */
export interface RawFeed {
  title?: string;
  siteUrl?: string;
  selfUrl?: string;
  nextUrl?: string;
  items: FeedItem[];
  isCutShort?: boolean;
}

export interface FeedItem extends Omit<RawRecord, "kind" | "at"> {
  /** The whole story, as HTML. */
  content?: string;
  /** A teaser or, in many feeds, the whole story. */
  summary?: string;
}

export function resolve(address: unknown, base?: string): string | undefined {
  return typeof address === "string" && address ? (webUrl(address, base) ?? undefined) : undefined;
}

/** The span between two polls in which a feed may have had items that never arrived, as ISO 8601 UTC instants. */
export interface FeedGap {
  since: string;
  until: string;
}

export function gapOf({ gapSince, gapUntil }: { gapSince?: string | null; gapUntil?: string | null }): FeedGap | null {
  return gapSince && gapUntil ? { since: gapSince, until: gapUntil } : null;
}

export function describeGap({ since, until }: FeedGap): string {
  const [from, to] = [since, until].map((time) => time.slice(0, 16).replace("T", " "));
  return `There is a gap: stories from between ${from} and ${to} UTC may have been missed, as the feed no longer goes back that far. Import the site's address to get them.`;
}

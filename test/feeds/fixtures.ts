import { listStories } from "../../src/app/stories/browse.ts";
import { showStory } from "../../src/app/stories/show.ts";
import { prose } from "../support/stories.ts";

/** Every link is relative, so that it leads to the test's own server. */
export const item = (n, description = `Teaser ${n} of a report from the harbour …`, link = `/story/${n}`) =>
  `<item><guid isPermaLink="false">urn:story:${n}</guid><title>Story ${n}</title><link>${link}</link><description>${description}</description></item>`;

export const rss = (items, channel = "") =>
  `<?xml version="1.0"?><rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel><title>Harbour Post</title><link>/</link>${channel}${items.join("")}</channel></rss>`;

export const html = (head, body) => ({
  headers: { "content-type": "text/html" },
  body: `<!doctype html><html lang="en"><head>${head}</head><body>${body}</body></html>`,
});

export const bodyOf = (n) => prose("fishing", n, 20);

export const article = (n, head = "") =>
  html(
    `<title>Story ${n}</title><meta property="og:type" content="article">${head}`,
    `<article><h1>Story ${n}</h1><p>${bodyOf(n)}</p></article>`,
  );

export const frontPage = (head = "") => html(`<title>Harbour Post</title>${head}`, "<h1>Harbour Post</h1>");

export const FEED_LINK = '<link rel="alternate" type="application/rss+xml" href="/feed">';

export const opml = (outlines) => `<opml version="2.0"><body>${outlines}</body></opml>`;

export const titlesIn = async (workspace) => (await listStories(workspace)).map(({ title }) => title).sort();

export const textAt = async (workspace, url) => (await showStory(workspace, url)).text;

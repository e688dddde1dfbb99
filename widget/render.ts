import { withCampaign } from "../src/core/campaign.ts";
import { webUrl } from "../src/core/url.ts";
import type { Pick, Source } from "./source.ts";

type Child = Node | string | null | false;

/** An element that a site can style as `::part(name)`. Strings become text, never markup. */
export function tag(name: string, part: string, ...children: Child[]): HTMLElement {
  const element = document.createElement(name);
  element.setAttribute("part", part);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

interface ListOptions {
  /** What each pick has beside its headline: why, date, source, excerpt, image. */
  shown: string[];
  source: Source;
  locale: string;
  campaign: string | null;
}

export function pickList(picks: Pick[], { shown, source, locale, campaign }: ListOptions): HTMLElement {
  const items = picks.map((pick) => {
    const ifShown = (field: string, value: string | null) => (shown.includes(field) && value) || "";
    const [why, excerpt] = [ifShown("why", pick.why), ifShown("excerpt", pick.excerpt)];
    const date = why && givesDate(pick) ? null : pick.published && toDate(pick.published);
    const byline = [ifShown("source", pick.source), ifShown("date", date)];
    const link = webUrl(pick.url ?? source.pageOf(pick) ?? "");
    return tag(
      "li",
      "pick",
      imageAt(webUrl(ifShown("image", pick.image))),
      headline(pick, link && withCampaign(link, campaign)),
      excerpt && inLanguageOf(pick, tag("p", "excerpt", excerpt)),
      why && Object.assign(tag("p", "why", why), { lang: pick.locale ?? locale }),
      byline.some(Boolean) && tag("p", "byline", byline.filter(Boolean).join(" · ")),
    );
  });
  return tag("ul", "list", ...items);
}

/** With nothing to say of a pick's subject, its reason says when it was published. */
function givesDate({ why, reason }: Pick): boolean {
  const { form, subjects, quote } = (reason ?? {}) as { form?: string; subjects?: string[]; quote?: string };
  return (form === "plain" || (subjects?.length === 0 && !quote)) && /\d{4}/.test(why);
}

function headline(pick: Pick, href: string | null): HTMLElement {
  const element = inLanguageOf(pick, tag(href ? "a" : "p", "headline", pick.title || pick.excerpt));
  return href ? Object.assign(element, { href }) : element;
}

function imageAt(src: string | null): Child {
  return src && Object.assign(tag("img", "image"), { alt: "", loading: "lazy", referrerPolicy: "no-referrer", src });
}

function inLanguageOf({ language }: Pick, element: HTMLElement): HTMLElement {
  return Object.assign(element, { dir: "auto" }, language && { lang: language });
}

/** In the page's language. A day with no time is that day everywhere. */
function toDate(published: string): string {
  const style = { dateStyle: "long", timeZone: published.includes("T") ? undefined : "UTC" } as const;
  const language = /^[a-z]{2,3}(-[a-z]{2}\b)?\b/i.exec(document.documentElement.lang.replace("_", "-"))?.[0];
  return new Date(published).toLocaleDateString(language, style);
}

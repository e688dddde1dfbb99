import { BOX_ATTRIBUTES, Box, type Content } from "./box.ts";
import type { Answer, Query, Source } from "./source.ts";

const PARAMETERS = ["surprise", "near", "min-similarity"];

export class RelatedBox extends Box {
  static readonly observedAttributes = [
    ...BOX_ATTRIBUTES,
    ...PARAMETERS,
    "story",
    "ranker",
    "plain-heading",
    "fallback",
    "fallback-heading",
  ];
  protected readonly kind = "related";
  protected readonly chooser = "ranker";

  /** Under a sensitive story the picks are plain ones, and the box must not promise a pleasant surprise. */
  protected headingOver({ ranker, headings, fallback }: Answer): string | undefined {
    // The page's own heading is for picks, and would not be true of the latest stories.
    if (fallback) return this.getAttribute("fallback-heading") ?? headings?.plain;
    const own = this.getAttribute("heading");
    // Both arms of a split have one heading, or the test would measure that too.
    const isPlain = `${ranker} ${this.getAttribute("ranker")}`.includes("cosine");
    return isPlain ? (this.getAttribute("plain-heading") ?? own ?? headings?.plain) : (own ?? headings?.surprising);
  }

  protected content(source: Source): Promise<Content | null> {
    return this.picks(source, (arm) => this.#ask(source, arm));
  }

  async #ask(source: Source, arm: Query): Promise<Answer | null> {
    const query = { ...this.query(PARAMETERS), ...arm };
    if (this.hasAttribute("fallback")) query.fallback = this.getAttribute("fallback") === "false" ? "" : "true";
    // In a split test the dial is for the one ranker that has it.
    if (arm.ranker && arm.ranker !== "bridge") delete query.surprise;
    const story = this.getAttribute("story");
    const urls = pageUrls();
    for (const name of story ? [story] : urls) {
      const answer = await source.related(name, query);
      if (answer) return answer;
    }
    this.report(source, { event: "miss", page: urls[0].replace(/[?#].*/, "") });
    return null;
  }
}

/** The canonical URL. Failing that the address, whose query may name the story or may only have been tacked on. */
function pageUrls(): string[] {
  const canonical =
    document.querySelector<HTMLLinkElement>("link[rel~=canonical i]")?.href ||
    document.querySelector<HTMLMetaElement>("meta[property='og:url']")?.content;
  const bare = location.origin + location.pathname;
  return canonical ? [canonical] : [...new Set([bare + location.search, bare])];
}

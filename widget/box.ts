import { pickList, tag } from "./render.ts";
import { type Answer, type Query, type Source, sourceFor } from "./source.ts";
import css from "./style.css?inline";

/** Unlike a style element, this needs no exception in the page's Content-Security-Policy. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

export const BOX_ATTRIBUTES = ["server", "export", "heading", "heading-level", "show", "limit", "source", "locale"];

export interface Content {
  heading?: string;
  body: HTMLElement;
}

/** What the two elements share: when to load, how to draw, and what to count. */
export abstract class Box extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  #latest?: object;

  protected abstract readonly kind: "related" | "nearby";
  /** The attribute that names the ranker or strategy, or two of them to split the views between. */
  protected abstract readonly chooser: "ranker" | "strategy";

  protected abstract headingOver(answer: Answer): string | undefined;

  /** Null to draw nothing. */
  protected abstract content(source: Source): Promise<Content | null>;

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [sheet];
    void this.refresh();
  }

  attributeChangedCallback(): void {
    if (this.isConnected) void this.refresh();
  }

  /** Loads the picks again, as after a navigation within a single-page site. */
  async refresh(): Promise<void> {
    const turn = {};
    this.#latest = turn;
    // Attributes that are set together make one request.
    await Promise.resolve();
    if (this.#latest !== turn) return;
    const content = await this.content(sourceFor(this)).catch(warn);
    if (this.#latest !== turn) return;
    this.#root.replaceChildren(...(content ? [this.#frame(content)] : []));
    this.toggleAttribute("ready", content !== null);
  }

  /** Those of the attributes that are set, as the API's parameters. */
  protected query(names: string[]): Query {
    const given = [...names, "limit", "source", "locale"].map((name) => [name, this.getAttribute(name)]);
    return Object.fromEntries(given.filter(([, value]) => value));
  }

  /** Asks for picks with one arm of the split, drawn anew for each view since readers are not told apart. */
  protected async picks(source: Source, ask: (arm: Query) => Promise<Answer | null>): Promise<Content | null> {
    const arms = [...new Set(this.getAttribute(this.chooser)?.match(/[\w-]+/g))].slice(0, 2);
    const [drawn, versus] = Math.random() < 0.5 ? arms : arms.reverse();
    const answer = await ask(drawn ? { [this.chooser]: drawn } : {});
    if (!answer?.items.length) return null;
    this.dispatchEvent(new CustomEvent("byway:picks", { detail: answer, bubbles: true }));

    const shown = this.getAttribute("show")?.match(/\w+/g) ?? ["why", "date"];
    const picks = answer.items.slice(0, Number(this.getAttribute("limit")) || undefined);
    const list = pickList(picks, shown, source, answer.locale);
    const ranker = drawn ?? answer[this.chooser];
    countUse(list, (event) => this.report(source, { event, widget: this.kind, ranker, versus }));
    return { heading: this.headingOver(answer), body: list };
  }

  protected report(source: Source, event: object): void {
    if (!this.hasAttribute("no-count")) source.report(event);
  }

  #frame({ heading = "", body }: Content): HTMLElement {
    const level = /^[1-6]$/.exec(this.getAttribute("heading-level") ?? "")?.[0] ?? 2;
    return tag("section", "box", heading && tag(`h${level}`, "heading", heading), body);
  }
}

/** One view when the list comes on screen, and at most one click, so that a click rate is a share of views. */
function countUse(list: HTMLElement, report: (event: "view" | "click") => void): void {
  const reported = new Set<string>();
  function once(event: "view" | "click"): void {
    if (!reported.has(event)) report(event);
    reported.add(event);
  }
  function onClick({ target, button }: MouseEvent): void {
    if (button > 1 || !(target as Element).closest("a")) return;
    once("view");
    once("click");
  }
  new IntersectionObserver((entries, observer) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    once("view");
  }).observe(list);
  list.addEventListener("click", onClick);
  list.addEventListener("auxclick", onClick);
}

export function warn(error: unknown): null {
  console.warn("Byway:", error);
  return null;
}

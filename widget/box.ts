import { pickList, tag } from "./render.ts";
import { type Answer, type Pick, type Query, type Source, sourceFor } from "./source.ts";
import css from "./style.css?inline";

/** Unlike a style element, this needs no exception in the page's Content-Security-Policy. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** The attributes that are parameters of every list. */
const FILTERS = ["limit", "source", "category", "exclude-category", "max-age", "locale"];

export const BOX_ATTRIBUTES = ["server", "export", "heading", "heading-level", "show", "campaign", ...FILTERS];

export interface Content {
  heading?: string;
  body: HTMLElement;
}

/** Which box and ranker a view or a click counts for. */
interface Arm {
  widget: string;
  ranker?: string;
  versus?: string;
}

/** What the elements share: when to load, how to draw, and what to count. */
export abstract class Box extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  #latest?: object;

  protected abstract readonly kind: "related" | "nearby" | "unexpected";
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
    const given = [...names, ...FILTERS].map((name) => [name, this.getAttribute(name)]);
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
    const list = pickList(picks, { shown, source, locale: answer.locale, campaign: this.getAttribute("campaign") });
    const arm = { widget: this.kind, ranker: drawn ?? answer[this.chooser], versus };
    // The latest stories are no ranker's work, and would blur its click rate.
    this.#watch(list, picks, source, answer.fallback ? { widget: this.kind } : arm);
    return { heading: this.headingOver(answer), body: list };
  }

  protected report(source: Source, event: object): void {
    if (!this.hasAttribute("no-count")) source.report(event);
  }

  /** Counts one view when the list comes on screen, and at most one click, so that a click rate is a share of views. */
  #watch(list: HTMLElement, picks: Pick[], source: Source, arm: Arm): void {
    const followed = new Set<string>();
    let isViewed = false;
    const countView = () => {
      if (!isViewed && arm.ranker) this.report(source, { event: "view", ...arm });
      isViewed = true;
    };
    const onClick = ({ target, button }: MouseEvent) => {
      const link = (target as Element).closest("a");
      if (button > 1 || !link) return;
      const at = [...list.children].findIndex((item) => item.contains(link));
      const { id, title, url } = picks[at];
      const detail = { id, title, url, position: at + 1, widget: arm.widget, ranker: arm.ranker ?? null };
      this.dispatchEvent(new CustomEvent("byway:click", { detail, bubbles: true, composed: true }));
      countView();
      const event = followed.size === 0 && arm.ranker ? { event: "click", ...arm } : { event: "pick" };
      if (!followed.has(id)) this.report(source, { ...event, pick: id });
      followed.add(id);
    };
    new IntersectionObserver((entries, observer) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      countView();
    }).observe(list);
    list.addEventListener("click", onClick);
    list.addEventListener("auxclick", onClick);
  }

  #frame({ heading = "", body }: Content): HTMLElement {
    const level = /^[1-6]$/.exec(this.getAttribute("heading-level") ?? "")?.[0] ?? 2;
    return tag("section", "box", heading && tag(`h${level}`, "heading", heading), body);
  }
}

export function warn(error: unknown): null {
  console.warn("Byway:", error);
  return null;
}

import { BywayError } from "../../core/errors.ts";
import { asFailure, FetchError } from "../../net/failure.ts";
import { type Link, shown } from "../../net/link.ts";
import { postRawRecord } from "../formats/wordpress-post.ts";
import { broken, finish } from "../raw-record.ts";
import { sectionName } from "../source.ts";
import { isObject, type Json, stringOf, valueAt } from "../values.ts";
import { type Archive, type CrawlSession, fetchText, MOST_PAGES, pastLimit } from "./session.ts";
import { turnedPrivate } from "./wordpress-private.ts";

/** The API gives 100 posts a page at most. In order of id, a post that appears meanwhile shifts no other. */
const QUERY = { per_page: "100", orderby: "id", order: "asc", _embed: "author,wp:term,wp:featuredmedia" };
const API_PATH = /\/(?:index\.php\/)?wp-json(\/.*)?$/;

/** An address in a REST API, which is under /wp-json/ or, without pretty permalinks, in ?rest_route=. */
export class WordPressApi {
  readonly #link: Link;
  /** The site's front page. */
  readonly home: string;
  /** Such as "/wp/v2/posts", or "" for the root. */
  readonly route: string;

  private constructor(link: Link, url: URL, route: string) {
    this.#link = link;
    this.home = url.origin + url.pathname.replace(API_PATH, "/").replace(/index\.php$/, "");
    this.route = route.replace(/\/$/, "");
  }

  static at(link: Link): WordPressApi | null {
    const url = new URL(link.url);
    const path = API_PATH.exec(url.pathname);
    const route = url.searchParams.get("rest_route") ?? (path && (path[1] ?? ""));
    if (route === null) return null;
    // One post is read as its collection, narrowed to it.
    const [, collection = route, id] = /^(\/wp\/v2\/[\w-]+)\/(\d+)\/?$/.exec(route) ?? [];
    if (id) url.searchParams.set("include", id);
    return new WordPressApi({ ...link, url: url.href }, url, collection);
  }

  get isRoot(): boolean {
    return this.route === "" || this.route === "/wp/v2";
  }

  get isCollection(): boolean {
    return /^\/wp\/v2\/[\w-]+$/.test(this.route);
  }

  /** The posts of each wanted type, or those that the address itself selects. */
  async *read(session: CrawlSession): Archive {
    const routes = this.isRoot ? await this.#routesOf(session) : [this.route];
    const listed = new Set<string>();
    let isWhole = true;
    for (const route of routes) isWhole = (yield* this.#readCollection(session, route, listed)) && isWhole;
    const filters = [...new URL(this.#link.url).searchParams.keys()].filter(
      (name) => !(name in QUERY || name === "rest_route"),
    );
    if (!isWhole || filters.length > 0 || !(this.isRoot || this.route === "/wp/v2/posts")) return false;
    const addressesOf = (id: string) => routes.map((route) => this.#linkTo(`${route}/${id}`, {}));
    yield* turnedPrivate(session, sectionName(this.home) ?? "", listed, addressesOf);
    return true;
  }

  async #routesOf(session: CrawlSession): Promise<string[]> {
    const types = session.options.postTypes ?? ["post"];
    const known = types.every((type) => type === "post") ? {} : (await this.#get(session, "/wp/v2/types", {})).value;
    return types.map((type) => {
      const [namespace, base] = ["rest_namespace", "rest_base"].map((key) =>
        stringOf(valueAt(known, `${type}.${key}`)),
      );
      if (type === "post" || base) return `/${namespace ?? "wp/v2"}/${base ?? "posts"}`;
      const choices = Object.keys(known ?? {}).join(", ");
      throw new BywayError("usage", `The site's API has no post type "${type}". Give --post-types some of ${choices}.`);
    });
  }

  /** It is whole if the count of posts stayed the same from page to page, and that many different ones arrived. */
  async *#readCollection(session: CrawlSession, route: string, listed: Set<string>): Archive {
    const before = listed.size;
    const totals = new Set<number>();
    for (let number = 1; ; number++) {
      if (number > MOST_PAGES) throw pastLimit(MOST_PAGES, "pages of posts");
      const page = await this.#page(session, route, number).catch(asFailure);
      if (page instanceof Error) {
        if (number === 1) throw page;
        // Where a proxy drops the totals, the end shows only as the error for a page past it.
        const isEnd = totals.has(Number.NaN) && page instanceof FetchError && page.status === 400;
        if (!isEnd) yield broken(`page ${number}`, "page that cannot be fetched", page.message);
        return false;
      }
      totals.add(page.total);
      const fresh = page.posts.filter(({ id }) => !listed.has(String(id)) && listed.add(String(id)));
      for (const post of fresh) yield finish(postRawRecord(post, sectionName(this.home)), session.options);
      if (fresh.length === 0 || number >= page.pages) break;
    }
    const count = listed.size - before;
    if (totals.size === 1 && totals.has(count)) return true;
    const total = Math.max(...totals);
    if (total > count) yield { kind: "warning", message: `The site counts ${total} posts, but its API gave ${count}.` };
    return false;
  }

  async #page(
    session: CrawlSession,
    route: string,
    number: number,
  ): Promise<{ posts: Json[]; total: number; pages: number }> {
    const { value, headers, url } = await this.#get(session, route, { ...QUERY, page: String(number) });
    if (!Array.isArray(value) || !value.every((post) => isObject(post) && "id" in post && isObject(post.content))) {
      throw new BywayError(
        "bad-input",
        `${shown(url)} is not a list of posts with their content. Give the site's address.`,
      );
    }
    return { posts: value, total: Number(headers["x-wp-total"]), pages: Number(headers["x-wp-totalpages"]) };
  }

  async #get(session: CrawlSession, route: string, query: Record<string, string>) {
    const link = this.#linkTo(route, query);
    const { text, headers } = await fetchText(session, link);
    try {
      return { value: JSON.parse(text) as unknown, headers, url: link.url };
    } catch (cause) {
      throw new BywayError("bad-input", `${shown(link.url)} did not answer in JSON. Try again later.`, { cause });
    }
  }

  #linkTo(route: string, query: Record<string, string>): Link {
    const url = new URL(this.#link.url);
    if (url.searchParams.has("rest_route")) url.searchParams.set("rest_route", route);
    else url.pathname = url.pathname.replace(/(?<=\/wp-json)(\/.*)?$/, route);
    // Without all fields, a protected post could pass for a public one.
    for (const name of ["_fields", "offset"]) url.searchParams.delete(name);
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    return { ...this.#link, url: url.href };
  }
}

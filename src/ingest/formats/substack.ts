import { parseHTML } from "linkedom";
import { BywayError } from "../../core/errors.ts";
import { firstImage } from "../html.ts";
import { underBase } from "../permalink.ts";
import { broken, type RawEntry } from "../raw-record.ts";
import { sectionName } from "../source.ts";
import { isYes } from "../states/yes-no.ts";
import { stringOf } from "../values.ts";
import { findHeader } from "./csv-header.ts";
import { csvRows } from "./csv-rows.ts";
import { columnNames, recordOfRow } from "./table.ts";

/** Subscription forms and buttons, which Substack writes into the body. */
const NOT_THE_STORY = '[class^="subscription-widget"], .button-wrapper, .captioned-button-wrap';

export interface SubstackExport {
  /** The text of posts.csv. */
  index: string;
  /** The HTML of posts/ID.html, by id. */
  bodies: Map<string, string>;
  /** The publication's address. */
  home?: string;
}

/** Only posts.csv says whether a post is published, and to whom. */
export async function* substackItems({ index, bodies, home }: SubstackExport): AsyncGenerator<RawEntry> {
  let columns: string[] | undefined;
  for await (const { cells, line, misquoted } of csvRows([index], findHeader(index))) {
    if (cells.every((cell) => cell.trim() === "")) continue;
    if (misquoted) throw new BywayError("bad-input", `posts.csv has an unmatched quote at line ${line}.`);
    if (!columns) {
      columns = columnNames(cells);
      continue;
    }
    const row = recordOfRow(columns, cells);
    const cell = (name: string) => stringOf(row[name])?.trim();
    const at = `posts.csv, line ${line}`;
    const [, id, slug] = /^(\d*)\.?(.*)$/s.exec(cell("post_id") ?? "") ?? [];
    const html = bodies.get(cell("post_id") ?? "");
    const isPublished = isYes(cell("is_published") ?? "");
    if (cell("type") === "page") yield { kind: "ignored", at, reason: "not a post (page)" };
    else if (isPublished && html === undefined)
      yield broken(at, "no text", `posts/${cell("post_id")}.html is missing.`);
    else
      yield {
        kind: "raw",
        at,
        id,
        url: slug && underBase(`/p/${slug}`, home),
        source: sectionName(home),
        sourceMayChange: true,
        title: cell("title"),
        html: html && storyIn(html),
        excerpt: cell("subtitle"),
        published: cell("post_date"),
        image: firstImage(html ?? ""),
        status: isPublished ? "published" : "draft",
        access: cell("audience") === "everyone" ? "public" : "members",
      };
  }
}

function storyIn(html: string): string {
  const { document } = parseHTML(`<main>${html}</main>`);
  for (const part of document.querySelectorAll(NOT_THE_STORY)) part.remove();
  return document.toString();
}

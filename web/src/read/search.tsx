import { counted } from "../../../src/core/count.ts";
import { useLoad } from "../api/hooks.ts";
import { getStories } from "../api/reading.ts";
import { useCorpus } from "../shell/corpus.tsx";
import { address, amend } from "../shell/router.ts";
import { Select } from "../ui/form.tsx";
import { PageHead } from "../ui/page.tsx";
import { PAGE_SIZE, Pager, pageIn } from "../ui/pager.tsx";
import { Loaded } from "../ui/states.tsx";
import { Teaser } from "../ui/teaser.tsx";

/** The API gives no more of a search. */
const MOST_FOUND = 10_000;

/** The stories with some words, or without words the whole archive. */
export function Search({ query }: { query: URLSearchParams }) {
  const { sources } = useCorpus();
  const [q, source] = [query.get("q")?.trim(), query.get("source")];
  const page = pageIn(query);
  const results = useLoad(getStories({ q, source, limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE }));
  const isQuoted = /["“„«]/.test(q ?? "");
  const names = sources.map(({ name }): [string, string] => [name, name]);
  return (
    <div class="stack results">
      <div class="row spaced">
        <PageHead kicker={q ? "Search" : "Archive"} title={q ? (isQuoted ? q : `“${q}”`) : "All stories"} />
        {sources.length > 1 && (
          <div class="short">
            <Select
              label="Source"
              options={[["", "Every source"], ...names]}
              value={source ?? ""}
              onChange={(name) => amend({ source: name, page: 1 })}
            />
          </div>
        )}
      </div>
      <Loaded load={results}>
        {({ stories, total, isEstimate }) => (
          <div class="stack">
            <div class="section-head">
              <h2 aria-live="polite">{countOf(total, isEstimate)}</h2>
            </div>
            {total === 0 && q && (
              <p>
                No story has all of these words. Try fewer of them, or{" "}
                {isQuoted ? "leave out the quotation marks" : "another spelling"}.
              </p>
            )}
            <div class="ruled">
              {stories.map((story) => (
                <Teaser key={story.id} story={story} excerpt={story.excerpt} />
              ))}
            </div>
            <Pager
              page={page}
              total={q ? Math.min(total, MOST_FOUND) : total}
              linkTo={(to) => address("/", { q, source, page: to })}
            />
          </div>
        )}
      </Loaded>
    </div>
  );
}

function countOf(total: number, isEstimate: boolean): string {
  if (total === 0) return "Nothing found";
  return isEstimate ? `About ${counted(Number(total.toPrecision(2)), "story")}` : counted(total, "story");
}

import type { Nearby } from "../../../src/app/places/nearby.ts";
import { counted } from "../../../src/core/count.ts";
import type { Place } from "../../../src/core/place.ts";
import type { StrategyName } from "../../../src/recommend/places/strategies/strategies.ts";
import { type Load, useLoad } from "../api/hooks.ts";
import { getStoriesAt } from "../api/places.ts";
import { amend } from "../shell/router.ts";
import { Select } from "../ui/form.tsx";
import { formatList } from "../ui/format.ts";
import { PageHead, Section, useTitle } from "../ui/page.tsx";
import { Failure, Loaded, Message, Notice } from "../ui/states.tsx";
import { placeAddress, Teaser } from "../ui/teaser.tsx";
import { parentsOf } from "./wording.ts";

const STRATEGIES: Record<StrategyName, { title: string; isRandom?: true }> = {
  "unusual-nearby": { title: "Unusual and close by" },
  unusual: { title: "Unusual for the area", isRandom: true },
  nearest: { title: "The nearest" },
  event: { title: "Events close by" },
  hierarchy: { title: "About the wider region", isRandom: true },
};

const OPTIONS = Object.entries(STRATEGIES).map(([name, { title }]): [string, string] => [name, title]);

export function NearbyPicks({ load, query }: { load: Load<Nearby>; query: URLSearchParams }) {
  if (load.error && !load.error.isTemporary) {
    return (
      <div class="stack">
        <PageHead title="Not on the map" />
        <Failure message={load.error.message} />
      </div>
    );
  }
  return (
    <Loaded load={load}>
      {(nearby) => (
        <div class="stack-loose">
          <Portrait nearby={nearby} isHere={query.has("here")} />
          <Picks nearby={nearby} seed={Number(query.get("seed")) || 1} />
          <Latest place={nearby.place} />
        </div>
      )}
    </Loaded>
  );
}

function Portrait({ nearby: { place, usual, alternatives }, isHere }: { nearby: Nearby; isHere: boolean }) {
  // The title goes into the browser's history, so it must not name the reader's own town.
  useTitle(isHere ? "Around you" : place.name);
  const within = parentsOf(place);
  return (
    <header class="stack-tight" aria-live="polite">
      {within && <p class="kicker">{within}</p>}
      <h1>{place.name}</h1>
      {usual && usual.topics.length > 0 && (
        <p class="usual">
          The {counted(usual.stories, "story")} from in and around {usual.area} are often about{" "}
          <i>{formatList(usual.topics)}</i>.
        </p>
      )}
      {alternatives.length > 0 && (
        <details>
          <summary>Did you mean another {place.name}?</summary>
          <ul class="small namesakes">
            {alternatives.map(({ id, label }) => (
              <li key={id}>
                <a href={placeAddress(id)}>{label}</a>
              </li>
            ))}
          </ul>
        </details>
      )}
    </header>
  );
}

function Picks({ nearby: { strategy, items, note }, seed }: { nearby: Nearby; seed: number }) {
  const { title, isRandom } = STRATEGIES[strategy];
  const redraw = isRandom && (
    <button type="button" class="quiet" onClick={() => amend({ seed: seed + 1 })}>
      Draw again
    </button>
  );
  return (
    <Section title={title} aside={redraw}>
      <ol class="ruled numbered">
        {items.map((pick) => (
          <li key={pick.id}>
            <Teaser story={pick} why={pick.why} excerpt={pick.excerpt} />
          </li>
        ))}
      </ol>
      {note && (
        <Notice>
          <Message text={note} />
        </Notice>
      )}
      <Select
        label="Pick another way"
        options={OPTIONS}
        value={strategy}
        onChange={(chosen) => amend({ strategy: chosen }, { replace: true })}
      />
    </Section>
  );
}

function Latest({ place }: { place: Place }) {
  const { data } = useLoad(getStoriesAt(place.id, 5));
  if (!data?.total) return null;
  return (
    <Section
      title={`Latest from ${data.place.name}`}
      aside={<span class="small">{counted(data.total, "story")} in all</span>}
    >
      <div class="ruled close">
        {data.items.map((story) => (
          <Teaser key={story.id} story={story} size="brief" />
        ))}
      </div>
    </Section>
  );
}

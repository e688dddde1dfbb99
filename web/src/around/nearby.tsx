import type { Nearby } from "../../../src/app/places/nearby.ts";
import { counted } from "../../../src/core/count.ts";
import type { Place } from "../../../src/core/place.ts";
import type { Coordinates } from "../../../src/core/record.ts";
import { distanceKm } from "../../../src/geo/distance.ts";
import type { StrategyName } from "../../../src/recommend/places/strategies/strategies.ts";
import { type Load, useLoad } from "../api/hooks.ts";
import { getStoriesAt, suggestPlaces } from "../api/places.ts";
import { amend } from "../shell/router.ts";
import { Select } from "../ui/form.tsx";
import { formatList } from "../ui/format.ts";
import { PageHead, Section, useTitle } from "../ui/page.tsx";
import { Failure, Loaded, Message, Notice } from "../ui/states.tsx";
import { placeAddress, Teaser } from "../ui/teaser.tsx";
import { parentsOf } from "./wording.ts";

const STRATEGIES: Record<StrategyName, { title: string; isRandom?: true }> = {
  offbeat: { title: "Worth a look around here" },
  "unusual-nearby": { title: "Unusual and close by" },
  unusual: { title: "Unusual for the area", isRandom: true },
  nearest: { title: "The nearest" },
  event: { title: "Events close by" },
  hierarchy: { title: "About the wider region", isRandom: true },
};

const OPTIONS = Object.entries(STRATEGIES).map(([name, { title }]): [string, string] => [name, title]);

/** A point this near a town's centre is in the town, however small that is. */
const IN_TOWN_KM = 3;

export function NearbyPicks({
  load,
  query,
  point,
}: {
  load: Load<Nearby>;
  query: URLSearchParams;
  point?: Coordinates;
}) {
  if (load.error && !load.error.isTemporary) {
    return <NotFound message={load.error.message} name={load.error.status === 404 ? query.get("place") : null} />;
  }
  return (
    <Loaded load={load}>
      {(nearby) => (
        <div class="stack-loose">
          <Portrait nearby={nearby} point={point} isHere={query.has("here")} />
          <Picks nearby={nearby} seed={Number(query.get("seed")) || 1} />
        </div>
      )}
    </Loaded>
  );
}

function NotFound({ message, name }: { message: string; name: string | null }) {
  const { data: spellings = [], loading } = useLoad(name ? suggestPlaces(name) : null);
  return (
    <div class="stack">
      <PageHead title="Not on the map" />
      {!loading && (
        <Failure message={spellings.length > 0 ? `There is no place “${name}”. Did you mean one of these?` : message} />
      )}
      {!loading && spellings.length > 0 && <PlaceLinks places={spellings} />}
    </div>
  );
}

function PlaceLinks({ places }: { places: Place[] }) {
  return (
    <ul class="small namesakes">
      {places.map(({ id, label }) => (
        <li key={id}>
          <a href={placeAddress(id)}>{label}</a>
        </li>
      ))}
    </ul>
  );
}

function Portrait({ nearby, point, isHere }: { nearby: Nearby; point?: Coordinates; isHere: boolean }) {
  const { place, usual, alternatives } = nearby;
  // A point in the countryside goes by the nearest town, which may be far off.
  const km = point && place.kind === "city" ? Math.round(distanceKm(point, place)) : 0;
  const name = km > Math.max(place.radiusKm, IN_TOWN_KM) ? `${km} km from ${place.name}` : place.name;
  // The title goes into the browser's history, so it must not name the reader's own town.
  useTitle(isHere ? "Around you" : name);
  const within = parentsOf(place);
  return (
    <header class="stack-tight" aria-live="polite">
      {within && <p class="kicker">{within}</p>}
      <h1>{name}</h1>
      {usual && usual.topics.length > 0 && (
        <p class="usual">
          The {counted(usual.stories, "story")} from in and around {usual.area} are often about{" "}
          <i>{formatList(usual.topics)}</i>.
        </p>
      )}
      {alternatives.length > 0 && (
        <details>
          <summary>Did you mean another {place.name}?</summary>
          <PlaceLinks places={alternatives} />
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

export function Latest({ place }: { place: Place }) {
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

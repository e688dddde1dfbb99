import "./around.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Where } from "../../../src/app/places/resolve.ts";
import { useAction, useLoad } from "../api/hooks.ts";
import { getMap, getNearby, suggestPlaces } from "../api/places.ts";
import { amend, navigate } from "../shell/router.ts";
import { Combobox } from "../ui/combobox.tsx";
import { Icon } from "../ui/icon.tsx";
import { EmptyPage } from "../ui/page.tsx";
import { Failure, Loaded } from "../ui/states.tsx";
import { storyAddress } from "../ui/teaser.tsx";
import { StoryMapView } from "./map/map.tsx";
import type { Focus } from "./map/scene.ts";
import { Latest, NearbyPicks } from "./nearby.tsx";
import { knownPosition, locate, roughly } from "./position.ts";
import { Welcome } from "./welcome.tsx";

function choose(where: Where): void {
  const place = typeof where === "string" ? where : Object.values(roughly(where)).join();
  amend({ place, here: null, seed: null });
  // The answer is at the top of the page.
  scrollTo(0, 0);
}

/** A place by name or id, a point on the map, or the reader's own position, whose coordinates stay out of the address. */
function whereOf(query: URLSearchParams): Where | undefined {
  if (query.has("here")) return knownPosition();
  const place = query.get("place") || undefined;
  const [, lat, lon] = place?.match(/^(-?[\d.]+),(-?[\d.]+)$/) ?? [];
  return lat ? { lat: Number(lat), lon: Number(lon) } : place;
}

export function Around({ query }: { query: URLSearchParams }) {
  const where = whereOf(query);
  const map = useLoad(getMap());
  const nearby = useLoad(where ? getNearby(where, { strategy: query.get("strategy"), seed: query.get("seed") }) : null);
  const focus = useMemo((): Focus | undefined => {
    if (!nearby.data) return undefined;
    const { place, items: picks, usual } = nearby.data;
    return typeof where === "object"
      ? { point: where, radiusKm: 0, picks, usual }
      : { point: place, radiusKm: place.radiusKm, picks, usual };
  }, [nearby.data]);

  if (map.data?.totalPlaces === 0) return <NoPlaces />;
  return (
    <div class="around">
      <PlaceSearch place={query.get("place")} />
      <div class={where ? "place-column" : "place-column welcome-column"}>
        {where ? <NearbyPicks load={nearby} query={query} point={focus?.point} /> : <Welcome map={map.data} />}
      </div>
      <div class="map-column">
        <Loaded load={map}>
          {(whole) => (
            <StoryMapView whole={whole} focus={focus} onChoose={choose} onOpen={(id) => navigate(storyAddress(id))} />
          )}
        </Loaded>
      </div>
      {nearby.data && <Latest place={nearby.data.place} />}
    </div>
  );
}

function PlaceSearch({ place }: { place: string | null }) {
  // The box starts afresh when the place is chosen in some other way, so that it never names the wrong one.
  const searched = useRef(place);
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (place !== searched.current) setRound(round + 1);
    searched.current = place;
  }, [place]);
  function search(name: string) {
    searched.current = name;
    choose(name);
  }
  const finding = useAction<void, void>(() => locate().then(() => amend({ here: 1, place: null, seed: null })));
  return (
    <form
      class="stack-tight"
      onSubmit={(event) => {
        event.preventDefault();
        const name = String(new FormData(event.currentTarget).get("place")).trim();
        if (name) search(name);
      }}
    >
      <div class="row">
        <Combobox
          key={round}
          label="Where are you?"
          name="place"
          placeholder="A town, region or country"
          suggest={suggestPlaces}
          onChoose={({ id }) => search(id)}
        />
        <button type="submit" class="primary">
          Go
        </button>
      </div>
      <p class="small locate">
        <button type="button" class="quiet" aria-disabled={finding.busy} onClick={() => finding.run()}>
          <Icon name="locate" /> {finding.busy ? "Finding you…" : "Use my position"}
        </button>
        Rounded to a kilometre, never stored.
      </p>
      <Failure message={finding.error} />
    </form>
  );
}

function NoPlaces() {
  return (
    <EmptyPage title="No places yet">
      <p>None of these stories is about a place that Byway knows, so there is nothing to put on the map.</p>
      <p class="small">
        Give stories a <code>lat</code> and <code>lon</code>, or teach Byway your local names with{" "}
        <code>byway gazetteer add</code>.
      </p>
    </EmptyPage>
  );
}

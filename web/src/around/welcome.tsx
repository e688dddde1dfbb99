import type { StoryMap } from "../../../src/app/places/map.ts";
import { counted } from "../../../src/core/count.ts";
import { PageHead, Section } from "../ui/page.tsx";
import { placeAddress } from "../ui/teaser.tsx";

const AREAS_SHOWN = 6;

/** Before a place is chosen. */
export function Welcome({ map }: { map?: StoryMap }) {
  const areas = map?.clusters.filter(({ topics }) => topics.length > 0).slice(0, AREAS_SHOWN) ?? [];
  return (
    <div class="stack-loose">
      <PageHead title="What is unusual around here?">
        Every place has its usual news. Choose one, and Byway finds the stories that break the pattern.
      </PageHead>
      {areas.length > 0 && (
        <Section title="The usual, elsewhere">
          <ul class="ruled close areas">
            {areas.map(({ place, stories, topics }) => (
              <li key={place.id}>
                <a href={placeAddress(place.id)}>{place.name}</a>
                <span class="small">{counted(stories, "story")}</span>
                <i>{topics.slice(0, 5).join(", ")}</i>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}

import type { Place } from "../../../src/core/place.ts";
import type { PublicStory } from "../../../src/http/types.ts";
import { useLoad } from "../api/hooks.ts";
import { getNearby } from "../api/places.ts";
import { Section } from "../ui/page.tsx";
import { placeAddress, Teaser } from "../ui/teaser.tsx";

const SHOWN = 3;

/** Links from a story to the place that it is about. */
export function Setting({ story, place }: { story: PublicStory; place: Place }) {
  const nearby = useLoad(getNearby(place.id, { limit: SHOWN + 1 }));
  const others = nearby.data?.items.filter(({ id }) => id !== story.id).slice(0, SHOWN) ?? [];
  if (others.length === 0) return null;
  return (
    <Section
      title={`Meanwhile, around ${place.name}`}
      aside={
        <a class="more" href={placeAddress(place.id)}>
          On the map
        </a>
      }
    >
      <div class="ruled close">
        {others.map((pick) => (
          <Teaser key={pick.id} story={pick} size="brief" why={pick.why} />
        ))}
      </div>
    </Section>
  );
}

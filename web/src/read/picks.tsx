import { useLayoutEffect } from "preact/hooks";
import type { PublicStory } from "../../../src/http/types.ts";
import { useLoad } from "../api/hooks.ts";
import { getRelated } from "../api/reading.ts";
import { amend } from "../shell/router.ts";
import { recall, remember } from "../shell/tab-memory.ts";
import { Loaded, Notice } from "../ui/states.tsx";
import { Teaser } from "../ui/teaser.tsx";

const STOPS = ["More of the same", "Close by", "A new angle", "Further afield", "As far as it goes"];
const LAST = STOPS.length - 1;
const MIDDLE = 0.5;

export function Picks({ story, query }: { story: PublicStory; query: URLSearchParams }) {
  const surprise = useSurprise(query);
  const picks = useLoad(getRelated(story.id, { surprise }));
  return (
    <>
      {!story.sensitive && <Dial surprise={surprise} onTurn={(to) => amend({ surprise: to }, { replace: true })} />}
      <Loaded load={picks}>
        {({ items, note }) => (
          <div class="stack">
            <div class="ruled picks">
              {items.map((pick) => (
                <Teaser key={pick.id} story={pick} why={pick.why} excerpt={pick.excerpt} />
              ))}
            </div>
            {note && <Notice>{note}</Notice>}
          </div>
        )}
      </Loaded>
    </>
  );
}

/**
 * The surprise dial's value: from the address, or else its last setting. It is written to the address so that it can be
 * shared.
 */
function useSurprise(query: URLSearchParams): number {
  const asked = Number.parseFloat(query.get("surprise") ?? "");
  const surprise = asked >= 0 && asked <= 1 ? asked : (recall("surprise") ?? MIDDLE);
  useLayoutEffect(() => {
    remember("surprise", surprise);
    if (surprise !== asked && surprise !== MIDDLE) amend({ surprise }, { replace: true });
  }, [surprise]);
  return surprise;
}

function Dial({ surprise, onTurn }: { surprise: number; onTurn(surprise: number): void }) {
  const stop = Math.round(surprise * LAST);
  return (
    <div class="dial">
      <span aria-hidden="true">Similar</span>
      <input
        type="range"
        aria-label="From similar to surprising"
        aria-valuetext={STOPS[stop]}
        max={LAST}
        value={stop}
        onInput={({ currentTarget }) => onTurn(currentTarget.valueAsNumber / LAST)}
      />
      <span aria-hidden="true">Surprising</span>
    </div>
  );
}

import { BOX_ATTRIBUTES, Box, type Content, warn } from "./box.ts";
import { tag } from "./render.ts";
import type { Answer, Invitation, Query, Source } from "./source.ts";

const PARAMETERS = ["place", "lat", "lon", "max-distance", "seed"];

export class NearbyBox extends Box {
  static readonly observedAttributes = [...BOX_ATTRIBUTES, ...PARAMETERS, "strategy"];
  protected readonly kind = "nearby";
  protected readonly chooser = "strategy";

  protected headingOver({ heading }: Answer | Invitation): string | undefined {
    return this.getAttribute("heading") ?? heading;
  }

  protected async content(source: Source): Promise<Content | null> {
    const { place, lat } = this.query(PARAMETERS);
    if (place || lat) return this.#picksAt(source, {});
    const words = await source.invitation({ ...this.query([]), language: document.documentElement.lang });
    return words && { heading: this.headingOver(words), body: this.#invitation(source, words) };
  }

  #picksAt(source: Source, position: Query): Promise<Content | null> {
    return this.picks(source, (arm) => source.nearby({ ...this.query(PARAMETERS), ...position, ...arm }));
  }

  /** The browser is asked for the position only when the reader asks for stories. */
  #invitation(source: Source, words: Invitation): HTMLElement {
    const button = tag("button", "button", this.getAttribute("button") ?? words.button);
    const status = Object.assign(tag("p", "status"), { role: "status" });
    const invitation = tag("div", "invitation", button, status);
    button.addEventListener("click", async () => {
      const position = await roughPosition();
      const list = position && (await this.#picksAt(source, position).catch(warn))?.body;
      if (list) {
        invitation.replaceWith(list);
        list.querySelector("a")?.focus();
      } else if (position) status.textContent = this.getAttribute("no-stories") ?? words.noStories;
      else status.textContent = this.getAttribute("no-position") ?? words.noPosition;
    });
    return invitation;
  }
}

/** Rounded to about a kilometre before it leaves the page. */
function roughPosition(): Promise<Query | null> {
  return new Promise((resolve) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve({ lat: coords.latitude.toFixed(2), lon: coords.longitude.toFixed(2) }),
      () => resolve(null),
      { timeout: 20_000, maximumAge: 600_000 },
    ),
  );
}

import "./teaser.css";
import type { ComponentChildren } from "preact";
import type { Story } from "../../../src/core/story.ts";
import { address } from "../shell/router.ts";
import { formatDay } from "./format.ts";
import { Icon } from "./icon.tsx";

export const SAMPLE_SOURCE = "Byway sample (invented)";

export const storyAddress = (id: string) => address(`/story/${encodeURIComponent(id)}`);

export const placeAddress = (place: string) => address("/around", { place });

export const topicAddress = (topic: number) => address("/explore", { topic });

export const headlineOf = ({ title }: { title: string }) => title || "Untitled";

/** Stories are in their own language and direction, whatever the page's. */
export const writtenIn = ({ language }: Story) => ({ lang: language ?? undefined, dir: "auto" as const });

/** Wire headlines come in capitals, which need a smaller size and more air. */
export const capitalsIn = ({ title }: Story) =>
  /\p{Lu}/u.test(title) && !/\p{Ll}/u.test(title) ? "capitals" : undefined;

interface Props {
  story: Story;
  size?: "lead" | "brief";
  kicker?: ComponentChildren;
  headline?: ComponentChildren;
  excerpt?: ComponentChildren;
  /** Why it was picked. */
  why?: string;
  /** Further facts for the line with its source and date. */
  children?: ComponentChildren;
}

export function Teaser({ story, size, kicker, headline = headlineOf(story), excerpt, why, children }: Props) {
  return (
    <article class="teaser" data-size={size}>
      {kicker && <p class="kicker">{kicker}</p>}
      <h3 {...writtenIn(story)}>
        <a href={storyAddress(story.id)} class={capitalsIn(story)}>
          {headline}
        </a>
      </h3>
      {why && (
        <p class="why">
          <Icon name="turn" />
          {why}
        </p>
      )}
      {excerpt && (
        <p class="excerpt" {...writtenIn(story)}>
          {excerpt}
        </p>
      )}
      <Byline story={story}>{children}</Byline>
    </article>
  );
}

export function Byline({ story, children }: Pick<Props, "story" | "children">) {
  return (
    <p class="small dotted">
      <span>{story.source === SAMPLE_SOURCE ? <b class="invented">Invented story</b> : story.source}</span>
      {story.published && <time dateTime={story.published}>{formatDay(story.published)}</time>}
      {children}
    </p>
  );
}

export function Paragraphs({ text }: { text: string }) {
  // A blank line parts paragraphs where there is one, since wire copy breaks its lines within them.
  const paragraphs = text.split(/\n\s*\n/.test(text) ? /\n\s*\n/ : /\n/);
  return (
    <>
      {paragraphs.map((paragraph, at) => (
        <p key={at}>{paragraph}</p>
      ))}
    </>
  );
}

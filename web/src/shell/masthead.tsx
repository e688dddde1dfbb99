import type { CorpusStatus } from "../../../src/app/explore/status.ts";
import { counted } from "../../../src/core/count.ts";
import { Icon } from "../ui/icon.tsx";
import { SAMPLE_SOURCE } from "../ui/teaser.tsx";
import { address, navigate } from "./router.ts";

const SECTIONS = [
  { name: "Read", href: "/", paths: /^\/($|story\/)/ },
  { name: "Around you", href: "/around", paths: /^\/around/ },
  { name: "Explore", href: "/explore", paths: /^\/explore/ },
  { name: "Newsroom", href: "/newsroom", paths: /^\/newsroom/ },
];

export function Masthead({ url, status }: { url: URL; status?: CorpusStatus }) {
  const words = url.searchParams.get("q") ?? "";
  return (
    <header class="masthead">
      <a class="skip button primary" href="#main">
        Skip to the page
      </a>
      <p class="motto">
        <i>The stories you were not looking for</i>
        <span class="small">
          {status && status.stories > 0 ? `${counted(status.stories, "story")} in the archive` : "\u00a0"}
        </span>
      </p>
      <a class="nameplate" href={address("/")}>
        Byway
      </a>
      <SearchBox words={words} />
      <nav aria-label="Sections">
        {SECTIONS.map(({ name, href, paths }) => (
          <a key={href} href={address(href)} aria-current={paths.test(url.pathname) ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      {status?.sources.some(({ name }) => name === SAMPLE_SOURCE) && <SampleNote />}
    </header>
  );
}

export function SampleNote() {
  return (
    <p class="sample-note small">
      <b>The sample's stories are invented.</b> The places are real; the people and events are not.
    </p>
  );
}

function SearchBox({ words }: { words: string }) {
  return (
    <search>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          navigate(address("/", { q: String(new FormData(event.currentTarget).get("q")).trim() }));
        }}
      >
        <input
          type="search"
          name="q"
          aria-label="Search the stories"
          placeholder="Search"
          key={words}
          defaultValue={words}
        />
        <button type="submit" aria-label="Search">
          <Icon name="search" />
        </button>
      </form>
    </search>
  );
}

export function Colophon() {
  return (
    <footer class="colophon small">
      <p>Byway keeps no profile of you, and asks nothing of any other site.</p>
      <p class="dotted">
        <span>
          <a href={address("/feeds/unexpected.atom")}>Feed of unexpected stories</a>
        </span>
        <span>
          <a href={address("/docs")}>API</a>
        </span>
      </p>
    </footer>
  );
}

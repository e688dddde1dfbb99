import { belongsTo, type Site } from "../../core/site.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { digest } from "../../identity/digest.ts";
import { whyHidden } from "../../recommend/eligibility.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { remembered } from "../runtime/remember.ts";
import type { Workspace } from "../runtime/workspace.ts";

/** What a CMS that keeps its posts' picks needs to know, to tell when they are out of date. */
export interface SiteStatus {
  /** How many of the site's stories are public. */
  stories: number;
  trained: boolean;
  /** It changes with every training and every change of the editors' rules. */
  edition: string;
  /** The own ids of the site's stories that an editor has withdrawn or blocked. */
  withheld: string[];
}

export async function siteStatus(workspace: Workspace, site: Site): Promise<SiteStatus> {
  const snapshot = await workspace.snapshot();
  return remembered(snapshot, ["site status", site], () => {
    const { catalog, policy } = snapshot;
    const stories = storiesOf(snapshot, site);
    const isWithheld = ({ id, state }: StoryMetadata) => state === "withdrawn" || policy.on("block", id) !== undefined;
    return {
      stories: stories.filter((story) => !whyHidden(story, snapshot)).length,
      trained: Boolean(catalog.model),
      edition: digest(String(catalog.model?.revision), JSON.stringify(policy.rules)),
      withheld: ownIds(stories.filter(isWithheld), site),
    };
  });
}

/** The own ids of the stories that the site has published, as far as Byway knows. */
export async function publishedIds(workspace: Workspace, site: Site): Promise<string[]> {
  const stories = storiesOf(await workspace.snapshot(), site);
  return ownIds(
    stories.filter(({ state }) => state === "published"),
    site,
  );
}

function storiesOf({ catalog }: Snapshot, site: Site): StoryMetadata[] {
  return [...catalog.metadata.values()].filter((story) => belongsTo(story, site));
}

/** A story that another source leads goes by that source's id, which means nothing to the site. */
function ownIds(stories: StoryMetadata[], site: Site): string[] {
  return stories.flatMap(({ source, externalId }) => (source === site.source && externalId) || []);
}

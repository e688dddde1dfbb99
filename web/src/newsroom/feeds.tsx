import { useEffect } from "preact/hooks";
import type { Feed, FeedHealth } from "../../../src/app/feeds/feeds.ts";
import type { FeedPoll, PollReport } from "../../../src/app/feeds/poll.ts";
import type { Subscribed } from "../../../src/app/feeds/subscribe.ts";
import { counted } from "../../../src/core/count.ts";
import { useAction, useLoad } from "../api/hooks.ts";
import { addFeed, getFeeds, pollFeeds, removeFeed, setFullText } from "../api/newsroom.ts";
import { useCorpus } from "../shell/corpus.tsx";
import { address } from "../shell/router.ts";
import { type Answers, Check, Field, Form } from "../ui/form.tsx";
import { formatMoment } from "../ui/format.ts";
import { PageHead, Section } from "../ui/page.tsx";
import { Failure, Loaded, Message, Notice } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { Opml } from "./opml.tsx";

const RELOAD_MS = 3000;

const HEALTH: Record<FeedHealth, string> = {
  new: "Not polled yet",
  ok: "Healthy",
  quiet: "Quiet for 90 days",
  incomplete: "Incomplete",
  failing: "Failing",
  gone: "Gone",
};

export function Feeds() {
  const { refresh } = useCorpus();
  const feeds = useLoad(getFeeds());
  function reload() {
    feeds.reload();
    refresh();
  }
  const poll = useAction((which: { feed?: string; force?: boolean }) => pollFeeds(which).finally(reload));
  const remove = useAction((id: string) => removeFeed(id).finally(reload));
  const toggle = useAction(({ id, fullText }: Feed) => setFullText(id, !fullText).finally(reload));
  function pollNew({ feeds: followed }: Subscribed) {
    reload();
    poll.run(followed.length === 1 ? { feed: followed[0].id } : {});
  }
  const add = useAction(async (answers: Answers) => {
    // An empty box leaves a feed that is followed already as it is.
    const fullText = answers.checked("fullText") || undefined;
    const subscribed = await addFeed({ url: answers.text("url"), source: answers.text("source"), fullText });
    pollNew(subscribed);
    return subscribed;
  });
  // The server may be polling a new feed by itself.
  useEffect(() => {
    if (!feeds.data?.some(({ health }) => health === "new")) return;
    const timer = setTimeout(feeds.reload, RELOAD_MS);
    return () => clearTimeout(timer);
  }, [feeds.data]);
  const pollAll = Boolean(feeds.data?.length) && (
    <button type="button" class="quiet" aria-disabled={poll.busy} onClick={() => poll.run({ force: true })}>
      {poll.busy ? "Polling…" : "Poll them now"}
    </button>
  );
  return (
    <>
      <PageHead kicker="Newsroom" title="Feeds">
        Byway polls these by itself and takes in their new stories.
      </PageHead>
      <Form action={add} submit="Follow">
        <div class="fields">
          <Field label="Address" name="url" required inputMode="url" hint="Of a feed, a site or an OPML list." />
          <Field label="Source" name="source" hint="By default, the site's name." />
        </div>
        <Check label="Fetch the whole article where the feed has only a teaser" name="fullText" />
        {add.result && (
          <Notice>
            {describeFollowing(add.result)} {add.result.warnings.join(" ")}
          </Notice>
        )}
      </Form>
      <Section title="Followed" aside={pollAll}>
        <Failure message={poll.error ?? remove.error ?? toggle.error} />
        {poll.result && <Notice>{describePoll(poll.result)}</Notice>}
        <Loaded load={feeds}>
          {(rows) => (
            <Table
              label="Feeds"
              rows={rows}
              empty="No feed is followed yet."
              columns={[
                { title: "Feed", cell: (feed) => <Name feed={feed} onToggle={() => toggle.run(feed)} /> },
                { title: "Health", cell: (feed) => <Health feed={feed} /> },
                {
                  title: "Last polled",
                  cell: ({ lastPoll }) => (lastPoll ? formatMoment(lastPoll) : "Never"),
                  end: true,
                },
                {
                  title: "Actions",
                  end: true,
                  cell: ({ id, title, url }) => (
                    <span class="actions">
                      <button
                        type="button"
                        class="quiet"
                        aria-label={`Poll ${title ?? url}`}
                        onClick={() => poll.run({ feed: id })}
                      >
                        Poll
                      </button>
                      <button
                        type="button"
                        class="quiet"
                        aria-label={`Unfollow ${title ?? url}`}
                        onClick={() => remove.run(id)}
                      >
                        Unfollow
                      </button>
                    </span>
                  ),
                },
              ]}
            />
          )}
        </Loaded>
      </Section>
      <Opml onAdded={pollNew} />
    </>
  );
}

function describeFollowing({ added, existing }: Subscribed): string {
  if (added + existing === 1) return added ? "Now following it." : "It was followed already.";
  return `Now following ${counted(added, "more feed")}.`;
}

function describePoll({ feeds, added, updated }: PollReport): string {
  const isRead = ({ outcome }: FeedPoll) => outcome === "fetched" || outcome === "not-modified";
  const say = (test: (feed: FeedPoll) => unknown, words: string) => {
    const count = feeds.filter(test).length;
    return count > 0 ? `${counted(count, "feed")} ${words}` : "";
  };
  return [
    say(isRead, `polled: ${counted(added, "story")} added and ${updated} updated.`),
    say((feed) => isRead(feed) && (feed.error || feed.gap), "may have stories missing."),
    say(({ outcome }) => outcome === "failed", "failed."),
    say(({ outcome }) => outcome === "waiting", "not polled: waiting out a pause, or being polled already."),
  ]
    .filter(Boolean)
    .join(" ");
}

function Name({ feed: { title, url, fullText }, onToggle }: { feed: Feed; onToggle(): void }) {
  return (
    <>
      <b>{title}</b>
      <p class="small address">{url}</p>
      <Check
        label="Fetch whole articles"
        aria-label={`Fetch whole articles of ${title ?? url}`}
        checked={fullText}
        onChange={onToggle}
      />
    </>
  );
}

function Health({ feed: { health, error, failures, gap } }: { feed: Feed }) {
  return (
    <>
      <span class={error ? "trouble" : undefined}>
        {HEALTH[health]}
        {failures > 1 && `, ${failures} times running`}
      </span>
      {error && (
        <p class="small address">
          <Message text={error} />
        </p>
      )}
      {gap && (
        <p class="small trouble">
          Stories from between {formatMoment(gap.since)} and {formatMoment(gap.until)} may have been missed.{" "}
          <a href={address("/newsroom/import")}>Import the site's address</a> to get them.
        </p>
      )}
    </>
  );
}

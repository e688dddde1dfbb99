import { existsSync } from "node:fs";
import type { Feed } from "../../app/feeds/feeds.ts";
import { describeGap } from "../../app/feeds/gap.ts";
import type { PollOptions, PollReport } from "../../app/feeds/poll.ts";
import type { Subscribed, SubscribeOptions } from "../../app/feeds/subscribe.ts";
import type { Workspace } from "../../app/runtime/workspace.ts";
import { counted } from "../../core/count.ts";
import { BywayError } from "../../core/errors.ts";
import { largestFirst, tallyOf } from "../../math/tally.ts";
import type { BywayCommand } from "../command.ts";
import { toNumber } from "../parse.ts";
import { table } from "../table.ts";
import { describeImport } from "./import.ts";

const useCases = () => import("../../app/feeds/feeds.ts");

type PollFlags = PollOptions & { due?: boolean; force?: boolean };

export function addFeedCommands(program: BywayCommand): void {
  const feeds = program.command("feeds").description("subscriptions to RSS, Atom and JSON feeds");

  feeds
    .command("add")
    .description("subscribe, or change a subscription's settings")
    .argument("<input...>", "a feed's or a site's address, an OPML file, or - for OPML on standard input")
    .option("--full-text", "fetch the page of each item that is only a teaser, where robots.txt allows")
    .option("--no-full-text", "stop fetching pages")
    .option("--include-paid", "keep stories whose page is for members, to offer by headline and teaser alone")
    .option("--cap <picks>", "the most picks that the feed's source gets in one list", toNumber)
    .option("--source <name>", "the source of its stories (default: its site)")
    .option("--folder <name>", "its folder in an OPML export")
    .option("--encoding <name>", "the encoding of an OPML file that declares none (default: UTF-8)")
    .workspaceAction(async ({ workspace, terminal }, inputs: string[], options: SubscribeOptions) => {
      const subscribed = await addAll(workspace, inputs, { ...options, ...terminal.listener });
      await terminal.print(subscribed, describeSubscribed);
      if (subscribed.added > 0) terminal.note("Next: byway feeds poll");
    });

  feeds
    .command("list", { isDefault: true })
    .description("list the feeds with their health")
    .workspaceAction(async ({ workspace, terminal }) => {
      await terminal.print(await (await useCases()).listFeeds(workspace), describeFeeds);
    });

  feeds
    .command("remove <feed>")
    .description("unsubscribe from a feed, named by id, address or title; its stories stay")
    .workspaceAction(async ({ workspace, terminal }, name: string) => {
      const feed = await (await useCases()).removeFeed(workspace, name);
      await terminal.print(feed, () => `Unsubscribed from ${nameOf(feed)}. Its stories stay.`);
    });

  feeds
    .command("export")
    .description("print the subscriptions as OPML")
    .workspaceAction(async ({ workspace, terminal }) => {
      await terminal.print({ opml: await (await useCases()).exportOpml(workspace) }, ({ opml }) => opml);
    });

  feeds
    .command("poll [feed...]")
    .description("fetch new stories from the named feeds, or from all that are not backing off")
    .option("--due", "only the feeds whose time has come, as for a cron job")
    .option("--force", "also the feeds that are backing off or gone")
    .option("--no-places", "leave finding places to the next import or training")
    .option("--defer", "leave all analysis to workers or the next training")
    .workspaceAction(async ({ workspace, terminal }, names: string[], flags: PollFlags) => {
      const report = await untilInterrupted((signal) =>
        poll(workspace, names, { ...flags, ...terminal.listener, signal }),
      );
      const failed = report.feeds.filter(({ outcome }) => outcome === "failed");
      for (const feed of failed) terminal.note(`Feed ${feed.id}: ${feed.error}`);
      await terminal.print(report, describePoll);
      if (failed.length > 0 && failed.length === report.feeds.length) {
        throw new BywayError("unavailable", "No feed could be read. See `byway feeds list`.");
      }
    });
}

async function addAll(workspace: Workspace, inputs: string[], options: SubscribeOptions): Promise<Subscribed> {
  const { addFeed, addOpml } = await import("../../app/feeds/add.ts");
  const all: Subscribed = { added: 0, existing: 0, feeds: [] };
  for (const input of inputs) {
    const isFile = input === "-" || existsSync(input) || /^[.~/]|^[^/]*\.(opml|xml)$|^[^:]*\.opml$/i.test(input);
    const { added, existing, feeds } = isFile
      ? await addOpml(workspace, input === "-" ? process.stdin : input, options)
      : await addFeed(workspace, input, options);
    all.added += added;
    all.existing += existing;
    all.feeds = all.feeds.concat(feeds);
  }
  return all;
}

async function poll(workspace: Workspace, names: string[], flags: PollFlags): Promise<PollReport> {
  if (flags.due && (flags.force || names.length > 0)) {
    throw new BywayError("usage", "--due chooses the feeds itself. Leave out --force and the names of feeds.");
  }
  const { pollAllFeeds, pollDueFeeds, pollNamedFeeds } = await import("../../app/feeds/poll.ts");
  if (names.length > 0) return pollNamedFeeds(workspace, names, flags);
  return flags.due ? pollDueFeeds(workspace, flags) : pollAllFeeds(workspace, flags);
}

/** Ctrl-C releases the feeds that this poll has claimed, so that the next poll need not wait for them. */
async function untilInterrupted<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const stop = () => controller.abort(new Error("Stopped. The stories of the feeds that were finished are stored."));
  process.once("SIGINT", stop).once("SIGTERM", stop);
  return work(controller.signal).finally(() => process.off("SIGINT", stop).off("SIGTERM", stop));
}

function nameOf({ title, url }: Pick<Feed, "title" | "url">): string {
  return title ? `${title} (${url})` : url;
}

function describeSubscribed({ added, existing, feeds }: Subscribed): string {
  if (feeds.length === 1) return `${added ? "Subscribed" : "Already subscribed"} to ${nameOf(feeds[0])}.`;
  return `Subscribed to ${counted(added, "feed")}${existing > 0 ? `, and to ${existing} already` : ""}.`;
}

function describeFeeds(feeds: Feed[]): string {
  if (feeds.length === 0) return "There are no feeds. Add one with `byway feeds add ADDRESS`.";
  const minute = (time: string | null) => time?.slice(0, 16).replace("T", " ") ?? null;
  const rows = feeds.map((feed) => [
    feed.id,
    feed.health,
    minute(feed.lastSuccess),
    minute(feed.nextPoll),
    nameOf(feed),
  ]);
  const errors = feeds.flatMap(({ id, error, failures, gap }) => [
    ...(error ? [`\n${id}${failures > 0 ? `, ${counted(failures, "failure")}` : ""}: ${error}`] : []),
    ...(gap ? [`\n${id}: ${describeGap(gap)}`] : []),
  ]);
  return `${table(["ID", "HEALTH", "LAST READ (UTC)", "NEXT POLL", "FEED"], rows)}${errors.length > 0 ? "\n" : ""}${errors.join("")}`;
}

function describePoll(report: PollReport): string {
  if (report.feeds.length === 0) return "There is no feed to poll. See `byway feeds list`.";
  const outcomes = largestFirst(tallyOf(report.feeds.map(({ outcome }) => outcome.replace("-", " "))));
  const counts = outcomes.map(([outcome, count]) => `${count} ${outcome}`).join(", ");
  return `${counted(report.feeds.length, "feed")}: ${counts}.\n${describeImport(report)}`;
}

import type { NewToken, Token, TokenOptions } from "../../../src/app/access/tokens.ts";
import type { Feed } from "../../../src/app/feeds/feeds.ts";
import type { PollReport } from "../../../src/app/feeds/poll.ts";
import type { Subscribed } from "../../../src/app/feeds/subscribe.ts";
import type { WhyNot } from "../../../src/app/related/why-not.ts";
import type { ListedRule } from "../../../src/app/rules/rules.ts";
import type { ClickedPick, ClickRate } from "../../../src/app/widget/counter.ts";
import type { ImportResult, TrainingStatus } from "../../../src/http/types.ts";
import type { MissedPage } from "../../../src/store/widget.ts";
import type { Query } from "../shell/router.ts";
import { getSession } from "./reading.ts";
import { endpoint, send } from "./request.ts";

export const signIn = (token: string) => send("POST", getSession(), { token });

export const signOut = () => send("DELETE", getSession());

export const getTokens = () => endpoint<Token[]>("/tokens");

export const createToken = (options: TokenOptions) => send("POST", endpoint<NewToken>("/tokens"), options);

export const revokeToken = (id: string) => send("DELETE", endpoint(`/tokens/${id}`));

export const importFile = (file: File, options: Query) =>
  send("POST", endpoint<ImportResult>("/imports", { ...options, name: file.name }), file);

export const importAddress = (url: string, options: Query) =>
  send("POST", endpoint<ImportResult>("/imports", { ...options, url }));

export const getTraining = () => endpoint<TrainingStatus>("/training");

export const startTraining = (options: { topics?: number; seed?: number }) => send("POST", getTraining(), options);

export const getRules = () => endpoint<ListedRule[]>("/rules");

export const addRule = (rule: object) => send("POST", endpoint<ListedRule>("/rules"), rule);

export const removeRule = (id: string) => send("DELETE", endpoint(`/rules/${encodeURIComponent(id)}`));

export const getSensitiveWords = () => endpoint<Record<string, string[]>>("/rules/sensitive-words");

export const getWhyNot = (query: Query) => endpoint<WhyNot>("/why-not", query);

export const getClickRates = (days: string) => endpoint<ClickRate[]>("/widget/clicks", { days });

export const getMostClicked = (days: string) => endpoint<ClickedPick[]>("/widget/picks", { days });

export const getMissedPages = () => endpoint<MissedPage[]>("/widget/misses");

export const getFeeds = () => endpoint<Feed[]>("/feeds");

export const addFeed = (feed: { url?: string; source?: string; fullText?: boolean }) =>
  send("POST", endpoint<Subscribed & { warnings: string[] }>("/feeds"), feed);

export const setFullText = (id: string, fullText: boolean) =>
  send("PATCH", endpoint(`/feeds/${encodeURIComponent(id)}`), { fullText });

export const removeFeed = (id: string) => send("DELETE", endpoint(`/feeds/${encodeURIComponent(id)}`));

export const pollFeeds = (which: { feed?: string; force?: boolean }) =>
  send("POST", endpoint<PollReport>("/feeds/poll"), which);

export const opmlList = () => endpoint<Subscribed & { warnings: string[] }>("/feeds/opml");

export const addOpml = (file: File) => send("POST", opmlList(), file);

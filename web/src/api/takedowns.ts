import type { HiddenStory } from "../../../src/app/takedown/hidden.ts";
import type { Withdrawal } from "../../../src/app/takedown/withdraw.ts";
import { endpoint, send } from "./request.ts";

const pathOf = (story: string) => `/stories/${encodeURIComponent(story)}`;

export const getHiddenStories = (limit: number) => endpoint<HiddenStory[]>("/hidden-stories", { limit });

export const previewWithdrawal = (story: string) =>
  send("DELETE", endpoint<Withdrawal>(pathOf(story), { dryRun: "true" }));

export const withdrawStory = (story: string, purge: boolean) =>
  send("DELETE", endpoint<Withdrawal>(pathOf(story), { purge: String(purge) }));

export const reinstateStory = (story: string) => send("POST", endpoint<Withdrawal>(`${pathOf(story)}/reinstate`));

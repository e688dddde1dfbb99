import { event } from "./event.ts";
import { hierarchy } from "./hierarchy.ts";
import { nearest } from "./nearest.ts";
import { offbeat } from "./offbeat.ts";
import { unusual } from "./unusual.ts";
import { unusualNearby } from "./unusual-nearby.ts";

export const STRATEGIES = { nearest, hierarchy, event, unusual, "unusual-nearby": unusualNearby, offbeat };

export type StrategyName = keyof typeof STRATEGIES;

export const STRATEGY_NAMES = Object.keys(STRATEGIES) as StrategyName[];

export const DEFAULT_STRATEGY: StrategyName = "offbeat";

export interface Range {
  least: number;
  most: number;
  isWhole: boolean;
}

const number = (least: number, most: number): Range => ({ least, most, isWhole: false });
const whole = (least: number, most: number): Range => ({ least, most, isWhole: true });

/**
 * What each numeric option may be. The use cases check against this table, and the HTTP schemas are made from it.
 * It holds no zod schemas, since loading zod would slow every one-off command.
 */
export const RANGES = {
  // Picks and lists.
  limit: whole(1, 100),
  "list-length": whole(1, Number.MAX_SAFE_INTEGER),
  offset: whole(0, Number.MAX_SAFE_INTEGER),
  surprise: number(0, 1),
  "min-similarity": number(0, 1),
  seed: whole(0, 2 ** 32 - 1),
  // Places. Distances are in kilometres.
  lat: number(-90, 90),
  lon: number(-180, 180),
  "max-distance": number(0, 100_000),
  "cluster-radius": number(0.1, 20_000),
  // Rules: the greatest age of a pick, and the most picks from one source.
  days: number(0.001, 1e6),
  picks: whole(1, 100),
  // Training, studies and evaluation.
  topics: whole(1, 1000),
  threads: whole(1, 256),
  sources: whole(1, 1000),
  sample: whole(1, 100_000_000),
  // The server.
  port: whole(0, 65_535),
  "server-threads": whole(0, 64),
  "rate-limit": whole(0, 1e9),
};

export function describeRange({ least, most, isWhole }: Range): string {
  return `a ${isWhole ? "whole " : ""}number from ${least} to ${most}`;
}

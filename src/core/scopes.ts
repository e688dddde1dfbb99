/** What a token may do: keep one site's stories in step, sign one Ghost site's webhooks, or read the metrics. */
export const SCOPES = ["site", "ghost", "metrics"] as const;

export type Scope = (typeof SCOPES)[number];

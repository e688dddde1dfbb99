import { cleanLine } from "./clean.ts";

export const MEMBERS_ONLY = "members-only";
export const SCHEDULED = "scheduled";

const PUBLISHED = /^(|publish(ed)?|public|live|usable)$/;
const PUBLIC = /^(|public|free|open|everyone|all)$/;
const PAID = /^(paid|paywall(ed)?|premium|members?(only)?|subscri(bers?(only)?|ption)|tiers|metered|registered)$/;

const REASONS: [RegExp, string][] = [
  [/^(draft|autodraft|pending|unpublished|review|inreview)$/, "draft"],
  [/^(future|scheduled|embargoed)$/, SCHEDULED],
  [/^(private|hidden|unlisted|internal)$/, "private"],
  [/^(password|protected|passwordprotected)$/, "password-protected"],
  [/^(trash(ed)?|deleted|withdrawn|withheld|cancell?ed|expired)$/, "withdrawn by its publisher"],
  [/^sent$/, "sent by email only"],
];

/** Why a story is not for the public, or null if it is. A value that is not known to be public hides the story. */
export function whyHidden(status = "", access = ""): string | null {
  if (!PUBLISHED.test(squeeze(status))) return reasonFor("status", status);
  if (PUBLIC.test(squeeze(access))) return null;
  return PAID.test(squeeze(access)) ? MEMBERS_ONLY : reasonFor("access", access);
}

function reasonFor(field: string, value: string): string {
  return knownReason(value) ?? `unknown ${field} "${cleanLine(value).slice(0, 30)}"`;
}

function knownReason(value: string): string | undefined {
  return REASONS.find(([pattern]) => pattern.test(squeeze(value)))?.[1];
}

function squeeze(value: string): string {
  return value
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=[a-z])[\s._-]+|\s/g, "");
}

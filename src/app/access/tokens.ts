import { hash, randomBytes } from "node:crypto";
import { checkChoice } from "../../core/check.ts";
import { BywayError } from "../../core/errors.ts";
import { SCOPES, type Scope } from "../../core/scopes.ts";
import type { Site } from "../../core/site.ts";
import { webUrl } from "../../core/url.ts";
import { findValidToken, readTokens, saveTokens, type TokenRow } from "../../store/access.ts";
import { checkName } from "../rules/rules.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { usualSource } from "./usual-source.ts";

const PREFIX = "byway_";

export interface TokenOptions {
  /** "site" by default. */
  scope?: Scope;
  /** The site's home page. Only the scope "metrics" has none. */
  site?: string;
  /** By default the source that most of the site's stored stories have, or else the site's host and path. */
  source?: string;
}

export interface Token {
  id: string;
  scope: Scope;
  site: string | null;
  source: string | null;
  created: string;
}

/** `token` is the secret itself, which is not stored and cannot be shown again. */
export type NewToken = Token & { token: string };

export async function createToken(workspace: Workspace, options: TokenOptions): Promise<NewToken> {
  const scope = checkChoice("scope", options.scope ?? "site", SCOPES);
  if (scope === "metrics" && (options.site ?? options.source) !== undefined) {
    throw new BywayError("usage", "A token for the metrics has no site or source. Leave them out.");
  }
  const site = scope === "metrics" ? null : await toSite(workspace, options);
  // It must be over 64 characters for its hash to check Ghost's signatures.
  const token = PREFIX + randomBytes(32).toString("hex");
  const row: TokenRow = {
    id: randomBytes(6).toString("hex"),
    hash: hash("sha256", token),
    scope,
    site: site?.url ?? null,
    source: site?.source ?? null,
    created: workspace.clock().toISOString(),
    revoked: null,
  };
  await workspace.store.change((db) => saveTokens(db, [row]));
  return { ...describe(row), token };
}

export async function listTokens({ store }: Workspace): Promise<Token[]> {
  return (await readTokens(store.db)).filter(({ revoked }) => !revoked).map(describe);
}

/** It stops working at once, on every server. */
export function revokeToken({ store, clock }: Workspace, id: string): Promise<Token> {
  return store.change(async (db) => {
    const row = await findValidToken(db, "id", id);
    if (!row) throw new BywayError("not-found", "No token has that id. See the ids with `byway tokens list`.");
    await saveTokens(db, [{ ...row, revoked: clock().toISOString() }]);
    return describe(row);
  });
}

/** What a secret stands for, or null if it is wrong or revoked. */
export async function recogniseToken({ store }: Workspace, secret: string): Promise<Token | null> {
  const row = secret.startsWith(PREFIX) && (await findValidToken(store.db, "hash", hash("sha256", secret)));
  return row ? describe(row) : null;
}

export function siteOf({ site, source }: Token): Site | undefined {
  return site === null || source === null ? undefined : { url: site, source };
}

async function toSite(workspace: Workspace, { site = "", source }: TokenOptions): Promise<Site> {
  const home = webUrl(site.includes("://") ? site : `https://${site.trim()}`);
  if (!home || /[?#]/.test(home)) {
    throw new BywayError("usage", "A site's token needs the address of its home page, such as https://example.org.");
  }
  const url = home.replace(/\/$/, "");
  return { url, source: checkName("source", source ?? (await usualSource(workspace, url))) };
}

function describe({ id, scope, site, source, created }: TokenRow): Token {
  return { id, scope: scope as Scope, site, source, created };
}

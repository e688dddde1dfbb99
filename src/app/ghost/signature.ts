import { createHmac, timingSafeEqual } from "node:crypto";
import type { Site } from "../../core/site.ts";
import { findValidToken } from "../../store/access.ts";
import type { Workspace } from "../runtime/workspace.ts";

const SIGNATURE = /^sha256=([\da-f]{64}), ?t=(\d{13})$/;

/** A Ghost site, known by its token. */
export interface GhostSite {
  site: Site;
  /** When Ghost signed the body, in milliseconds since 1970, or null if it did not. */
  signedAt(body: Uint8Array, signature: string): number | null;
}

export async function findGhostSite({ store }: Workspace, tokenId: string): Promise<GhostSite | null> {
  const token = await findValidToken(store.db, "id", tokenId);
  if (token?.scope !== "ghost" || token.site === null || token.source === null) return null;
  // HMAC replaces a key of over 64 bytes with its hash (RFC 2104), so the token itself is not needed.
  const key = Buffer.from(token.hash, "hex");
  return {
    site: { url: token.site, source: token.source },
    signedAt(body, signature) {
      const [, given, time] = SIGNATURE.exec(signature) ?? [];
      if (!given) return null;
      const expected = createHmac("sha256", key).update(body).update(time).digest();
      return timingSafeEqual(Buffer.from(given, "hex"), expected) ? Number(time) : null;
    },
  };
}

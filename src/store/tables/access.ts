export interface AccessTables {
  tokens: {
    id: string;
    /** The token's SHA-256, in hexadecimal. */
    hash: string;
    scope: string;
    source: string | null;
    site: string | null;
    created: string;
    /** The row stays, so that restoring an older backup cannot bring the token back. */
    revoked: string | null;
  };
  /** Who is signed in to the web app, by a hash of their cookie. */
  logins: { hash: string; ends: string };
}

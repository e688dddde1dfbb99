import type { Database, Tables } from "./tables.ts";
import { upsert } from "./upsert.ts";

export type TokenRow = Tables["tokens"];

/** Oldest first, the revoked ones too. */
export function readTokens(db: Database): Promise<TokenRow[]> {
  return db.selectFrom("tokens").selectAll().orderBy("created").orderBy("id").execute();
}

export function findValidToken(db: Database, key: "id" | "hash", value: string): Promise<TokenRow | undefined> {
  return db.selectFrom("tokens").selectAll().where(key, "=", value).where("revoked", "is", null).executeTakeFirst();
}

export function saveTokens(db: Database, tokens: TokenRow[]): Promise<void> {
  return upsert(db, "tokens", ["id"], tokens);
}

/** Also forgets the logins that have ended. */
export async function saveLogin(db: Database, login: Tables["logins"], now: Date): Promise<void> {
  await db.deleteFrom("logins").where("ends", "<=", now.toISOString()).execute();
  await db.insertInto("logins").values(login).execute();
}

export async function hasLogin(db: Database, hash: string, now: Date): Promise<boolean> {
  const login = await db.selectFrom("logins").select("ends").where("hash", "=", hash).executeTakeFirst();
  return login !== undefined && login.ends > now.toISOString();
}

export async function deleteLogin(db: Database, hash: string): Promise<void> {
  await db.deleteFrom("logins").where("hash", "=", hash).execute();
}

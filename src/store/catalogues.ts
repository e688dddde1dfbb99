import type { OwnCatalogues } from "../wording/wordings.ts";
import { readSetting, saveSetting } from "./settings.ts";
import type { Database } from "./tables.ts";

export async function readCatalogues(db: Database): Promise<OwnCatalogues> {
  return (await readSetting<OwnCatalogues>(db, "catalogues")) ?? {};
}

export function saveCatalogues(db: Database, catalogues: OwnCatalogues): Promise<void> {
  return saveSetting(db, "catalogues", catalogues);
}

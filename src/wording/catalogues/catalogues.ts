import { de } from "./de.ts";
import { type Catalogue, en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { id } from "./id.ts";

/** By language tag. */
export const CATALOGUES: Record<string, Catalogue> = { de, en, es, fr, id };

import { parallels } from "./parallels.ts";
import { tfIdf } from "./tf-idf.ts";

/** A ranker names the ones that it draws on. */
export const RETRIEVERS = { "tf-idf": tfIdf, parallels };

export type RetrieverName = keyof typeof RETRIEVERS;

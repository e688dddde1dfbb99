// The build bundles the package into this module: see scripts/build-stemmer.ts. Import it nowhere else.
import { createStemmer, type IsoCode } from "multilingual-stemmer";

const SNOWBALL_LANGUAGES =
  "ar ca cs da de el en eo es et eu fa fi fr ga hi hu hy id it lt ne nl no pl pt ro ru sr st sv ta tr yi".split(" ");

export function stemmerFor(language: string): (word: string) => string {
  const code = ["nb", "nn"].includes(language) ? "no" : language;
  return SNOWBALL_LANGUAGES.includes(code) ? createStemmer(code as IsoCode) : (word) => word;
}

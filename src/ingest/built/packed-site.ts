import { posix } from "node:path";
import { BywayError } from "../../core/errors.ts";

const OUTPUT_HOME = /(^|\/)(public|_site|dist)\/index\.html$/;
const BESIDE_HOME = /^(sitemap(-index)?\.xml|404\.html|(index|feed)\.xml)$/;

/**
 * A check for each file of an archive or plain folder, which throws once they show a built site.
 * Read one by one, a site's lists and legal pages would pass for stories, and so would the sources beside it.
 */
export function builtSiteCheck(): (name: string) => void {
  const homes = new Set<string>();
  const others = new Set<string>();
  return (name) => {
    const { dir, base } = posix.parse(name);
    if (base === "index.html") homes.add(dir);
    else if (BESIDE_HOME.test(base)) others.add(dir);
    if (!OUTPUT_HOME.test(name) && !(homes.has(dir) && others.has(dir))) return;
    throw new BywayError(
      "usage",
      `It holds a built site${dir && ` in ${dir}`}. Import that folder by itself, unpacked, or else the site's address.`,
    );
  };
}

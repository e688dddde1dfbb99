// Only a generator knows which of its sources it publishes, and at which addresses. So Byway reads what it built.

import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { BywayError } from "../../core/errors.ts";

interface Generator {
  name: string;
  /** It must leave no page of an earlier build, which may since have become a draft. */
  build: string;
  output: string;
  /** A file or folder that only this generator's sites have. */
  mark?: RegExp;
  /** A file that other programs have too, and what it says if it is this generator's. */
  settings?: [file: RegExp, content: RegExp];
}

const HUGO: Generator = {
  name: "Hugo",
  build: "rm -rf public && hugo",
  output: "public",
  mark: /^(hugo\.(toml|ya?ml|json)|\.hugo_build\.lock)$/,
};

/** The first match wins. */
const GENERATORS: Generator[] = [
  HUGO,
  { name: "Zola", build: "zola build", output: "public", settings: [/^(config|zola)\.toml$/, /^base_url *=/m] },
  { name: "Hexo", build: "npx hexo generate", output: "public", settings: [/^package\.json$/, /"hexo":/] },
  {
    name: "Eleventy",
    build: "rm -rf _site && npx @11ty/eleventy",
    output: "_site",
    mark: /^(\.eleventy\.js|eleventy\.config\.[cm]?[jt]s|\.eleventyignore)$/,
    // It needs no settings, and then shows only in a script of the package.
    settings: [/^package\.json$/, /: *"[^"\n]*\beleventy\b/],
  },
  { name: "Astro", build: "npx astro build", output: "dist", mark: /^astro\.config\.[cm]?[jt]s$/ },
  { name: "Gatsby", build: "npx gatsby build", output: "public", mark: /^gatsby-config\.[cm]?[jt]s$/ },
  { name: "Docusaurus", build: "npx docusaurus build", output: "build", mark: /^docusaurus\.config\.[cm]?[jt]s$/ },
  { name: "Pelican", build: "pelican -s publishconf.py", output: "output", mark: /^pelicanconf\.py$/ },
  { name: "MkDocs", build: "mkdocs build", output: "site", mark: /^mkdocs\.ya?ml$/ },
  { name: "Jekyll", build: "jekyll build", output: "_site", mark: /^(_config\.(ya?ml|toml)|_posts)$/ },
];

export interface SiteSource {
  root: string;
  generator: Generator;
}

/** The site whose source folder is this absolute path, or holds it. */
export async function findSiteSource(path: string): Promise<SiteSource | undefined> {
  for (let root = path; root !== dirname(root); root = dirname(root)) {
    const generator = await generatorAt(root);
    if (generator) return { root, generator };
  }
  return undefined;
}

/** For the files of an archive, which are seen one by one and only by name. */
export function refuseSourceFile(name: string): void {
  const steps = name.split("/");
  if (steps.includes("node_modules")) return;
  const [, root] = /^(|.*\/)(archetypes\/default\.md$|(config|layouts)\/_default\/)/.exec(name) ?? [];
  if (root !== undefined) throw buildFirst({ root: root.replace(/\/?(themes\/.*)?$/, "") || ".", generator: HUGO });
  for (const [index, step] of steps.entries()) {
    const generator = GENERATORS.find(({ mark }) => mark?.test(step));
    if (generator) throw buildFirst({ root: posix.join(...steps.slice(0, index)), generator });
  }
}

export function buildFirst({ root, generator: { name, build, output } }: SiteSource): BywayError {
  return new BywayError(
    "usage",
    `${root === "." ? "This" : root} is the source of a site, and only ${name} knows which pages are public and at which addresses. ` +
      `In that folder, run \`${build}\` and then \`byway import ${output} --sync\`.`,
  );
}

/** The first site whose source folder is below `top` and holds one of `folders`. */
export async function findSiteSourceBelow(top: string, folders: Iterable<string>): Promise<SiteSource | undefined> {
  const seen = new Set([top]);
  for (const folder of folders) {
    for (let root = folder; !seen.has(root); root = dirname(root)) {
      seen.add(root);
      const generator = await generatorAt(root);
      if (generator) return { root, generator };
    }
  }
  return undefined;
}

async function generatorAt(root: string): Promise<Generator | undefined> {
  const names: string[] = await readdir(root).catch(() => []);
  const says = async (file: RegExp, content: RegExp) => {
    const name = names.find((one) => file.test(one));
    return name !== undefined && content.test(await readFile(join(root, name), "utf8").catch(() => ""));
  };
  for (const generator of GENERATORS) {
    const { mark, settings } = generator;
    if (names.some((name) => mark?.test(name)) || (settings && (await says(...settings)))) return generator;
  }
  // Hugo also takes its settings from a file or folder named "config", as many programs do.
  if (!names.includes("content") || !names.some((name) => /^config(\.(toml|ya?ml|json))?$/.test(name)))
    return undefined;
  const hasHugoFolder = ["layouts", "themes", "archetypes", "config/_default"].some((name) =>
    existsSync(join(root, name)),
  );
  return hasHugoFolder || (await says(/^config\./, /\bbaseurl\b/i)) ? HUGO : undefined;
}

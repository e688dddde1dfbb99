import { hash } from "node:crypto";
import { html, raw } from "hono/html";
import type { z } from "zod";
import { groupBy } from "../../math/tally.ts";
import type { Endpoint } from "../api.ts";
import { needsToken } from "../gate.ts";
import { fieldsOf, shapeOf, toSchema } from "./shape.ts";

const STYLE = `
:root { color-scheme: light dark; --ink: #1c1a17; --paper: #fbf9f4; --soft: #5d574d; --rule: #d9d3c5; --accent: #9a2f1b }
@media (prefers-color-scheme: dark) {
  :root { --ink: #ece7dc; --paper: #171614; --soft: #aaa395; --rule: #3a372f; --accent: #f0967e }
}
body { max-width: 50rem; margin: auto; padding: 1.5rem 1rem 4rem; font: 1rem/1.5 system-ui, sans-serif;
  color: var(--ink); background: var(--paper); overflow-wrap: anywhere }
h1, h2 { font-family: Georgia, serif }
h1 { font-size: 2.5rem; margin: 0 }
h2 { margin: 3rem 0 0; border-bottom: 2px solid }
h3 { margin: 0; font: 600 1rem ui-monospace, monospace }
a, b, summary { color: var(--accent) }
nav a { display: inline-block; margin: 0.25rem 1rem 0.25rem 0 }
article { padding: 1rem 0; border-bottom: 1px solid var(--rule) }
article p, dl { margin: 0.4rem 0 }
dt { margin-top: 0.4rem }
dd { margin-left: 1.5rem }
dd, small { color: var(--soft) }
summary { cursor: pointer; padding: 0.2rem 0 }
pre { white-space: pre-wrap; font-size: 0.85rem; margin: 0.3rem 0; padding-left: 1rem; border-left: 2px solid var(--rule) }
`;

export const REFERENCE_POLICY = `default-src 'none'; style-src 'sha256-${hash("sha256", STYLE, "base64")}'; img-src 'self' data:`;

/** The reference, as one page with no script. */
export function referencePage(endpoints: readonly Endpoint[]): string {
  const sections = [...groupBy(endpoints, ({ tag }) => tag)];
  return String(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Byway API</title>
<link rel="icon" href="data:,">
<style>${raw(STYLE)}</style>
<header>
  <h1>Byway API</h1>
  <p>Answers are JSON, and errors are <code>application/problem+json</code>. Where it names who may ask, send
  <code>Authorization: Bearer TOKEN</code>. The same is in <a href="openapi.json">OpenAPI 3.1</a>.</p>
  <nav aria-label="Sections">${sections.map(([tag]) => html`<a href="#${tag}">${tag}</a>`)}</nav>
</header>
<main>${sections.map(([tag, members]) => html`<h2 id="${tag}">${tag}</h2>${members.map(describe)}`)}</main>
</html>`);
}

function describe(endpoint: Endpoint) {
  const { method, path, access, summary, description, params, query } = endpoint;
  const fields = [params, query].flatMap((part) => (part ? fieldsOf(toSchema(part, "input")) : []));
  const terms = fields.map(
    ({ name, type, required, note }) =>
      html`<dt><code>${name}</code> <small>${type}${required && ", required"}</small></dt><dd>${note}</dd>`,
  );
  return html`<article>
  <h3><b>${method.toUpperCase()}</b> ${path} ${needsToken(access) && html`<small>${access === "admin" ? access : `admin or ${access}`}</small>`}</h3>
  <p>${summary}. ${description}</p>
  ${terms.length > 0 && html`<dl>${terms}</dl>`}
  ${Object.entries(endpoint.answers ?? {}).map(([status, answer]) => html`<p>${status}: ${answer.description}.</p>`)}
  ${content("Body", "input", endpoint.body, endpoint.consumes)}
  ${content("Answer", "output", endpoint.returns, endpoint.produces)}
</article>`;
}

function content(label: string, io: "input" | "output", json?: z.ZodType, mediaType?: string) {
  if (!json) return mediaType && html`<p>${label}: <code>${mediaType}</code></p>`;
  const schema = toSchema(json, io);
  const note = schema.description && html`<p>${schema.description}.</p>`;
  return html`<details><summary>${label}</summary>${note}<pre>${shapeOf(schema, schema)}</pre></details>`;
}

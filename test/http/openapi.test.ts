import { compileErrors, validate } from "@readme/openapi-parser";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { serve } from "../support/server.ts";
import { archive, story } from "../support/stories.ts";

const RECORDS = archive(4).map((record) => ({
  ...record,
  published: new Date().toISOString(),
  lat: 59.91,
  lon: 10.75,
}));

function operationsOf({ paths }) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );
}

test("the document is valid OpenAPI 3.1, and the validator can tell", async () => {
  const { body: document } = await (await serve([])).get("/openapi.json");
  const result = await validate(structuredClone(document));
  expect(result.valid || compileErrors(result)).toBe(true);
  document.paths["/api/v1/stories/{id}"].get.parameters[0].required = false;
  expect((await validate(document)).valid).toBe(false);
});

test("every operation answers as the document says, and needs a body only where it says so", async () => {
  const { admin, get, send } = await serve(RECORDS);
  const { body: document } = await get("/openapi.json");
  const { body: study } = await admin("POST", "/api/v1/studies", { name: "spring", sources: 2 });
  const { body: site } = await admin("POST", "/api/v1/tokens", { site: "https://blog.example" });
  const token = study.link.split("/").at(-1);
  const { rater } = (await get(`/api/v1/rate/${token}`)).body;
  const values = {
    id: "fishing-0",
    story: "fishing-0",
    other: "music-0",
    name: "spring",
    page: 0,
    q: "Oslo",
    token,
    rater,
  };
  const ajv = new Ajv2020({ strict: false, validateFormats: false });

  function expectDocumented({ method, path, responses }, { status, headers, body }) {
    const type = headers.get("Content-Type").replace("; charset=utf-8", "");
    const content = (responses[status] ?? (status >= 400 ? responses.default : undefined))?.content[type];
    expect(content, `${method} ${path} gave ${status} as ${type}`).toBeDefined();
    ajv.validate({ ...content.schema, components: document.components }, body);
    expect([method, path, ajv.errors]).toEqual([method, path, null]);
  }

  const operations = operationsOf(document);
  const lastToRun = ({ method }) => Number(method !== "GET") + Number(method === "DELETE");
  for (const operation of operations.toSorted((a, b) => lastToRun(a) - lastToRun(b))) {
    const { method, path, parameters = [], requestBody } = operation;
    const needed = parameters
      .filter((one) => one.required && one.in === "query")
      .map(({ name }) => [name, values[name]]);
    const place = parameters.some(({ name }) => name === "place") ? [["place", "Oslo"]] : [];
    const address = `${path.replace(/\{(\w+)\}/g, (_, name) => values[name])}?${new URLSearchParams([...needed, ...place])}`;
    const answer = path.includes("/cms/")
      ? await send(method, address, undefined, { Authorization: `Bearer ${site.token}` })
      : await admin(method, address);
    expectDocumented(operation, answer);
    if (method === "GET") expect([path, answer.status]).toEqual([path, 200]);
    if (requestBody?.required) expect([path, answer.status >= 400]).toEqual([path, true]);
    // An import needs either a body or an address.
    else if (path !== "/api/v1/imports") expect([path, answer.status]).not.toEqual([path, 400]);
  }

  const push = operations.find(({ operationId }) => operationId === "postStories");
  for (const [fields, status] of [
    [{}, 201],
    [{ title: "Edited" }, 200],
    [{ status: "draft" }, 202],
  ]) {
    const answer = await admin("POST", "/api/v1/stories", story("new", "music", fields));
    expect(answer.status).toBe(status);
    expectDocumented(push, answer);
  }
});

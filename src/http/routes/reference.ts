import type { Api, Services } from "../api.ts";

const REFERENCE = { method: "get", tag: "Operations", access: "public" } as const;

/** The OpenAPI document and the reference page are made on first use, from the schemas that check requests. */
export function addReferenceRoutes(api: Api, { basePath }: Services): void {
  let document: string | undefined;
  let page: string | undefined;

  api.add(
    { ...REFERENCE, path: "/openapi.json", summary: "This API in OpenAPI", produces: "application/json" },
    async () => {
      const { toOpenApi } = await import("../reference/openapi.ts");
      document ??= JSON.stringify(toOpenApi(api.endpoints, basePath));
      return document;
    },
  );

  api.add({ ...REFERENCE, path: "/docs", summary: "This API as a page", produces: "text/html" }, async ({ reply }) => {
    const { REFERENCE_POLICY, referencePage } = await import("../reference/page.ts");
    reply.headers["Content-Security-Policy"] = REFERENCE_POLICY;
    page ??= referencePage(api.endpoints);
    return page;
  });
}

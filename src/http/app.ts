import { Hono } from "hono";
import type { Logger } from "pino";
import { Api, type Services } from "./api.ts";
import { Auth } from "./auth.ts";
import { type Env, isWrite } from "./context.ts";
import { Gate, type GateOptions } from "./gate.ts";
import { createMetrics, observeRequests } from "./observe.ts";
import { isFailure, problemResponse, Refusal, toRefusal } from "./problem.ts";
import { knownHostsOnly, securityHeaders } from "./protect.ts";
import { addAtomRoutes } from "./routes/atom.ts";
import { addCmsRoutes } from "./routes/cms.ts";
import { addDigestRoutes } from "./routes/digest.ts";
import { addExploreRoutes } from "./routes/explore.ts";
import { addFeedRoutes } from "./routes/feeds.ts";
import { addGhostRoutes } from "./routes/ghost.ts";
import { addImportRoutes } from "./routes/imports.ts";
import { addOperationRoutes } from "./routes/operations.ts";
import { addPlaceRoutes } from "./routes/places.ts";
import { addReferenceRoutes } from "./routes/reference.ts";
import { addRelatedRoutes } from "./routes/related.ts";
import { addRuleRoutes } from "./routes/rules.ts";
import { addSessionRoutes } from "./routes/session.ts";
import { addStoryRoutes } from "./routes/stories.ts";
import { addStudyRoutes } from "./routes/studies.ts";
import { addTokenRoutes } from "./routes/tokens.ts";
import { addTrainingRoutes } from "./routes/training.ts";
import { addWidgetRoutes } from "./routes/widget.ts";
import { addWebApp } from "./web-app.ts";

const ROUTES: ((api: Api, services: Services) => void)[] = [
  addRelatedRoutes,
  addStoryRoutes,
  addPlaceRoutes,
  addExploreRoutes,
  addAtomRoutes,
  addDigestRoutes,
  addWidgetRoutes,
  addImportRoutes,
  addGhostRoutes,
  addCmsRoutes,
  addFeedRoutes,
  addTrainingRoutes,
  addRuleRoutes,
  addStudyRoutes,
  addTokenRoutes,
];

interface AppOptions extends GateOptions {
  token: string;
  /** The domain names to answer to, or null for any. */
  hosts: string[] | null;
}

export function createApp(services: Services, log: Logger, options: AppOptions): Hono<Env> {
  const { clock } = services.workspace;
  const auth = new Auth(options.token, services.workspace);
  const gate = new Gate(auth, options, clock);
  const metrics = createMetrics(services);
  const app = new Hono<Env>();
  app.use(observeRequests(log, metrics), securityHeaders);
  if (options.hosts) app.use(knownHostsOnly(options.hosts));

  const api = new Api(app, gate);
  for (const addRoutes of ROUTES) addRoutes(api, services);
  addSessionRoutes(api, auth);
  addOperationRoutes(api, services, metrics);
  addReferenceRoutes(api, services);
  api.finish();
  addWebApp(app, services);

  app.notFound(() => problemResponse(new Refusal(404, "There is nothing at this address. /docs lists the API.")));
  app.onError((error, exchange) => {
    const refusal = toRefusal(error, { isAdmin: exchange.get("isAdmin") ?? false, isWrite: isWrite(exchange) });
    if (isFailure(error)) log.error({ route: exchange.get("route"), error: error.stack }, "request failed");
    return problemResponse(refusal);
  });
  return app;
}

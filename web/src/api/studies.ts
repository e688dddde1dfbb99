import type { Adoption } from "../../../src/app/study/adoptions.ts";
import type { CreateOptions } from "../../../src/app/study/create.ts";
import type { RatingsReport } from "../../../src/app/study/exchange.ts";
import type { LearningResult, LearnOptions } from "../../../src/app/study/learn.ts";
import type { RaterSummary } from "../../../src/app/study/roster.ts";
import type { StudySummary } from "../../../src/app/study/studies.ts";
import type { Report } from "../../../src/study/report.ts";
import type { Query } from "../shell/router.ts";
import { endpoint, send } from "./request.ts";

const pathOf = (name: string) => `/studies/${encodeURIComponent(name)}`;

export const getStudies = () => endpoint<StudySummary[]>("/studies");

export const createStudy = (study: CreateOptions & { name?: string }) =>
  send("POST", endpoint<StudySummary & { warnings: string[] }>("/studies"), study);

export const getStudy = (name: string) => endpoint<StudySummary>(pathOf(name));

export const setClosed = (name: string, closed: boolean) => send("PATCH", getStudy(name), { closed });

export const removeStudy = ({ name, version }: StudySummary) =>
  send("DELETE", endpoint(pathOf(name), { ifVersion: version }));

export const getRaters = (name: string) => endpoint<RaterSummary[]>(`${pathOf(name)}/raters`);

export const removeRater = (name: string, { rater, version }: RaterSummary) =>
  send("DELETE", endpoint(`${pathOf(name)}/raters`, { rater, ifVersion: version }));

export const studyFile = (name: string, file: string, query?: Query) => endpoint(`${pathOf(name)}/${file}`, query).url;

export const importRatings = (name: string, file: Blob, options: Query) =>
  send("POST", endpoint<RatingsReport>(`${pathOf(name)}/ratings`, options), file);

export const getReport = (name: string, raters: string) => endpoint<Report>(`${pathOf(name)}/report`, { raters });

export const learn = (name: string, options: LearnOptions) =>
  send("POST", endpoint<LearningResult>(`${pathOf(name)}/learn`), options);

export const getAdoptions = () => endpoint<Adoption[]>("/learned");

export const undoAdoption = (id: string) => send("DELETE", endpoint(`/learned/${id}`));

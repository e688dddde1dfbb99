import { createHash, randomBytes } from "node:crypto";
import { BywayError } from "../../core/errors.ts";
import { hashText } from "../../math/hash.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { readRatings, readStudy, saveRatings } from "../../store/studies.ts";
import { type Answers, readAnswers, SCALE, STATEMENTS, type Statement, WORDINGS } from "../../study/ratings.ts";
import type { PageReference, SheetStory, Study, StudyItem, StudyKind, StudyPage } from "../../study/study.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { publicStory, readPage } from "./sheet.ts";
import { holdStudy } from "./studies.ts";

/** All that a rater learns of a study. Even its name could give a ranker away. */
export interface RaterSession {
  /** The rater's secret, by which they resume. */
  rater: string;
  kind: StudyKind;
  closed: boolean;
  statements: { name: Statement; text: string }[];
  scale: typeof SCALE;
  /** `rated` counts the items that have every answer. */
  pages: { page: number; title: string; items: number; rated: number }[];
}

export type RaterPage = PageReference & {
  page: number;
  items: { item: string; story: SheetStory; answers: Answers }[];
};

/** Nothing is stored of a rater until their first answer. */
export async function openSession(workspace: Workspace, token: string, key = newKey()): Promise<RaterSession> {
  const study = await studyBehind(workspace, token);
  const snapshot = await workspace.snapshot();
  const answers = await answersOf(workspace, study, key);
  const statements = STATEMENTS[study.kind];
  const isRated = ({ id }: StudyItem) => statements.every((name) => answers.get(id)?.[name] !== undefined);
  const pages = (study.closed ? [] : study.pages).flatMap((page, number) => {
    const items = openItems(snapshot, page);
    if (items.length === 0) return [];
    const title = "place" in page ? page.place.label : (publicStory(snapshot, page.sourceId)?.title ?? "");
    return [{ page: number, title, items: items.length, rated: items.filter(isRated).length }];
  });
  return {
    rater: key,
    kind: study.kind,
    closed: study.closed,
    statements: statements.map((name) => ({ name, text: WORDINGS[name] })),
    scale: SCALE,
    pages: inOwnOrder(pages, key, ({ page }) => page),
  };
}

export async function openPage(workspace: Workspace, token: string, key: string, page: number): Promise<RaterPage> {
  const study = stillOpen(await studyBehind(workspace, token));
  const shown = page in study.pages ? await readPage(workspace, study, study.pages[page]) : undefined;
  if (!shown) throw new BywayError("not-found", "This page is not part of the study any more. Go on to another.");
  const answers = await answersOf(workspace, study, key);
  const items = shown.items.map((line) => ({ ...line, answers: answers.get(line.item) ?? {} }));
  return { page, ...shown, items: inOwnOrder(items, key, ({ item }) => item) };
}

/** Saves some or all of a person's answers for an item, and gives back all that it has for that item. */
export async function rate(
  workspace: Workspace,
  token: string,
  { rater: key, item, answers: given }: { rater: string; item: string; answers: Answers },
): Promise<{ item: string; answers: Answers }> {
  const study = stillOpen(await studyBehind(workspace, token));
  if (!study.pages.some(({ items }) => items.some(({ id }) => id === item))) {
    throw new BywayError("not-found", "This story is not part of the study. Load the page again.");
  }
  const answers = readAnswers(study.kind, given);
  if (Object.keys(answers).length === 0) {
    throw new BywayError("usage", `Give an answer to ${STATEMENTS[study.kind].join(" or ")}.`);
  }
  await workspace.store.db.transaction().execute(async (db) => {
    stillOpen(await holdStudy(db, study.name));
    await saveRatings(db, study.name, [{ rater: nameOf(key), raterKind: "person", item, answers }]);
  });
  return { item, answers: (await answersOf(workspace, study, key)).get(item) ?? answers };
}

async function studyBehind({ store }: Workspace, token: string): Promise<Study> {
  const study = await readStudy(store.db, "token", token);
  if (study) return study;
  throw new BywayError("not-found", "There is no study at this link. Check that it was copied whole.");
}

function stillOpen(study: Study): Study {
  if (study.closed) throw new BywayError("not-ready", "This study has ended. Thank you for taking part.");
  return study;
}

function openItems(snapshot: Snapshot, page: StudyPage): StudyItem[] {
  if ("sourceId" in page && !publicStory(snapshot, page.sourceId)) return [];
  return page.items.filter(({ storyId }) => publicStory(snapshot, storyId));
}

async function answersOf({ store }: Workspace, study: Study, key: string): Promise<Map<string, Answers>> {
  return new Map((await readRatings(store.db, study.name, nameOf(key))).map(({ item, answers }) => [item, answers]));
}

/** Each rater meets things in another order, which spreads both their effort and their fatigue. */
function inOwnOrder<Thing>(things: Thing[], key: string, idOf: (thing: Thing) => string | number): Thing[] {
  const turnOf = (thing: Thing) => hashText(`${key} ${idOf(thing)}`);
  return things.toSorted((first, second) => turnOf(first) - turnOf(second));
}

function newKey(): string {
  return randomBytes(16).toString("base64url");
}

/** Reports and exports carry this name, which does not let their readers rate in the rater's place. */
function nameOf(key: string): string {
  return `guest-${createHash("sha256").update(key).digest("hex").slice(0, 12)}`;
}

import type { Story } from "../../core/story.ts";
import { type BackupOptions, backUp } from "../backup/backup.ts";
import { type RestoreOptions, restore } from "../backup/restore.ts";
import type { BackupSummary } from "../backup/verify.ts";
import { type Diagnosis, diagnose } from "../doctor/doctor.ts";
import { type Digest, type DigestOptions, digestOf } from "../explore/digest.ts";
import { type NewsletterOptions, newsletter } from "../explore/newsletter.ts";
import { listTopics, type Topic } from "../explore/topics.ts";
import { listUnexpected, type UnexpectedOptions } from "../explore/unexpected.ts";
import { type ExportOptions, type ExportReport, exportPicks } from "../export/export.ts";
import { importStories } from "../import/import.ts";
import type { ImportOptions } from "../import/import-inputs.ts";
import type { Importable } from "../import/inputs.ts";
import type { ImportReport } from "../import/report.ts";
import { describePlace, type PlaceDetails } from "../places/describe.ts";
import { type Nearby, type NearbyOptions, nearby } from "../places/nearby.ts";
import type { Where } from "../places/resolve.ts";
import type { Draft } from "../related/draft.ts";
import { type EvaluateOptions, type Evaluation, evaluate } from "../related/evaluate.ts";
import { type Related, type RelatedOptions, related, relatedForAll } from "../related/related.ts";
import { type WhyNot, whyNot } from "../related/why-not.ts";
import { openWorkspace } from "../runtime/open.ts";
import type { OpenOptions, Workspace } from "../runtime/workspace.ts";
import { type BrowseOptions, listStories, searchStories } from "../stories/browse.ts";
import { type StoryDetails, showStory } from "../stories/show.ts";
import { type HiddenStory, listHidden } from "../takedown/hidden.ts";
import { type Withdrawal, type WithdrawOptions, withdraw } from "../takedown/withdraw.ts";
import { type TrainOptions, type TrainReport, train } from "../train/train.ts";
import { type Facets, facetsOf } from "./method-groups.ts";

/** The library. A story is named by Byway's id, its URL, or its input's own id where only one story has it. */
export class Byway {
  readonly #workspace: Workspace;
  readonly rules: Facets["rules"];
  readonly tokens: Facets["tokens"];
  readonly feeds: Facets["feeds"];
  readonly gazetteer: Facets["gazetteer"];
  readonly wording: Facets["wording"];
  readonly studies: Facets["studies"];

  private constructor(workspace: Workspace) {
    this.#workspace = workspace;
    ({
      rules: this.rules,
      tokens: this.tokens,
      feeds: this.feeds,
      gazetteer: this.gazetteer,
      wording: this.wording,
      studies: this.studies,
    } = facetsOf(workspace));
  }

  static async open(options?: OpenOptions): Promise<Byway> {
    return new Byway(await openWorkspace(options));
  }

  /** Adds or updates stories from a path or address, a list of those, or input records. */
  import(input: Importable, options?: ImportOptions): Promise<ImportReport> {
    const isList = Array.isArray(input) && input.length > 0 && input.every((item) => typeof item === "string");
    return importStories(this.#workspace, isList ? input : [input], options);
  }

  train(options?: TrainOptions): Promise<TrainReport> {
    return train(this.#workspace, options);
  }

  /** Picks for a story, or for an unsaved draft. */
  related(story: string | Draft, options?: RelatedOptions): Promise<Related> {
    return related(this.#workspace, story, options);
  }

  relatedForAll(options?: RelatedOptions): AsyncIterable<Related> {
    return relatedForAll(this.#workspace, options);
  }

  /** Why `other` is not among the picks for `story`. */
  whyNot(story: string, other: string, options?: RelatedOptions): Promise<WhyNot> {
    return whyNot(this.#workspace, story, other, options);
  }

  /** Picks for a place, given by name or by coordinates. */
  nearby(where: Where, options?: NearbyOptions): Promise<Nearby> {
    return nearby(this.#workspace, where, options);
  }

  place(where: Where): Promise<PlaceDetails> {
    return describePlace(this.#workspace, where);
  }

  /** The public stories or, with `hidden`, those that are stored and not public. */
  list(options: BrowseOptions & { hidden: true }): Promise<HiddenStory[]>;
  list(options?: BrowseOptions & { hidden?: boolean }): Promise<Story[]>;
  list(options?: BrowseOptions & { hidden?: boolean }): Promise<Story[]> {
    return (options?.hidden ? listHidden : listStories)(this.#workspace, options);
  }

  search(words: string, options?: BrowseOptions): Promise<Story[]> {
    return searchStories(this.#workspace, words, options);
  }

  show(story: string): Promise<StoryDetails> {
    return showStory(this.#workspace, story);
  }

  unexpected(options?: UnexpectedOptions): Promise<Story[]> {
    return listUnexpected(this.#workspace, options);
  }

  /** The week's most unexpected stories, worded for readers. */
  digest(options?: DigestOptions): Promise<Digest> {
    return digestOf(this.#workspace, options);
  }

  /** The same as HTML for an email. */
  newsletter(options?: NewsletterOptions): Promise<string> {
    return newsletter(this.#workspace, options);
  }

  topics(): Promise<Topic[]> {
    return listTopics(this.#workspace);
  }

  withdraw(story: string, options?: WithdrawOptions): Promise<Withdrawal> {
    return withdraw(this.#workspace, story, options);
  }

  /** Writes static picks, for a site with no server. */
  export(folder: string, options?: ExportOptions): Promise<ExportReport> {
    return exportPicks(this.#workspace, folder, options);
  }

  evaluate(options?: EvaluateOptions): Promise<Evaluation> {
    return evaluate(this.#workspace, options);
  }

  backup(file: string, options?: BackupOptions): Promise<BackupSummary> {
    return backUp(this.#workspace, file, options);
  }

  restore(file: string, options?: RestoreOptions): Promise<BackupSummary> {
    return restore(this.#workspace, file, options);
  }

  /** It reads the stored data afresh, as a new process would. */
  doctor(): Promise<Diagnosis> {
    return diagnose({ ...this.#workspace.location, clock: this.#workspace.clock });
  }

  close(): Promise<void> {
    return this.#workspace.close();
  }
}

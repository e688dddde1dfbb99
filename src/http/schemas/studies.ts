import { z } from "zod";
import { RANGES } from "../../core/ranges.ts";
import { RATER_CHOICES } from "../../study/analysis/basis.ts";
import { RATER_KINDS, SCALE, type Statement, WORDINGS } from "../../study/ratings.ts";
import { STUDY_KINDS } from "../../study/study.ts";
import { bodyNumber, flag, name } from "./parameters.ts";

const byRaterKind = z.record(z.enum(RATER_KINDS), z.int());
const raterKind = z.enum([...RATER_KINDS, "mixed"]).nullable();
const statement = z.enum(Object.keys(WORDINGS) as Statement[]);

const rater = { rater: z.string(), raterKind: z.enum(RATER_KINDS) };
const adopted = z.array(z.string()).describe("The rankers that have adopted what was learned from these ratings");
const version = z.string().describe("It changes with the ratings and their adoptions. Send it back as `ifVersion`");

export const Confirmation = z.object({
  ifVersion: name.optional().describe("The `version` that the user saw. The answer is 409 if it has changed"),
  force: flag.describe("Whatever ratings there are"),
});

export const raters = z.enum(RATER_CHOICES).optional().describe("Whose ratings count: people's, if there are any");

export const NewStudy = z.object({
  name,
  kind: z.enum(STUDY_KINDS).optional(),
  sources: bodyNumber(RANGES.sources).optional().describe("How many source stories or places"),
  rankers: z.array(name).optional().describe("The rankers, or the strategies of a place study"),
  area: name.optional().describe("Where the places of a place study lie"),
  seed: bodyNumber(RANGES.seed).optional(),
  exclude: z.array(name).optional().describe("Studies whose source stories or places are not to come again"),
  fresh: z.boolean().optional().describe("Exclude every earlier study"),
});

export const Study = z
  .object({
    name: z.string(),
    kind: z.enum(STUDY_KINDS),
    rankers: z.array(z.string()),
    area: z.string().nullable(),
    seed: z.int(),
    created: z.string(),
    closed: z.boolean(),
    sources: z.int(),
    items: z.int(),
    raters: byRaterKind,
    ratings: byRaterKind,
    link: z.string().describe("The path at which raters join"),
    adopted,
    version,
  })
  .meta({ id: "Study" });

export const RatingsReport = z.object({
  added: z.int(),
  replaced: z.int(),
  blank: z.int(),
  refused: z.array(z.object({ at: z.string(), reason: z.string() })),
  raters: z.array(
    z.object({
      ...rater,
      isNew: z.boolean(),
      ratings: z.int().describe("In the file"),
      changed: z.int().describe("Saved ratings to which the file gives another answer"),
    }),
  ),
});

export const Raters = z.array(z.object({ ...rater, ratings: z.int(), sources: z.int(), adopted, version }));

const Basis = z.object({ raterKind, raters: z.int(), ratings: z.int(), leftOut: z.int(), description: z.string() });

export const Report = z
  .object({
    study: z.string(),
    kind: z.enum(STUDY_KINDS),
    basis: Basis,
    conclusion: z.object({
      verdict: z.enum(["difference", "no-difference", "too-few"]),
      headline: z.string(),
      details: z.array(z.string()),
    }),
  })
  .meta({ additionalProperties: true, description: "docs/study-methods.md lists the other figures" });

export const LearningResult = z.object({
  study: z.string(),
  basis: Basis,
  rankers: z.record(z.string(), z.unknown()).describe("Each fit with its cross-validation, or its `obstacle`"),
  adopted: z.array(z.string()),
  needsTrust: z.boolean().describe("A better fit was held back because it rests on models' ratings"),
  summary: z.array(z.string()),
});

export const Adoptions = z.array(
  z.object({
    id: z.string(),
    study: z.string(),
    rankers: z.array(z.string()),
    raterKind,
    raters: z.array(z.string()).optional(),
    at: z.string(),
  }),
);

export const raterKey = z
  .string()
  .regex(/^[\w-]{16,64}$/, "It must be the key that this study's link gave you")
  .describe("The rater's secret, by which they resume");

export const Answers = z.partialRecord(statement, z.int().min(SCALE.least).max(SCALE.most)).meta({ id: "Answers" });

export const RaterSession = z.object({
  rater: raterKey,
  kind: z.enum(STUDY_KINDS),
  closed: z.boolean(),
  statements: z.array(z.object({ name: statement, text: z.string() })),
  scale: z.object({ least: z.int(), most: z.int(), labels: z.array(z.string()) }),
  pages: z.array(z.object({ page: z.int(), title: z.string(), items: z.int(), rated: z.int() })),
});

const Source = z.object({ id: z.string(), title: z.string(), text: z.string() });
const SheetStory = Source.extend({
  published: z.string().nullable(),
  categories: z.array(z.string()),
  abstract: z.string(),
});

export const RaterPage = z.object({
  page: z.int(),
  source: Source.optional(),
  place: z.object({ id: z.string(), name: z.string(), label: z.string(), lat: z.number(), lon: z.number() }).optional(),
  items: z.array(z.object({ item: z.string(), story: SheetStory, answers: Answers })),
});

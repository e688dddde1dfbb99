import { z } from "zod";

export const Story = z
  .object({
    id: z.string(),
    externalId: z.string().nullable().describe("Its id in its own input"),
    source: z.string(),
    title: z.string(),
    url: z.string().nullable(),
    published: z.string().nullable().describe("ISO 8601: a UTC instant, or a day"),
    language: z.string().nullable(),
    wordCount: z.int(),
    unexpectedness: z.number().nullable(),
  })
  .meta({ id: "Story" });

export const StorySummary = Story.extend({ excerpt: z.string(), image: z.string().nullable() }).meta({
  id: "StorySummary",
});

export const Pick = StorySummary.extend({ score: z.number(), why: z.string().describe("One sentence for a reader") });

export const TopicName = z.object({
  id: z.int().describe("Survives retraining"),
  name: z.string(),
  words: z.array(z.string()),
});

export const MainTopic = TopicName.extend({
  share: z.number(),
  inStory: z.array(z.string()).describe("What the story itself has from the topic"),
}).meta({ id: "MainTopic" });

export const ImportReport = z
  .object({
    added: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    withdrawn: z.int(),
    skipped: z.array(z.object({ reason: z.string(), count: z.int() })),
    fields: z
      .object({ used: z.array(z.object({ name: z.string(), as: z.string() })), ignored: z.array(z.string()) })
      .optional()
      .describe("The columns or keys of the input's records, and what each was read as"),
    withdrawals: z.array(z.object({ id: z.string(), title: z.string(), reason: z.string() })).optional(),
    rules: z.record(z.string(), z.int()).optional().describe("In a dry run: how many records each rule decided"),
    decisions: z
      .array(
        z.object({
          ...{ at: z.string(), title: z.string(), rule: z.string() },
          ...{ story: z.string(), storedTitle: z.string().nullable(), outcome: z.string() },
        }),
      )
      .optional()
      .describe("In a dry run: the first thousand records that are no plain repeats"),
  })
  .meta({ id: "ImportReport" });

export interface StudyTables {
  studies: {
    name: string;
    token: string;
    created: string;
    closed: number;
    /** A `StudyDesign` as JSON. It holds ids and numbers, and none of a story's words. */
    design: string;
  };
  /** The stories as they were when the study was created. */
  studyTexts: {
    study: string;
    storyId: string;
    title: string;
    published: string | null;
    /** A JSON array. */
    categories: string;
    abstract: string;
    text: string;
  };
  studyRaters: { study: string; rater: string; raterKind: "person" | "model" };
  studyAnswers: { study: string; rater: string; item: string; statement: string; value: number };
}

import type { ComponentType } from "preact";
import type { Rule, RuleOf } from "../../../src/core/rules.ts";
import { useLoad } from "../api/hooks.ts";
import { suggestPlaces } from "../api/places.ts";
import { getTopics } from "../api/reading.ts";
import { useCorpus } from "../shell/corpus.tsx";
import { Combobox } from "../ui/combobox.tsx";
import { type Answers, Field, Select } from "../ui/form.tsx";
import { Loaded } from "../ui/states.tsx";
import { StoryField } from "./story-field.tsx";

interface RuleForm<Kind extends Rule["kind"]> {
  label: string;
  fields: ComponentType[];
  read(answers: Answers): Omit<RuleOf<Kind>, "kind">;
}

const Story = () => <StoryField label="Story" name="story" />;
const Under = () => <StoryField label="Under this story (leave empty for all)" name="on" required={false} />;
const Place = () => <Combobox label="It is about (leave empty for nowhere)" name="place" suggest={suggestPlaces} />;
const Days = () => <Field label="Days" name="days" type="number" min={1} required />;
const Picks = () => <Field label="Most picks in one list" name="picks" type="number" min={1} max={100} required />;
const Category = () => <Field label="Category" name="category" required />;
const Name = () => <Field label="New name" name="name" required />;
const Words = () => <Field label="Word or phrase" name="words" required />;
const Sensitive = () => (
  <Select
    label="Counts as"
    name="sensitive"
    options={[
      ["yes", "Sensitive"],
      ["", "Not sensitive"],
    ]}
  />
);
const Source = () => (
  <Select label="Source" name="source" options={useCorpus().sources.map(({ name }) => [name, name])} />
);

function Topic() {
  const load = useLoad(getTopics());
  return (
    <div class="field">
      <Loaded load={load}>
        {(topics) => <Select label="Topic" name="topic" options={topics.map(({ id, name }) => [String(id), name])} />}
      </Loaded>
    </div>
  );
}

const text = (answers: Answers, name: string) => answers.text(name) ?? "";
const number = (answers: Answers, name: string) => answers.number(name) ?? 0;

export const RULE_FORMS: { [Kind in Rule["kind"]]: RuleForm<Kind> } = {
  block: { label: "Block a story", fields: [Story], read: (form) => ({ story: text(form, "story") }) },
  pin: {
    label: "Pin a story",
    fields: [Story, Under],
    read: (form) => ({ story: text(form, "story"), on: form.text("on") ?? null }),
  },
  sensitive: {
    label: "Mark a story as sensitive, or not",
    fields: [Story, Sensitive],
    read: (form) => ({ story: text(form, "story"), sensitive: text(form, "sensitive") === "yes" }),
  },
  place: {
    label: "Correct a story's place",
    fields: [Story, Place],
    read: (form) => ({ story: text(form, "story"), place: form.text("place") ?? null }),
  },
  "max-age": { label: "Set an age limit", fields: [Days], read: (form) => ({ days: number(form, "days") }) },
  "exclude-category": {
    label: "Leave out a category",
    fields: [Category],
    read: (form) => ({ category: text(form, "category") }),
  },
  "exclude-source": {
    label: "Leave out a source",
    fields: [Source],
    read: (form) => ({ source: text(form, "source") }),
  },
  "cap-source": {
    label: "Cap a source",
    fields: [Source, Picks],
    read: (form) => ({ source: text(form, "source"), picks: number(form, "picks") }),
  },
  "rename-topic": {
    label: "Rename a topic",
    fields: [Topic, Name],
    read: (form) => ({ topic: number(form, "topic"), name: text(form, "name") }),
  },
  "mute-topic": { label: "Mute a topic", fields: [Topic], read: (form) => ({ topic: number(form, "topic") }) },
  "sensitive-words": {
    label: "Edit the list of sensitive words",
    fields: [Words, Sensitive],
    read: (form) => ({ words: text(form, "words"), sensitive: text(form, "sensitive") === "yes" }),
  },
  "ban-word": { label: "Ban a word from reasons", fields: [Words], read: (form) => ({ words: text(form, "words") }) },
};

import { useState } from "preact/hooks";
import type { StudyKind } from "../../../../src/study/study.ts";
import { useAction } from "../../api/hooks.ts";
import { suggestPlaces } from "../../api/places.ts";
import { createStudy } from "../../api/studies.ts";
import { useCorpus } from "../../shell/corpus.tsx";
import { address, navigate } from "../../shell/router.ts";
import { Combobox } from "../../ui/combobox.tsx";
import { type Answers, Check, Field, Form, Select } from "../../ui/form.tsx";
import { Notice } from "../../ui/states.tsx";

const KINDS: [StudyKind, string][] = [
  ["reading", "Reading: picks for a story"],
  ["place", "Place: picks for a town"],
];

export const studyAddress = (name: string) => address(`/newsroom/studies/${encodeURIComponent(name)}`);

export function NewStudy({ onCreated }: { onCreated(): void }) {
  const { rankers, strategies, defaultStrategy } = useCorpus();
  const [kind, setKind] = useState<StudyKind>("reading");
  const isReading = kind === "reading";
  const create = useAction(async (answers: Answers) => {
    const study = await createStudy({
      name: answers.text("name"),
      kind,
      sources: answers.number("sources"),
      rankers: answers.list("arm"),
      area: answers.text("area"),
      seed: answers.number("seed"),
      fresh: answers.checked("fresh"),
    });
    if (study.warnings.length === 0) navigate(studyAddress(study.name));
    else onCreated();
    return study;
  });
  return (
    <Form action={create} submit="Create the study">
      <div class="fields">
        <Field label="Name" name="name" required maxLength={64} />
        <Select label="Kind" options={KINDS} value={kind} onChange={setKind} />
      </div>
      <div class="fields">
        <Field label={isReading ? "Source stories" : "Places"} name="sources" type="number" min={1} placeholder="20" />
        {!isReading && <Combobox label="Area" name="area" placeholder="Your main country" suggest={suggestPlaces} />}
        <Field label="Seed" name="seed" type="number" min={0} placeholder="1" />
      </div>
      <fieldset key={kind}>
        <legend>{isReading ? "Rankers" : "Strategies"} to compare</legend>
        {(isReading ? rankers : strategies).map((arm) => (
          // The default strategy is replayed on the others' picks, as in the paper.
          <Check key={arm} label={arm} name="arm" value={arm} defaultChecked={arm !== defaultStrategy} />
        ))}
      </fieldset>
      <Check label={`Use no ${isReading ? "source story" : "place"} from an earlier study`} name="fresh" />
      {create.result && (
        <Notice>
          Created <a href={studyAddress(create.result.name)}>{create.result.name}</a>.{" "}
          {create.result.warnings.join(" ")}
        </Notice>
      )}
    </Form>
  );
}

import { useState } from "preact/hooks";
import type { ListedRule } from "../../../src/app/rules/rules.ts";
import { describeEffect, type RuleEffect } from "../../../src/core/rule-effect.ts";
import type { Rule } from "../../../src/core/rules.ts";
import { useAction, useLoad } from "../api/hooks.ts";
import { addRule, getRules, getSensitiveWords, removeRule } from "../api/newsroom.ts";
import { useCorpus } from "../shell/corpus.tsx";
import { type Answers, Form, Select } from "../ui/form.tsx";
import { formatLanguage } from "../ui/format.ts";
import { PageHead, Section } from "../ui/page.tsx";
import { Failure, Loaded, Notice } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { RULE_FORMS } from "./rule-kinds.tsx";

const KINDS = Object.keys(RULE_FORMS) as Rule["kind"][];

export function Rules() {
  const { refresh } = useCorpus();
  const rules = useLoad(getRules());
  const words = useLoad(getSensitiveWords());
  function reload() {
    rules.reload();
    words.reload();
    refresh();
  }
  const remove = useAction((id: string) => removeRule(id).then(reload));
  return (
    <>
      <PageHead kicker="Newsroom" title="Editors' rules">
        A rule takes effect at once: in the app, the widget and the feeds. A block beats a pin.
      </PageHead>
      <Section title="Add a rule">
        <NewRule onAdded={reload} />
      </Section>
      <Section title="In force">
        <Failure message={remove.error} />
        <Loaded load={rules}>
          {(rows) => (
            <Table
              label="Rules"
              rows={rows}
              empty="There are no rules yet."
              columns={[
                { title: "Rule", cell: ({ description }) => description },
                { title: "Effect", cell: ({ effect }) => <Effect effect={effect} /> },
                {
                  title: "Undo",
                  end: true,
                  cell: ({ id, description }) => (
                    <button
                      type="button"
                      class="quiet"
                      aria-label={`Remove: ${description}`}
                      onClick={() => remove.run(id)}
                    >
                      Remove
                    </button>
                  ),
                },
              ]}
            />
          )}
        </Loaded>
      </Section>
      <Section title="Sensitive stories">
        <p class="measure">
          A story that centres on suicide, abuse or violent death is never offered as a pleasant surprise, and gets
          plainly related picks. Byway knows one by these words.
        </p>
        <Loaded load={words}>
          {(lists) =>
            Object.entries(lists).map(([language, list]) => (
              <details key={language}>
                <summary>{formatLanguage(language)}</summary>
                <p class="small measure">{list.join(", ") || "None yet. Add some with a rule."}</p>
              </details>
            ))
          }
        </Loaded>
      </Section>
    </>
  );
}

function NewRule({ onAdded }: { onAdded(): void }) {
  const [kind, setKind] = useState(KINDS[0]);
  const { fields, read } = RULE_FORMS[kind];
  const add = useAction((answers: Answers) => addRule({ kind, ...read(answers) }).finally(onAdded));
  return (
    <Form action={add} submit="Add the rule">
      <Select
        label="Kind of rule"
        options={KINDS.map((each) => [each, RULE_FORMS[each].label])}
        value={kind}
        onChange={setKind}
      />
      <div class="fields" key={kind}>
        {fields.map((Field, at) => (
          <Field key={at} />
        ))}
      </div>
      {add.result && <Outcome rule={add.result} />}
    </Form>
  );
}

function Outcome({ rule: { description, effect } }: { rule: ListedRule }) {
  if (effect.warning) return <Failure message={`Saved, but check it: ${description}. ${effect.warning}`} />;
  return <Notice>{`Added: ${description}. ${describeEffect(effect)}`}</Notice>;
}

function Effect({ effect }: { effect: RuleEffect }) {
  return effect.warning ? <strong>{effect.warning}</strong> : <span class="small">{describeEffect(effect)}</span>;
}

import type { Subscribed } from "../../../src/app/feeds/subscribe.ts";
import { counted } from "../../../src/core/count.ts";
import { useAction } from "../api/hooks.ts";
import { addOpml, opmlList } from "../api/newsroom.ts";
import { type Answers, Field, Form } from "../ui/form.tsx";
import { Section } from "../ui/page.tsx";
import { Notice } from "../ui/states.tsx";

export function Opml({ onAdded }: { onAdded(subscribed: Subscribed): void }) {
  const upload = useAction(async (answers: Answers) => {
    const subscribed = await addOpml(answers.files("list")[0]);
    onAdded(subscribed);
    return subscribed;
  });
  return (
    <Section
      title="From another feed reader"
      aside={
        <a class="more" href={opmlList().url} download="feeds.opml">
          Export as OPML
        </a>
      }
    >
      <Form action={upload} submit="Follow them all">
        <Field label="Its list of feeds, as OPML" name="list" type="file" required />
        {upload.result && (
          <Notice>
            Now following {counted(upload.result.added, "more feed")}. {upload.result.warnings.join(" ")}
          </Notice>
        )}
      </Form>
    </Section>
  );
}

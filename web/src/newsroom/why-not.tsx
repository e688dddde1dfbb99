import { useAction } from "../api/hooks.ts";
import { getWhyNot } from "../api/newsroom.ts";
import { request } from "../api/request.ts";
import { Needs, useCorpus } from "../shell/corpus.tsx";
import { address } from "../shell/router.ts";
import { type Answers, Form, Select } from "../ui/form.tsx";
import { PageHead } from "../ui/page.tsx";
import { headlineOf, storyAddress } from "../ui/teaser.tsx";
import { StoryField } from "./story-field.tsx";

export function WhyNotShown() {
  const { rankers, defaultRanker } = useCorpus();
  const ask = useAction((answers: Answers) =>
    request(getWhyNot({ story: answers.text("story"), other: answers.text("other"), ranker: answers.text("ranker") })),
  );
  const others = rankers
    .filter((ranker) => ranker !== defaultRanker)
    .map((ranker): [string, string] => [ranker, ranker]);
  return (
    <Needs model>
      <PageHead kicker="Newsroom" title="Why is this story not shown here?">
        Name the page, and the story that you expected under it.
      </PageHead>
      <Form action={ask} submit="Explain">
        <StoryField label="The story being read" name="story" />
        <StoryField label="The story you expected" name="other" />
        <Select label="Ranker" name="ranker" options={[["", `${defaultRanker} (the default)`], ...others]} />
      </Form>
      <div role="status" class="stack-tight measure">
        {ask.result && (
          <>
            <p class="verdict">{ask.result.why}</p>
            <p class="small">
              See the picks for <a href={storyAddress(ask.result.story.id)}>{headlineOf(ask.result.story)}</a>
              {!ask.result.shown && (
                <>
                  , or overrule them with <a href={address("/newsroom/rules")}>a rule</a>
                </>
              )}
              .
            </p>
          </>
        )}
      </div>
    </Needs>
  );
}

import type { ComponentChildren } from "preact";
import { counted } from "../../../../src/core/count.ts";
import { useAction } from "../../api/hooks.ts";
import { ApiError } from "../../api/request.ts";
import { formatList } from "../../ui/format.ts";
import { Failure } from "../../ui/states.tsx";
import { SingleClickButton } from "./single-click-button.tsx";

interface Props {
  /** The study or rater, as the sentence calls it. */
  subject: string;
  ratings: number;
  /** The rankers that have learned from these ratings. */
  adopted: string[];
  /** It must send the version that these figures came with. */
  remove(): Promise<unknown>;
  /** The figures were out of date, so nothing was erased. */
  onStale(): void;
  /** The button's words. */
  children: ComponentChildren;
}

/** Says what a removal costs, and makes it. */
export function Removal({ subject, ratings, adopted, remove, onStale, children }: Props) {
  const removal = useAction<void, unknown>(() =>
    remove().catch((error) => {
      if (error instanceof ApiError && !error.isTemporary) onStale();
      throw error;
    }),
  );
  return (
    <div class="stack-tight measure">
      <p>
        This erases {subject} with {counted(ratings, "rating")}, and cannot be undone.
        {adopted.length > 0 &&
          ` It also takes back what ${formatList(adopted)} learned from them, so live picks may change.`}
      </p>
      <SingleClickButton onPress={removal.run}>{children}</SingleClickButton>
      <Failure message={removal.error} />
    </div>
  );
}

import { useState } from "preact/hooks";
import type { Adoption } from "../../../../src/app/study/adoptions.ts";
import { useAction, useLoad } from "../../api/hooks.ts";
import { getAdoptions, undoAdoption } from "../../api/studies.ts";
import { formatList, formatMoment } from "../../ui/format.ts";
import { Failure, Loaded } from "../../ui/states.tsx";
import { SingleClickButton } from "./single-click-button.tsx";

/** What live picks have learned, from every study. It is read again when `version` changes. */
export function Adoptions({ version, onUndo }: { version?: string; onUndo?(): void }) {
  const load = useLoad(getAdoptions(), version);
  // These keep their rows, so that another adoption's button does not move under the pointer.
  const [undone, setUndone] = useState<Adoption[]>([]);
  const undo = useAction(async (adoption: Adoption) => {
    await undoAdoption(adoption.id).finally(load.reload);
    setUndone((others) => [...others, adoption]);
    onUndo?.();
  });
  return (
    <Loaded load={load}>
      {(loaded) => {
        const live = loaded.filter(({ id }) => !undone.some((other) => other.id === id));
        const rows = [...live, ...undone].sort((first, second) => second.at.localeCompare(first.at));
        return (
          <div class="stack-tight small">
            {rows.map((adoption) => (
              <p key={adoption.id}>
                {stateOf(adoption, live)}: {describe(adoption)}.{" "}
                {live.includes(adoption) && (
                  <SingleClickButton class="quiet" onPress={() => undo.run(adoption)}>
                    Undo
                  </SingleClickButton>
                )}
              </p>
            ))}
            {live.length === 0 && <p>In use: the rankers' defaults.</p>}
            <Failure message={undo.error} />
          </div>
        );
      }}
    </Loaded>
  );
}

function describe({ rankers, study, at }: Adoption): string {
  return `what ${formatList(rankers)} learned from “${study}” on ${formatMoment(at)}`;
}

/** `live` is newest first, and each ranker goes by the newest adoption that has it. */
function stateOf(adoption: Adoption, live: Adoption[]): string {
  if (!live.includes(adoption)) return "Undone";
  const inUse = adoption.rankers.filter((ranker) => live.find(({ rankers }) => rankers.includes(ranker)) === adoption);
  if (inUse.length === adoption.rankers.length) return "In use";
  return inUse.length > 0 ? `In use by ${formatList(inUse)} only` : "Replaced since";
}

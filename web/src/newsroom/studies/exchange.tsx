import { studyFile } from "../../api/studies.ts";
import { Section } from "../../ui/page.tsx";
import { ImportRatings } from "./import-ratings.tsx";

const FILES = { sheet: "The sheet, with no trace of the rankers", ratings: "The ratings so far" };
const FORMATS = { csv: "CSV", jsonl: "JSON Lines" };

/** For raters who work in a spreadsheet, and for models. */
export function Exchange({ name, onImport }: { name: string; onImport(): void }) {
  return (
    <div class="halves">
      <Section title="Export">
        <div class="ruled">
          {Object.entries(FILES).map(([file, description]) => (
            <div key={file} class="stack-tight">
              <p>{description}</p>
              <p class="row">
                {Object.entries(FORMATS).map(([ending, format]) => (
                  <a
                    key={ending}
                    class="button"
                    href={studyFile(name, `${file}.${ending}`)}
                    download={`${name}-${file}.${ending}`}
                    aria-label={`${format} ${file}`}
                  >
                    {format}
                  </a>
                ))}
              </p>
            </div>
          ))}
        </div>
      </Section>
      <Section title="Import ratings">
        <ImportRatings name={name} onImport={onImport} />
      </Section>
    </div>
  );
}

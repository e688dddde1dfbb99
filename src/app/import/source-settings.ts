import type { ReadOptions } from "../../core/record.ts";
import type { AnsweredTable, FieldUse, ImportContext } from "../../core/source-settings.ts";
import { checkTimeZone } from "../../ingest/time-zone.ts";
import { readSetting, saveSetting } from "../../store/settings.ts";
import type { Database } from "../../store/tables.ts";

const MOST_LISTED = 200;

/** Runs an import with what earlier ones were told about each source, and remembers what this one is told. */
export async function withSourceSettings<Options extends ReadOptions & { source?: string; dryRun?: boolean }, Report>(
  db: Database,
  options: Options,
  run: (options: Options) => Promise<Report>,
): Promise<Report & { fields?: FieldUse }> {
  if (options.timeZone !== undefined) checkTimeZone(options.timeZone);
  const timeZones = await load<string>(db, "timeZones");
  const answers = await load<AnsweredTable>(db, "fieldAnswers");
  const context: ImportContext = {
    source: options.source,
    timeZones: new Map(timeZones),
    answers: new Map(answers),
    fields: new Map(),
  };
  const report = await run({ ...options, context });
  if (!options.dryRun) {
    await saveChanges(db, "timeZones", timeZones, context.timeZones);
    await saveChanges(db, "fieldAnswers", answers, context.answers);
  }
  const isRemarkable = [...context.fields].some(([name, as]) => name !== as);
  return { ...report, ...(isRemarkable && { fields: fieldUse(context.fields) }) };
}

async function load<Value>(db: Database, setting: string): Promise<Map<string, Value>> {
  return new Map(await readSetting<[string, Value][]>(db, setting));
}

/** Only what changed is written, since another import may have ended in the meantime. */
async function saveChanges<Value>(
  db: Database,
  setting: string,
  before: Map<string, Value>,
  after: Map<string, Value>,
): Promise<void> {
  const changes = [...after].filter(([source, value]) => before.get(source) !== value);
  if (changes.length > 0)
    await saveSetting(db, setting, [...new Map([...(await load<Value>(db, setting)), ...changes])]);
}

function fieldUse(fields: ImportContext["fields"]): FieldUse {
  const named = [...fields];
  return {
    used: named.flatMap(([name, as]) => (as ? { name, as } : [])).slice(0, MOST_LISTED),
    ignored: named.flatMap(([name, as]) => (as ? [] : name)).slice(0, MOST_LISTED),
  };
}

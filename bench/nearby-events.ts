// Tells whether `event` agrees with `nearest` because of its keywords, or because most news tells of an event.
// Usage: tsx bench/nearby-events.ts sheet DATA KEY.csv > SHEET.md
//        tsx bench/nearby-events.ts score DATA LABELS.csv
import { writeFileSync } from "node:fs";
import { openGeography } from "../src/app/places/geography.ts";
import { nearby } from "../src/app/places/nearby.ts";
import { Workspace } from "../src/app/runtime/workspace.ts";
import { readText } from "../src/store/texts.ts";
import { readCsv, toCsv } from "./files.ts";
import { coveredTowns, uncoveredTowns } from "./nearby-study/towns.ts";

const TOWNS = 60;
const OPENING_WORDS = 130;

const INSTRUCTIONS = `# Events and descriptions

Each story below is tied to a place. Give it one label:

- **event:** it tells of something that happened, is happening or will happen there.
- **describes:** it tells what the place, or something in it, is like.
- **neither:** it does neither of these.

Answer in CSV with the header \`item,label\`.`;

interface Label {
  town: string;
  story: string;
  label: "event" | "describes" | "neither";
}

const [command, data, file] = process.argv.slice(2);
const workspace = await Workspace.open({ data });
await (command === "sheet" ? drawSheet() : score());
await workspace.close();

async function firstPick(town: string, strategy: "nearest" | "event") {
  return (await nearby(workspace, town, { strategy, limit: 1 })).items[0];
}

async function drawSheet(): Promise<void> {
  const { placeIndex } = await openGeography(workspace);
  const towns = [...coveredTowns(placeIndex, "development"), ...uncoveredTowns(placeIndex, "development")];
  const key: object[] = [];
  console.log(INSTRUCTIONS);
  for (const town of towns.slice(0, TOWNS)) {
    const { id, externalId, title, place } = await firstPick(town.id, "nearest");
    const item = key.push({ item: key.length + 1, town: town.id, story: externalId });
    const words = (await readText(workspace.store.db, id))?.text.split(/\s+/) ?? [];
    console.log(`\n### ${item}. ${title}\nPlace: ${place.label}. ${words.slice(0, OPENING_WORDS).join(" ")}…`);
  }
  writeFileSync(file, toCsv(key));
}

/** `event` repeats `nearest` where the nearest story is an event, so the labels tell what perfect keywords would do. */
async function score(): Promise<void> {
  const labels = readCsv<Label>(file);
  const counts: Record<string, { "same pick": number; "other pick": number }> = {};
  for (const { town, story, label } of labels) {
    const [nearest, event] = [await firstPick(town, "nearest"), await firstPick(town, "event")];
    const row = nearest.externalId === story ? label : "no longer the nearest";
    counts[row] ??= { "same pick": 0, "other pick": 0 };
    counts[row][nearest.id === event.id ? "same pick" : "other pick"]++;
  }
  console.table(counts);
}

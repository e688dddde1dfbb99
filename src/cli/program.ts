import { readFileSync } from "node:fs";
import { packageFile } from "../core/package.ts";
import { BywayCommand } from "./command.ts";
import { addBrowseCommands } from "./commands/browse.ts";
import { addDemoCommand } from "./commands/demo.ts";
import { addExportCommand } from "./commands/export.ts";
import { addFeedCommands } from "./commands/feeds.ts";
import { addImportCommand } from "./commands/import.ts";
import { addOperationCommands } from "./commands/operations.ts";
import { addPlaceCommands } from "./commands/places.ts";
import { addRelatedCommand } from "./commands/related.ts";
import { addRuleCommands } from "./commands/rules.ts";
import { addServeCommand } from "./commands/serve.ts";
import { addStudyCommands } from "./commands/study.ts";
import { addTokenCommands } from "./commands/tokens.ts";
import { addTrainCommand } from "./commands/train.ts";
import { addWithdrawCommand } from "./commands/withdraw.ts";
import { addWordingCommands } from "./commands/wording.ts";

/** Each command imports its use case only when it runs, so that none pays for loading the others. */
const COMMANDS = [
  addDemoCommand,
  addImportCommand,
  addTrainCommand,
  addRelatedCommand,
  addPlaceCommands,
  addBrowseCommands,
  addWithdrawCommand,
  addRuleCommands,
  addWordingCommands,
  addFeedCommands,
  addServeCommand,
  addTokenCommands,
  addExportCommand,
  addStudyCommands,
  addOperationCommands,
];

export function createProgram(): BywayCommand {
  const { version, description } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const program = new BywayCommand("byway")
    .description(description)
    .version(version)
    .option("--data <dir>", "the folder that holds the data (default: BYWAY_DATA, or your user data folder)")
    .option(
      "--database <url>",
      "a PostgreSQL database to hold it instead (default: BYWAY_DATABASE_URL, unless --data is given)",
    )
    .option("--json", "print results as JSON")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see the usage.")
    .exitOverride();
  for (const addCommands of COMMANDS) addCommands(program);
  return program;
}

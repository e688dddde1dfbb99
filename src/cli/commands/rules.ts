import { toDays } from "../../core/check.ts";
import { describeEffect } from "../../core/rule-effect.ts";
import type { Rule } from "../../core/rules.ts";
import type { BywayCommand } from "../command.ts";
import { table } from "../table.ts";

const useCases = () => import("../../app/rules/rules.ts");

export function addRuleCommands(program: BywayCommand): void {
  const rules = program.command("rules").description("editors' rules on what is shown");

  rules
    .command("list", { isDefault: true })
    .description("list the rules")
    .workspaceAction(async ({ workspace, terminal }) => {
      const all = await (await useCases()).listRules(workspace);
      const rows = all.map(({ id, description, effect }) => [
        id,
        description,
        effect.stories ?? "",
        effect.warning ?? "",
      ]);
      await terminal.print(all, () =>
        all.length > 0 ? table(["ID", "RULE", "STORIES", "WARNING"], rows) : "There are no rules.",
      );
    });

  rules
    .command("remove <id>")
    .description("remove a rule")
    .workspaceAction(async ({ workspace, terminal }, id: string) => {
      await (await useCases()).removeRule(workspace, id);
      await terminal.print({ removed: id }, () => `Removed ${id}.`);
    });

  rules
    .command("sensitive-words")
    .description("list the words that mark a story as sensitive")
    .workspaceAction(async ({ workspace, terminal }) => {
      const lists = await (await useCases()).listSensitiveWords(workspace);
      const rows = Object.entries(lists).map(([language, words]) => [language, words.join(", ")]);
      await terminal.print(lists, () => table(["LANGUAGE", "WORDS"], rows));
    });

  /** A subcommand that makes a rule from its arguments and adds it. */
  const adder = (usage: string, description: string, toRule: (args: string[], options: RuleOptions) => Rule) => {
    const command = rules.command(usage).description(description);
    return command.workspaceAction(async ({ workspace, terminal }) => {
      const rule = await (await useCases()).addRule(workspace, toRule(command.args, command.opts()));
      await terminal.print(rule, ({ id, description, effect }) =>
        [`${description}.`, describeEffect(effect), `To undo: byway rules remove '${id}'`].filter(Boolean).join("\n"),
      );
    });
  };

  adder("pin <story>", "put a story first among the picks", ([story], { on }) => ({
    kind: "pin",
    story,
    on: on ?? null,
  })).option("--on <story>", "only under this story (default: under every story)");
  adder("block <story>", "show a story nowhere", ([story]) => ({ kind: "block", story }));
  adder("max-age <age>", "pick nothing older: days, or 12h, 2w, 6m, 1y", ([age]) => ({
    kind: "max-age",
    days: toDays(age),
  }));
  adder("exclude-category <name>", "pick nothing in a category", ([category]) => ({
    kind: "exclude-category",
    category,
  }));
  adder("exclude-source <name>", "pick nothing from a source", ([source]) => ({ kind: "exclude-source", source }));
  adder("cap-source <name> <picks>", "limit a source's picks in one list", ([source, picks]) => {
    return { kind: "cap-source", source, picks: Number(picks) };
  });
  adder("rename-topic <id> <name>", "give a topic a name for readers", ([topic, name]) => {
    return { kind: "rename-topic", topic: Number(topic), name };
  });
  adder("mute-topic <id>", "pick nothing mainly on a topic", ([topic]) => ({
    kind: "mute-topic",
    topic: Number(topic),
  }));
  adder("place <story> [place]", "say where a story is set; with no place, nowhere", ([story, place]) => {
    return { kind: "place", story, place: place ?? null };
  });
  adder("sensitive <story>", "never offer a story as a surprise", ([story], { not }) => {
    return { kind: "sensitive", story, sensitive: !not };
  }).option("--not", "mark it as not sensitive instead");
  adder("sensitive-word <words>", "add to the words that mark a story as sensitive", ([words], { not }) => {
    return { kind: "sensitive-words", words, sensitive: !not };
  }).option("--not", "take them off the list instead");
  adder("ban-word <words>", "keep a word or phrase out of reasons", ([words]) => ({ kind: "ban-word", words }));
}

interface RuleOptions {
  on?: string;
  not?: boolean;
}

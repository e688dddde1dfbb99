import { Option } from "commander";
import type { NewToken, Token, TokenOptions } from "../../app/access/tokens.ts";
import { SCOPES } from "../../core/scopes.ts";
import type { BywayCommand } from "../command.ts";
import { table } from "../table.ts";

const tokens = () => import("../../app/access/tokens.ts");

export function addTokenCommands(program: BywayCommand): void {
  const command = program.command("tokens").description("tokens that can do less than the admin's");

  command
    .command("list", { isDefault: true })
    .description("list the tokens in force")
    .workspaceAction(async ({ workspace, terminal }) => {
      await terminal.print(await (await tokens()).listTokens(workspace), tokenTable);
    });

  command
    .command("create [site]")
    .description("create a token that can change only the stories of one site, such as https://example.org")
    .addOption(new Option("--scope <scope>", "what it is for (default: site)").choices(SCOPES))
    .option("--source <name>", "the source of its stories (default: the one that they have, or the site's host)")
    .workspaceAction(async ({ workspace, terminal }, site: string | undefined, options: TokenOptions) => {
      await terminal.print(await (await tokens()).createToken(workspace, { ...options, site }), describeNew);
    });

  command
    .command("revoke <id>")
    .description("end a token at once")
    .workspaceAction(async ({ workspace, terminal }, id: string) => {
      await terminal.print(await (await tokens()).revokeToken(workspace, id), () => `Revoked the token ${id}.`);
    });
}

function describeNew({ id, scope, site, source, token }: NewToken): string {
  const purpose = site ? `${site}, with the source "${source}"` : "the metrics";
  const hook =
    scope === "ghost" ? `\nIt is the secret of webhooks to /api/v1/ghost/${id} on Byway's public address.` : "";
  return `Created the token ${id} for ${purpose}. Copy it now, since it cannot be shown again:\n${token}${hook}`;
}

function tokenTable(all: Token[]): string {
  if (all.length === 0) return "There are no tokens. Create one with `byway tokens create https://example.org`.";
  const rows = all.map(({ id, scope, created, source, site }) => [id, scope, created.slice(0, 10), source, site]);
  return table(["ID", "SCOPE", "CREATED", "SOURCE", "SITE"], rows);
}

import { useState } from "preact/hooks";
import type { NewToken, Token } from "../../../src/app/access/tokens.ts";
import { SCOPES, type Scope } from "../../../src/core/scopes.ts";
import { useAction, useLoad } from "../api/hooks.ts";
import { createToken, getTokens, revokeToken } from "../api/newsroom.ts";
import { publicAddress } from "../shell/router.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { type Answers, Field, Form, Select } from "../ui/form.tsx";
import { formatDay } from "../ui/format.ts";
import { PageHead, Section } from "../ui/page.tsx";
import { Failure, Loaded, Notice } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";

const PURPOSES: Record<Scope, string> = {
  site: "WordPress or another site",
  ghost: "Ghost's webhooks",
  metrics: "Reading the metrics",
};

export function Tokens() {
  const tokens = useLoad(getTokens());
  const [scope, setScope] = useState<Scope>("site");
  const create = useAction((answers: Answers) =>
    createToken({ scope, site: answers.text("site"), source: answers.text("source") }).finally(tokens.reload),
  );
  const revoke = useAction((id: string) => revokeToken(id).finally(tokens.reload));
  const created = tokens.data?.some(({ id }) => id === create.result?.id) && create.result;
  return (
    <>
      <PageHead kicker="Newsroom" title="Tokens">
        Give each site a token of its own, in place of the admin's. It can change that site's stories and nothing else.
      </PageHead>
      <Section title="Create a token">
        <Form action={create} submit="Create the token">
          <Select
            label="For"
            options={SCOPES.map((each) => [each, PURPOSES[each]])}
            value={scope}
            onChange={setScope}
          />
          {scope !== "metrics" && (
            <div class="fields">
              <Field label="The site's home page" name="site" placeholder="https://example.org" required />
              <Field label="Source" name="source" hint="By default, the source that the site's stories have already." />
            </div>
          )}
        </Form>
        {created && <Secret token={created} />}
      </Section>
      <Section title="In force">
        <Failure message={revoke.error} />
        <Loaded load={tokens}>{(rows) => <TokenTable rows={rows} onRevoke={revoke.run} />}</Loaded>
      </Section>
    </>
  );
}

function Secret({ token }: { token: NewToken }) {
  return (
    <>
      <Notice>Copy the token now. It cannot be shown again.</Notice>
      <CopyField label={token.scope === "ghost" ? "The webhooks' secret" : "New token"} text={token.token} />
      {token.scope === "ghost" && (
        <CopyField label="The webhooks' target URL" text={publicAddress(`/api/v1/ghost/${token.id}`)} />
      )}
    </>
  );
}

function TokenTable({ rows, onRevoke }: { rows: Token[]; onRevoke(id: string): void }) {
  function revoke({ id, site }: Token): void {
    if (confirm(`Revoke the token for ${site ?? "the metrics"}? It stops working at once.`)) onRevoke(id);
  }
  return (
    <Table
      label="Tokens"
      rows={rows}
      empty="There are no tokens yet."
      columns={[
        { title: "Id", cell: ({ id }) => <code>{id}</code> },
        { title: "For", cell: ({ scope }) => PURPOSES[scope] },
        { title: "Site", cell: ({ site }) => <span class="address">{site}</span> },
        { title: "Source", cell: ({ source }) => source },
        { title: "Created", cell: ({ created }) => formatDay(created), end: true },
        {
          title: "Revoke",
          end: true,
          cell: (token) => (
            <button type="button" class="quiet" aria-label={`Revoke ${token.id}`} onClick={() => revoke(token)}>
              Revoke
            </button>
          ),
        },
      ]}
    />
  );
}

import "./newsroom.css";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { useAction, useLoad } from "../api/hooks.ts";
import { signIn, signOut } from "../api/newsroom.ts";
import { getSession } from "../api/reading.ts";
import { SIGNED_OUT } from "../api/request.ts";
import { address } from "../shell/router.ts";
import { type Answers, Field, Form } from "../ui/form.tsx";
import { EmptyPage, PageHead } from "../ui/page.tsx";
import { Failure, Loaded } from "../ui/states.tsx";
import { Feeds } from "./feeds.tsx";
import { Import } from "./import.tsx";
import { Overview } from "./overview.tsx";
import { Rules } from "./rules.tsx";
import { Studies } from "./studies/studies.tsx";
import { Tokens } from "./tokens.tsx";
import { WhyNotShown } from "./why-not.tsx";
import { Widget } from "./widget.tsx";
import { Withdraw } from "./withdraw.tsx";

const DESKS: { path: string; name: string; Desk: ComponentType<{ item?: string }> }[] = [
  { path: "", name: "Archive", Desk: Overview },
  { path: "import", name: "Import", Desk: Import },
  { path: "feeds", name: "Feeds", Desk: Feeds },
  { path: "rules", name: "Rules", Desk: Rules },
  { path: "withdraw", name: "Withdraw", Desk: Withdraw },
  { path: "why-not", name: "Why not shown?", Desk: WhyNotShown },
  { path: "widget", name: "Widget", Desk: Widget },
  { path: "tokens", name: "Tokens", Desk: Tokens },
  { path: "studies", name: "Studies", Desk: Studies },
];

export function Newsroom({ path: [desk = "", item] }: { path: string[] }) {
  const session = useLoad(getSession());
  const leave = useAction<void, void>(() => signOut().then(session.reload));
  useEffect(() => {
    addEventListener(SIGNED_OUT, session.reload);
    return () => removeEventListener(SIGNED_OUT, session.reload);
  }, []);
  const open = DESKS.find(({ path }) => path === desk);
  if (session.data?.admin === false) return <SignIn onDone={session.reload} />;
  return (
    <Loaded load={session}>
      {() => (
        <div class="newsroom">
          <nav aria-label="Newsroom">
            {DESKS.map(({ path, name }) => (
              <a
                key={path}
                href={address(path ? `/newsroom/${path}` : "/newsroom")}
                aria-current={path === desk ? "page" : undefined}
              >
                {name}
              </a>
            ))}
            <button type="button" class="quiet" onClick={() => leave.run()}>
              Sign out
            </button>
          </nav>
          <div class="stack-loose">
            <Failure message={leave.error} />
            {open ? <open.Desk item={item} /> : <EmptyPage title="No such desk" />}
          </div>
        </div>
      )}
    </Loaded>
  );
}

function SignIn({ onDone }: { onDone(): void }) {
  const action = useAction((answers: Answers) => signIn(answers.text("token") ?? "").then(onDone));
  return (
    <div class="stack sign-in">
      <PageHead kicker="Newsroom" title="Editors only">
        Import stories, follow feeds, set the rules and run studies.
      </PageHead>
      <Form action={action} submit="Sign in">
        <Field label="Admin token" name="token" type="password" autocomplete="current-password" required />
      </Form>
      <p class="small">
        The token is printed when <code>byway serve</code> starts, unless you set <code>BYWAY_ADMIN_TOKEN</code>.
      </p>
    </div>
  );
}

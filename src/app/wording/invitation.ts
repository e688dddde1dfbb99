import type { Workspace } from "../runtime/workspace.ts";
import { wordingOfList } from "./choose.ts";

export type Invitation = Record<"locale" | "heading" | "button" | "noStories" | "noPosition", string>;

/** The nearby widget's words before it has any story. It fails until there is a model to pick with. */
export async function invitation(
  workspace: Workspace,
  { locale, language = "" }: { locale?: string; language?: string },
): Promise<Invitation> {
  // Pages write their language in many ways, and none is worth an error.
  const ofPage = /^[a-z]{2,3}(?![a-z])/.exec(language.toLowerCase())?.[0] ?? null;
  const wording = wordingOfList(await workspace.trainedSnapshot(), locale, [{ language: ofPage }]);
  return {
    locale: wording.locale,
    heading: wording.say("heading.nearby"),
    button: wording.say("invitation.button"),
    noStories: wording.say("invitation.noStories"),
    noPosition: wording.say("invitation.noPosition"),
  };
}

import { BOX_ATTRIBUTES, Box, type Content } from "./box.ts";
import type { Answer, Source } from "./source.ts";

export class UnexpectedBox extends Box {
  static readonly observedAttributes = BOX_ATTRIBUTES;
  protected readonly kind = "unexpected";
  protected readonly chooser = "ranker";

  protected headingOver({ heading }: Answer): string | undefined {
    return this.getAttribute("heading") ?? heading;
  }

  protected content(source: Source): Promise<Content | null> {
    return this.picks(source, async () => {
      const digest = await source.digest(this.query([]));
      return digest && { ...digest, ranker: "unexpected" };
    });
  }
}

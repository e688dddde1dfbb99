/** Gives the universal part of speech ("NOUN", "ADJ") of each token of an English text, by the offset at which it ends. */
export type Tagger = (text: string) => Map<number, string>;

/** The tagger remembers every word that it meets, so a long-lived process starts a new one now and then. */
const MOST_TEXTS = 20_000;

export async function loadTagger(): Promise<Tagger> {
  const [{ default: wink }, { default: model }] = await Promise.all([
    import("wink-nlp"),
    import("wink-eng-lite-web-model"),
  ]);
  let nlp = wink(model, ["pos"]);
  let texts = 0;
  return (text) => {
    if (++texts % MOST_TEXTS === 0) nlp = wink(model, ["pos"]);
    const tokens = nlp.readDoc(text).tokens();
    const tags = tokens.out(nlp.its.pos);
    const byEnd = new Map<number, string>();
    let end = 0;
    for (const [at, token] of tokens.out().entries()) {
      const start = text.indexOf(token, end);
      if (start < 0) continue;
      end = start + token.length;
      byEnd.set(end, tags[at]);
    }
    return byEnd;
  };
}

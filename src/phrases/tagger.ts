/** Gives the universal part of speech ("NOUN", "ADJ") of each token of an English text, by the offset at which it ends. */
export type Tagger = (text: string) => Map<number, string>;

/** The tagger remembers every word that it meets, so a long-lived process starts a new one now and then. */
const MOST_TEXTS = 20_000;
/** Left to itself, the tagger splits "Smith's" or not by what it has read before. So it is given the text in pieces. */
const PIECE = /[\p{L}\p{M}]+(?:(?<=n)['’]t\b)?|['’]s\b|\d+|\S/gu;

export async function loadTagger(): Promise<Tagger> {
  const [{ default: wink }, { default: english }] = await Promise.all([
    import("wink-nlp"),
    import("wink-eng-lite-web-model"),
  ]);
  // This part of the model doubles in size each time it is loaded, and would crash the twenty-first tagger.
  const entities = (english.metaCER as () => unknown)();
  const model = { ...english, metaCER: () => entities };
  let nlp = wink(model, ["pos"]);
  let texts = 0;
  return (text) => {
    if (++texts % MOST_TEXTS === 0) nlp = wink(model, ["pos"]);
    const pieces = [...text.matchAll(PIECE)];
    const tokens = nlp.readDoc(pieces.map(([piece]) => piece).join(" ")).tokens();
    const tags = tokens.out(nlp.its.pos);
    const byEnd = new Map<number, string>();
    // The tagger may cut a piece further, as in "cannot".
    let [piece, read] = [0, 0];
    for (const [at, token] of tokens.out().entries()) {
      read += token.length;
      for (; piece < pieces.length && read >= pieces[piece][0].length; piece++) {
        read -= pieces[piece][0].length;
        byEnd.set(pieces[piece].index + pieces[piece][0].length, tags[at]);
      }
    }
    return byEnd;
  };
}

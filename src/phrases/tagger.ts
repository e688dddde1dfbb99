/** Gives the universal part of speech ("NOUN", "ADJ") of each token of an English text, by the offset at which it ends. */
export type Tagger = (text: string) => string[];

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
    const pieces = text.match(PIECE) ?? [];
    const tokens = nlp.readDoc(pieces.join(" ")).tokens();
    const tags = tokens.out(nlp.its.pos);
    const byEnd = new Array<string>(text.length + 1);
    // The tagger may cut a piece further, as in "cannot".
    const cuts = tokens.out();
    for (let at = 0, piece = 0, read = 0, end = 0; at < cuts.length; at++) {
      read += cuts[at].length;
      for (; piece < pieces.length && read >= pieces[piece].length; piece++) {
        read -= pieces[piece].length;
        end = text.indexOf(pieces[piece], end) + pieces[piece].length;
        byEnd[end] = tags[at];
      }
    }
    return byEnd;
  };
}

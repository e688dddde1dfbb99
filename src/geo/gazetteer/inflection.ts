import { nameKey } from "./name-key.ts";

/** A name that a word may be a form of. */
export interface BaseForm {
  key: string;
  /** What the part that was taken off says: "in", or "the town of". */
  affix: "locative" | "kind" | null;
}

/** A word's possible base forms, with the word as it stands first. Most are no names: the gazetteer decides. */
export type Inflection = (word: string) => BaseForm[];

const SHORTEST_STEM = 2;

/** "е:а,-" says that a word in -е may be a form of a name in -а, or of one with no ending. */
const russian = byEndings(`е:-,а,я,ь,й,о и:ь,я,а ы:а у:-,а,о ю:я,ь,й а:-,о я:ь,й ью:ь ой:а,ая ей:я,а,яя ую:ая
  ом:-,о,ый,ий,ой,ое ем:-,ь,й,ий ого:ый,ий,ой,ое его:ий ому:ый,ий,ой,ое ему:ий ым:ый,ое им:ий
  ах:ы,и ях:и ам:ы,и ами:ы,и ых:ые их:ие ин:ины це:ец ца:ец цу:ец ле:ел ла:ел`);
const ukrainian = byEndings(`і:-,а,я,ь,о,е,й и:а у:-,а,о ю:я,ь,й а:-,о я:ь,й ою:а ею:я єю:я ом:-,о ем:-,ь
  ому:ий,е ого:ий,е им:ий,е ій:а ої:а ах:и,і ях:і ці:ка,ець ця:ець зі:га озі:іг огу:іг
  ові:ів ова:ів ову:ів овом:ів еві:ів ева:ів єві:їв єва:їв єву:їв євом:їв олі:іль оля:іль`);
const greek = byEndings("ας:α ης:η ο:ος α:ας η:ης ου:ος,ο,- ων:α,ες,οι ους:οι");

const ARABIC_PARTICLES = /^(و?)([بل]?)(.{3,})$/;
/** The doubled vowel signs, which mark a common noun. */
const INDEFINITE = /[\u064b-\u064d]/;

/** "And", "in" and "to" are written as part of the next word, and "to" swallows the first letter of the article. */
function arabic(word: string): BaseForm[] {
  if (INDEFINITE.test(word)) return [];
  const key = nameKey(word);
  const [, and = "", preposition = "", rest = key] = ARABIC_PARTICLES.exec(key) ?? [];
  const forms = [plain(key)];
  if (and) forms.push(plain(preposition + rest));
  if (preposition) forms.push({ key: rest, affix: preposition === "ب" ? "locative" : null });
  if (preposition === "ل" && rest.startsWith("ل")) forms.push(plain(`ا${rest}`));
  return forms;
}

const KOREAN_PARTICLES = /(?:(에서|에)|으로|로|까지|부터|보다|처럼|과|와)?(?:은|는|이|가|을|를|의|도|만)?$/;
const KOREAN_KIND = /(?<=..)(?:특별자치시|특별시|광역시|시|군)$/;

/** Up to two particles follow a name, and "city" or "county" may come before them. */
function korean(word: string): BaseForm[] {
  const whole = word.normalize("NFC");
  const forms: BaseForm[] = [];
  // A name may itself end like a particle, so every cut is tried.
  for (let cut = whole.length; cut >= SHORTEST_STEM; cut--) {
    const particles = KOREAN_PARTICLES.exec(whole.slice(cut));
    if (particles?.index !== 0) continue;
    const name = whole.slice(0, cut);
    const bare = name.replace(KOREAN_KIND, "");
    if (bare !== name) forms.push({ key: nameKey(name), affix: "kind" }, { key: nameKey(bare), affix: "kind" });
    else forms.push({ key: nameKey(name), affix: particles[1] ? "locative" : null });
  }
  return forms;
}

/** An apostrophe parts a name from its endings. */
function turkish(word: string): BaseForm[] {
  const [name, ending = ""] = word.split(/['’]/);
  return [{ key: nameKey(name), affix: /^n?[dt][ae](?:ki|yken)?$/i.test(ending) ? "locative" : null }];
}

export const INFLECTIONS = { ru: russian, uk: ukrainian, el: greek, ar: arabic, ko: korean, tr: turkish };

const MOST_FORMS = 500;

/** The keys that a name of several words may be a form of, in any of these languages. */
export function baseKeys(name: string): string[] {
  const words = name.match(/[\p{L}\p{M}\p{N}'’]+/gu) ?? [];
  const keys = Object.values(INFLECTIONS).flatMap((inflection) =>
    words.reduce(
      (starts, word) =>
        starts.flatMap((start) => inflection(word).map(({ key }) => `${start} ${key}`.trim())).slice(0, MOST_FORMS),
      [""],
    ),
  );
  return [...new Set(keys)];
}

function byEndings(table: string): Inflection {
  const rules = table.split(/\s+/).map((rule) => {
    const [ending, ...bases] = rule.split(/[:,]/).map(nameKey);
    return { ending, bases };
  });
  return (word) => {
    const key = nameKey(word);
    const keys = rules
      .filter(({ ending }) => key.endsWith(ending) && key.length > Math.max(ending.length, SHORTEST_STEM))
      .flatMap(({ ending, bases }) => bases.map((base) => key.slice(0, -ending.length) + base));
    return [key, ...keys].map(plain);
  };
}

function plain(key: string): BaseForm {
  return { key, affix: null };
}

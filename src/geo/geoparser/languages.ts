import type { PlaceKind } from "../../core/place.ts";
import { languageByLetters } from "./grammars.ts";

/** What the small words around a name say about it, in one language. */
export interface Language {
  code: string;
  /** Its commonest words, by which it is recognised. */
  markers: ReadonlySet<string>;
  /** Words that a place nearly always follows. */
  locatives: ReadonlySet<string>;
  /** Words that places and people follow alike. */
  prepositions: ReadonlySet<string>;
  /** Words that a town's name rarely follows. */
  articles: ReadonlySet<string>;
  /** All of the above. */
  smallWords: ReadonlySet<string>;
  /** Verbs that a person's name stands next to. */
  speech: ReadonlySet<string>;
  /** Words that make a place part of someone's life story or title, or of a university's name. */
  background: ReadonlySet<string>;
  /** Nouns that say what kind of place stands next to them. */
  kinds: ReadonlyMap<string, PlaceKind>;
  /** How much less a capitalised word without a cue suggests a place. Only English words are in the dictionary. */
  doubt: number;
}

type CueWordLists = Record<"markers" | "locatives" | "prepositions" | "articles" | "speech" | "background", string> &
  Record<"city" | "district" | "region", string>;

const ENGLISH = language("en", 0, {
  markers: "the and of to is was that for with has said",
  locatives: `in near outside across throughout around downtown northern southern eastern western central north south
    east west northeast northwest southeast southwest northeastern northwestern southeastern southwestern rural suburban
    neighbouring neighboring nearby`,
  prepositions:
    "at from to of into through toward towards between via leaving reached off above beyond visit visited visiting",
  articles: "a an the his her their its",
  speech: "said says told added wrote asked explained testified who",
  background: "born raised native educated studied university duke duchess earl prince princess",
  city: "city town village capital suburb port township community cities towns",
  district: "county counties district parish parishes borough",
  region: "state states province provinces region prefecture territory governor",
});

const LANGUAGES = [
  ENGLISH,
  language("de", 2.4, {
    markers: "der die und das ist nicht mit von den für auf",
    locatives: "in nahe",
    prepositions: "aus nach bei von ab bis",
    articles:
      "der die das dem den des ein eine einem einen einer eines im am zum zur beim vom ins kein keine seine ihre",
    speech: "sagte sagt erklärte betonte meinte so laut",
    background: "geboren gebürtig aufgewachsen universität uni",
    city: "stadt hauptstadt gemeinde ort hafenstadt",
    district: "bezirk landkreis kreis",
    region: "bundesland bundesstaat provinz region kanton",
  }),
  language("fr", 0.7, {
    markers: "le les des est une du dans pour qui et au",
    locatives: "à en au aux près",
    prepositions: "de d du vers depuis dans",
    articles: "le la l du un une son sa ses ce cette",
    speech: "selon dit déclaré explique affirme ajoute",
    background: "né née grandi originaire université",
    city: "ville capitale village commune",
    district: "département district",
    region: "région province état",
  }),
  language("es", 0.7, {
    markers: "el los las del una por con que y para",
    locatives: "en",
    prepositions: "de a desde hacia hasta",
    articles: "un una su sus el la",
    speech: "dijo según afirmó explicó señaló añadió",
    background: "nació nacido nacida natural universidad",
    city: "ciudad capital pueblo localidad municipio",
    district: "comarca distrito",
    region: "estado provincia región departamento",
  }),
  language("id", 0.7, {
    markers: "yang dan di dengan untuk dari ini itu tidak",
    locatives: "di ke",
    prepositions: "dari asal menuju warga",
    articles: "sebuah para",
    speech: "kata ujar menurut mengatakan tutur ungkap",
    background: "lahir kelahiran asal universitas",
    city: "kota desa kecamatan",
    district: "kabupaten",
    region: "provinsi pulau",
  }),
];

const UNKNOWN = language("", 1, {
  markers: "",
  locatives: "",
  prepositions: "",
  articles: "",
  speech: "",
  background: "",
  city: "",
  district: "",
  region: "",
});
const PLAINLY_ENGLISH = / (?:the|said|and|to) (?:.*? )?(?:the|and|that|its|for) /s;
/** In characters. Letters tell a language sooner than its small words do. */
const SAMPLE = { letters: 400, words: 2000 };

/** The story's language or, if it names none, the likeliest of those with tables here. */
export function languageOf(code: string | null | undefined, text: string): Language {
  const primary = code?.toLowerCase().split(/[-_]/)[0].replace(/^ms$/, "id") || guessCode(text);
  return (
    LANGUAGES.find((known) => known.code === primary) ?? {
      ...UNKNOWN,
      code: primary,
      doubt: isSpaceless(primary) ? 0 : 1,
    }
  );
}

export function isSpaceless(code: string): boolean {
  return code === "ja" || code === "zh";
}

function guessCode(text: string): string {
  const sample = text.slice(0, SAMPLE.letters);
  if (PLAINLY_ENGLISH.test(sample)) return "en";
  if (/[ぁ-ん]/.test(sample)) return "ja";
  if (/[一-龯]{8}/.test(sample)) return "zh";
  const byLetters = languageByLetters(sample);
  if (byLetters) return byLetters;
  const words = text.slice(0, SAMPLE.words).toLowerCase().split(" ");
  const hits = LANGUAGES.map(({ markers }) => words.filter((word) => markers.has(word)).length);
  return LANGUAGES[hits.indexOf(Math.max(...hits))].code;
}

function language(code: string, doubt: number, wording: CueWordLists): Language {
  const set = (words: string) => new Set(words.match(/\S+/g));
  const kinds = ["city", "district", "region"] as const;
  return {
    code,
    doubt,
    markers: set(wording.markers),
    locatives: set(wording.locatives),
    prepositions: set(wording.prepositions),
    articles: set(wording.articles),
    smallWords: set(`${wording.markers} ${wording.locatives} ${wording.prepositions} ${wording.articles}`),
    speech: set(wording.speech),
    background: set(wording.background),
    kinds: new Map(kinds.flatMap((kind) => [...set(wording[kind])].map((word) => [word, kind] as const))),
  };
}

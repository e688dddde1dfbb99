import { stopWords } from "../../text/stopwords.ts";
import { INFLECTIONS, type Inflection } from "../gazetteer/inflection.ts";
import { nameKey } from "../gazetteer/name-key.ts";
import { ARABIC_HOMOGRAPHS, ARABIC_NOUNS } from "./arabic-homographs.ts";

/** How a language that inflects its names shows that a word is a place. All words are keys, in their base forms. */
export interface Grammar {
  inflection: Inflection;
  hasCapitals: boolean;
  /** Words that a place follows. */
  locatives: ReadonlySet<string>;
  /** Nouns such as "town" or "mayor" that stand before a place's name, and those that stand after it. */
  kindsBefore: ReadonlySet<string>;
  kindsAfter: ReadonlySet<string>;
  /** Those of the nouns before a name that mean a province, which often has the name of its capital. */
  provinces: ReadonlySet<string>;
  /** Those that take a country's adjective before the name: "the French capital Paris". */
  capitals: ReadonlySet<string>;
  /** Words that may stand between such a noun and the name. */
  articles: ReadonlySet<string>;
  /** Words that open the name of a person, a firm or a street. */
  openers: ReadonlySet<string>;
  /** Names of places that are also everyday words or people's names, and so need a cue. */
  homographs: ReadonlySet<string>;
  /** Those that follow "in" as everyday words too, and so need "the town of". */
  nouns: ReadonlySet<string>;
  stopWords: ReadonlySet<string>;
  /** The shape of a surname, which many towns share: Киров, Иваново, Жуковский. */
  surname?: RegExp;
  /** The shape of the next part of an address, which runs from the city down: 서울 노원구. */
  ward?: RegExp;
  /** The names of countries that an adjective may be made from. */
  adjectiveOf?: (key: string) => string[];
}

type WordLists = Partial<
  Record<
    | "locatives"
    | "kindsBefore"
    | "kindsAfter"
    | "provinces"
    | "capitals"
    | "articles"
    | "openers"
    | "homographs"
    | "nouns",
    string
  >
>;
type Code = keyof typeof INFLECTIONS;

const WORDS: Record<Code, WordLists> = {
  ru: {
    locatives: "в во из под близ около возле над",
    kindsBefore: "город посёлок поселке поселка село деревня станица столица мэр жители центр аэропорт",
    openers: "улица проспект имени",
    homographs: "победа свобода находка украинка мирный свободный орёл чад",
    nouns: "мир октябрьский северный южный центральный советский",
  },
  uk: {
    locatives: "в у з із до під біля поблизу над",
    kindsBefore: "місто селище село столиця мер жителі мешканці центр аеропорт",
    openers: "вулиця проспект імені",
    homographs: "перемога свобода українка щастя рівне суми чад",
  },
  el: {
    locatives: "σε στη στην στο στον στα στις στους",
    kindsBefore: "πόλη δήμος δήμαρχος χωριό νησί λιμάνι αεροδρόμιο",
    articles: "του της των",
    openers: "οδός λεωφόρος",
    homographs: "νίκη ελευθερία δάφνη μαρίνα",
  },
  tr: {
    kindsAfter: `ili ilinde ilçesi ilçesinde ilçesine kenti kentinde şehri şehrinde köyü köyünde belediye belediyesi
      büyükşehir valisi valiliği`,
    homographs: "ordu ağrı aydın tokat kartal fatih of çay bor pazar kale genç güney merkez mali kemer",
  },
  ar: {
    locatives: "في إلى قرب شمال جنوب شرق غرب شمالي جنوبي شرقي غربي وسط قضاء ناحية أمن",
    kindsBefore:
      "مدينة محافظة منطقة ولاية بلدة قرية العاصمة محافظ أمانة بلدية شرطة مطار ميناء أهالي ريف إمارة أمير مديرية مقاطعة إقليم جزيرة ضاحية مخيم منتجع",
    provinces: "محافظة منطقة ولاية إمارة أمير إقليم",
    capitals: "العاصمة",
    openers: "بن ابن بنت آل عبد الأمير الملك الشيخ الدكتور صحيفة جريدة شركة بنك نادي فريق شارع قناة ريال",
    homographs: ARABIC_HOMOGRAPHS,
    nouns: ARABIC_NOUNS,
  },
  ko: {
    kindsAfter: "시내 도심 지역 시장 시민 공항",
    homographs:
      "가자 고양 경주 진주 상주 공주 부여 양산 광명 오산 전주 이천 인도 오만 가나 말리 피지 파리 영주 양주 경산 상해 다만",
    nouns:
      "구리 화성 구미 수단 정주 장수 예산 음성 고령 영광 완주 거창 무안 기장 강화 진도 고성 연기 개성 나라 지난 대리 시안",
  },
};

const grammars = new Map<string, Grammar>();

/** Null for a language whose names keep their form. */
export function grammarOf(code: string): Grammar | null {
  if (!isInflected(code)) return null;
  const grammar = grammars.get(code) ?? createGrammar(code);
  grammars.set(code, grammar);
  return grammar;
}

/** The language of a text, where its letters alone tell that it is one of these. */
export function languageByLetters(sample: string): Code | null {
  const count = (letters: RegExp) => sample.match(letters)?.length ?? 0;
  const isMostly = (letters: RegExp) => count(letters) > count(/[a-z]/g);
  if (isMostly(/[а-я]/g)) return count(/[іїє]/g) > count(/[ыэё]/g) ? "uk" : "ru";
  if (isMostly(/[α-ω]/g)) return "el";
  if (isMostly(/[ء-ي]/g)) return "ar";
  if (isMostly(/[가-힣]/g)) return "ko";
  return count(/[ığş]/g) > sample.length / 50 ? "tr" : null;
}

function isInflected(code: string): code is Code {
  return Object.hasOwn(WORDS, code);
}

function createGrammar(code: Code): Grammar {
  const keys = (words = "") => new Set(words.match(/\S+/g)?.map(nameKey));
  const { locatives, kindsBefore, kindsAfter, provinces, capitals, articles, openers, homographs, nouns } = WORDS[code];
  return {
    inflection: INFLECTIONS[code],
    hasCapitals: code !== "ar" && code !== "ko",
    locatives: keys(locatives),
    kindsBefore: keys(kindsBefore),
    kindsAfter: keys(kindsAfter),
    provinces: keys(provinces),
    capitals: keys(capitals),
    articles: keys(articles),
    openers: keys(openers),
    homographs: keys(homographs),
    nouns: keys(nouns),
    stopWords: new Set([...stopWords(code)].map(nameKey)),
    surname: code === "ru" || code === "uk" ? /(?:[оеєі]в|[иі]н|ь?ки)[оаие]?$/ : undefined,
    ward: code === "ko" ? /^..+[구동읍면](?:의|에서?|에는)?$/ : undefined,
    adjectiveOf: code === "ar" ? arabicAdjectiveOf : undefined,
  };
}

/** مصري is from مصر, اليمنية from اليمن, and الفرنسيين from فرنسا. */
function arabicAdjectiveOf(key: string): string[] {
  const stem = /^(?:ال)?(.{3,}?)ي(?:ه|ين|ون)?$/.exec(key)?.[1];
  return stem ? [stem, `ال${stem}`, `${stem}ا`, `${stem}يا`, `ال${stem}يه`, `ال${stem}ات`, `${stem}ستان`] : [];
}

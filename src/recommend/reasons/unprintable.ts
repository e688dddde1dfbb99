import { withoutAccents } from "../../text/accents.ts";
import { withoutClitics } from "../../text/lexicon.ts";
import { stemmerFor } from "../../text/stemmer.ts";
import { findTokens, isWord, spellingOf, UNSPACED } from "../../text/words.ts";

/**
 * Religion, race, sexuality and atrocities, which no reason may offer as what makes a story worth a look. An entry
 * is a word, in lower case and without accents, and "*" stands for any letters. All lists apply to every story, since
 * languages borrow these words from each other. A word too many only makes a reason plainer.
 */
const PROTECTED = {
  religion: `religio* *muslim* moslem* *islam* jew jews jewish judaism *semit* zionis* christians christianity catholic*
    protestant* evangelical* mormon* hindu* sikh* buddhis* atheis* sunni* shia shias shiite* yazidi* hijab* burqa*
    jude juden* judisch* christen* christlich* katholi* schiit* kopftuch* musulman* juif* juive* chretien* catholique*
    chiite* judio* judia* cristianos cristianismo catolic* *agama* yahudi kristen nasrani buddha syiah jilbab kafir
    quran qur alquran bible* bibel torah allah tuhan god gott dieu dios`,
  race: `racial* racis* ethnic* black blacks whites white-* supremac* nonwhite negro* african-american* latino* latina*
    hispanic* asians arabs roma gyps* aborigin* indigenous minorities caste* rohingya* uyghur* uighur* kurds
    rassis* rasse schwarze* ethni* sinti noirs noire* raza etni* gitan* indigena* rasis* ras pribumi tionghoa`,
  sexuality: `gay gays lesb* *sexual* *sexuel* *seksual* same-sex lgbt* queer* trans transgen* homophob* transphob*
    nonbinary non-binary schwul* homo homofob* waria`,
  atrocity: `*genocid* genozid* genosida volkermord* holocaust* holocauste holocausto shoah auschwitz *nazi* hitler*
    nationalsozialis* konzentrationslager kz *massacr* massaker* masacre* pembantaian atrocit* atrocidad* pogrom* lynch*
    slave* enslav* sklave* esclav* perbudakan apartheid tortur* folter* penyiksaan cleansing kriegsverbrech* behead*`,
};
const PROTECTED_PHRASES =
  /\b(?:war crimes?|mass graves?|kuburan massal|massengra\w+|crimes? (?:against humanity|de guerre|contre l)|crimenes de guerra|kejahatan perang|concentration camp|race relations|(?:of|and) race|people of colou?r|(?:african|asian|native) american|white (?:people|m[ae]n|wom[ae]n|voters|national))|イスラム|ユダヤ|キリスト教|宗教|黒人|白人|人種|同性|虐殺|ナチス|ホロコースト|穆斯林|犹太|种族|屠杀/u;
/** Before a capital it is a given name. */
const CHRISTIAN = /\bChristian(?! \p{Lu})\b/u;
const PROTECTED_WORD = new RegExp(
  `\\b(?:${Object.values(PROTECTED).join(" ").split(/\s+/).join("|").replaceAll("*", "[a-z]*")})\\b`,
);

export function isProtected(text: string): boolean {
  const plain = withoutAccents(text).toLowerCase();
  return (
    PROTECTED_WORD.test(plain) || PROTECTED_PHRASES.test(plain) || PROTECTED_PHRASES.test(text) || CHRISTIAN.test(text)
  );
}

/** Gives a test of whether a text has one of the entries: its words in a row, in any case and inflection. */
export function hasAnyOf(entries: readonly string[], language: string): (text: string) => boolean {
  const stem = stemmerFor(language);
  function stemsOf(text: string): string {
    const words = findTokens(text).filter((token) => isWord(spellingOf(token)));
    const stems = words.map((word) => {
      const bare = withoutClitics(word.normalize("NFKC").replaceAll("’", "'"), language).replaceAll(".", "");
      return stem(withoutAccents(bare).toLowerCase());
    });
    return UNSPACED.test(text) ? stems.join("") : ` ${stems.join(" ")} `;
  }
  const wanted = entries.map(stemsOf).filter((stems) => stems.trim() !== "");
  return (text) => {
    const stems = stemsOf(text);
    return wanted.some((entry) => stems.includes(UNSPACED.test(text) ? entry.trim() : entry));
  };
}

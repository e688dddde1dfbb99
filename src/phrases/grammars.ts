/** What Byway needs to know of a language to find its noun phrases. */
export interface Grammar {
  /** A word in lower case, without the endings of number and case. It need not be a word itself. */
  base(word: string): string;
  /** Small words inside a name: "Bank of England", "Coupe du monde". */
  inName?: RegExp;
  /** Titles that an office follows, and not a name: "Menteri Keuangan". */
  beforeOffice?: RegExp;
  /** Where there is no tagger: the words that a noun follows. */
  beforeNoun?: RegExp;
  /** And the words that follow a noun. */
  afterNoun?: RegExp;
  /** Words that a verb or an adjective follows, and a noun does not. */
  beforeOther?: RegExp;
  /** Small words inside a noun phrase: "droits de douane". */
  inNounPhrase?: RegExp;
  verb?: RegExp;
  /** Whether any phrase can stand in a sentence as it is. */
  needsNoArticles?: true;
  /** Whether a capital marks every noun, and not only names. */
  capitalisesNouns?: true;
  /** Whether a phrase is in the form that can stand alone, given the few words before it. */
  isUninflected?(text: string, before: string[]): boolean;
}

/** These join a person's names in any language. */
export const NAME_PARTICLE = /^(?:de|del|della|da|dos|di|van|von|der|den|ten|al|el|bin|ibn|la|le)$/;

const GRAMMARS: Record<string, Grammar> = {
  en: {
    base: (word) => word.replace(/(?:ies?|y)$/, "i").replace(/(?<=ss|x|[cs]h)es$|(?<=[^sui])s$/, ""),
    inName: /^(?:of|of the|the|for|on|and)$/,
  },
  de: {
    base: (word) => word.replace(/(?<=...)(?:en|es|[ens])$/, ""),
    beforeNoun: /^(?:d(?:er|ie|as|e[mns])|k?ein(?:e[mnrs]?)?|[aiu]m|zu[mr]|beim|vom|ins|(?:sein|ihr|dies)e[mnrs]?)$/,
    inName: /^(?:of|and|for)$/,
    capitalisesNouns: true,
    isUninflected(text, before) {
      // An adjective in a name, as in "der Europäischen Union".
      if (/^\S+(?:isch|lich|ig|t|al|er|eu|ß|h)e[nmr] /.test(text)) return false;
      if (/^\S+(?:es|en) /.test(text) && !before.includes("die")) return false;
      if (/[^s]s$/.test(text)) return !before.some((word) => /^(?:d|ein|sein|ihr|dies)es$/.test(word));
      if (!/(?:[^g]en|igen|[lr]n)$/.test(text) || /(?:ion|heit|keit|schaft|inn)en$/.test(text)) return true;
      return before.some((word) => /^(?:die|das|ein|eine|für|gegen|um)$/.test(word));
    },
  },
  fr: {
    base: (word) => word.replace(/(?<=...)[sx]$/, ""),
    inName: /^(?:du|des|d')$/,
    beforeNoun: /^(?:les?|la|l'|une?|d[eu']|des|aux?|ce|cette|ces|son|sa|ses|leurs?)$/,
    inNounPhrase: /^(?:de|du|des|d'|de la|de l'|à)$/,
    verb: /(?:[^i]er|aient|ait|ront)$/,
  },
  es: {
    base: (word) => word.replace(/(?<=..[lnrd])es$|(?<=...)s$/, ""),
    beforeNoun: /^(?:el|las?|los|un[ao]?s?|del?|al|est[ae]|est[ao]s|sus?)$/,
    inNounPhrase: /^(?:de|del|de la|de los|de las)$/,
    verb: /(?:ó|aron|ieron|aban?|ndo|[aei]rse)$/,
  },
  id: {
    base: (word) => word.replace(/^(.+)-\1$/, "$1"),
    beforeNoun:
      /^(?:di|ke|dari|pada|tentang|soal|terkait|terhadap|oleh|bagi|dalam|para|sebuah|sejumlah|berbagai|beberapa|setiap|semua|seorang|jenis|mengenai|tanpa|akibat|antara|sebagai|macam|jumlah|harga|me(?:ng|ny|m|n)\p{L}{3,}(?:kan|i))$/u,
    beforeOther:
      /^(?:sangat|lebih|paling|cukup|terlalu|semakin|makin|secara|yang|tidak|tak|belum|sudah|telah|sedang|akan|bisa|dapat|harus|tetap|masih|ingin|mulai)$/,
    beforeOffice: /^menteri$/,
    afterNoun: /^(?:ini|itu|tersebut|adalah|merupakan|yang)$/,
    inName: /^(?:of|and|for)$/,
    needsNoArticles: true,
    verb: /^(?:me(?:ng|ny|m|n|[lrw])\p{L}{4}|di\p{L}{3,}(?:kan|i)$|[bt]er\p{L}{4})|.{4}nya$/u,
  },
};

const UNKNOWN: Grammar = { base: (word) => word };

export function grammarOf(language: string): Grammar {
  return GRAMMARS[language] ?? UNKNOWN;
}

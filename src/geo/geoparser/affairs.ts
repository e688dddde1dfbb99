/** How the words of government, law and the economy begin. */
const STEMS: Record<string, string> = {
  en: "government minist parliament national federal legislat regulat tax secretary president senat congress policy",
  de: "regierung minist parlament national bundes gesetz steuer präsident kanzler",
  fr: "gouvernement minist parlement national fédéral législat impôt président sénat",
  es: "gobierno minist parlament nacional federal legisla impuesto president senad congreso",
  id: "pemerintah menteri kemen parlemen nasional negara undang pajak presiden dpr polri ri\\b rp",
  ru: "правительств минист парламент федеральн закон налог президент госдум",
  uk: "уряд мініст парламент національн закон подат президент",
  el: "κυβέρνησ υπουργ βουλή εθνικ νόμο φόρο πρωθυπουργ",
  tr: "hükümet bakan meclis ulusal kanun vergi cumhurbaşkan",
  ar: "حكوم وزار وزير برلمان وطن مواطن دولة ملك أمير ريال",
  ko: "정부 장관 국회 국가 법안 세금 대통령",
  ja: "政府 大臣 国会 全国 法案 首相 省",
  zh: "政府 部长 国会 全国 法案 总理",
};
/** These write particles and articles as part of a word, or put no space between words. */
const UNSPACED = /^(?:ar|ja|zh)$/;
const READ = 1500;

const PATTERNS = new Map(
  Object.entries(STEMS).map(([code, stems]) => [
    code,
    new RegExp(`${UNSPACED.test(code) ? "" : "[ (]"}(?:${stems.replaceAll(" ", "|")})`, "gi"),
  ]),
);

/**
 * How often a story's opening speaks of public affairs. A country's own press seldom names it in such a story, and the
 * towns that it does name are where someone spoke.
 */
export function countAffairs(text: string, language: string): number {
  const pattern = PATTERNS.get(language);
  return (pattern && ` ${text.slice(0, READ)}`.match(pattern)?.length) ?? 0;
}

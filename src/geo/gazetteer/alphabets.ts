/** The letters of Russian and Ukrainian, Greek, Arabic and Korean, each with the countries whose news is written in them. */
const ALPHABETS = [
  { letters: /^[а-яёіїєґ][а-яёіїєґ '’ʼ-]+$/iu, countries: /RU|UA|BY|KZ|KG|MD/ },
  { letters: /^[\p{Script=Greek} -]+$/u, countries: /GR|CY/ },
  { letters: /^[\u0621-\u0652 -]+$/u, countries: /AE|BH|DZ|EG|IL|IQ|JO|KW|LB|LY|MA|MR|OM|PS|QA|SA|SD|SY|TN|YE/ },
  { letters: /^[\p{Script=Hangul} ]{2,}$/u, countries: /KR|KP/ },
];

/** Whether a name is in one of these alphabets, and if so whether the country uses it. */
export function alphabetUse(name: string, country: string): "native" | "foreign" | null {
  const alphabet = ALPHABETS.find(({ letters }) => letters.test(name));
  if (!alphabet) return null;
  return alphabet.countries.test(country) ? "native" : "foreign";
}

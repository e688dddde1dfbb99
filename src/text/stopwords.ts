import * as lists from "stopword";

/** What the `stopword` package's shorter lists lack: function words, and the verbs and dates of all news writing. */
const ADDITIONS: Record<string, string> = {
  en: `above according across actually added adding adds again against ago ahead almost alone along already although
    always amid among amongst anybody anyone anything anyway anywhere apparently around ask asked asking asks away back
    became become becomes becoming began begin begins behind below beside besides best better beyond called cannot
    certainly clearly comes coming currently day days despite does doing done down during earlier eight either else
    elsewhere enough especially etc even eventually ever every everybody everyone everything exactly far few fifth
    finally first five following four fourth further gave gets getting give given gives giving go goes going gone gonna
    good gotten half having hers herself hey however including indeed inside instead its itself just keep keeps kept
    kind knew know known knows last later latest least less let lets likely little look looked looking looks lot lots
    made makes making may maybe mean means meanwhile month months mostly mr mrs ms myself near nearly need needed needs
    neither new next nine no nobody none nor not noted nothing off often oh ok okay once one ones onto others otherwise
    ours ourselves outside own particularly per perhaps please pretty previously probably put puts putting quite rather
    really recent recently saw say saying says second see seeing seem seemed seems seen sees seven several shall she
    simply six so somebody someone something sometimes somewhat soon sure taken takes taking tell telling tells ten
    theirs themselves therefore thing things think thinking thinks third though thought three throughout thus time
    today together told tomorrow tonight took toward towards tried tries try trying twice two unless until upon us use
    used uses using usually versus via vs want wanted wants ways week weeks went whatever when whenever whereas whether
    whilst whoever whole whom whose why will within without yeah year years yes yesterday yet yours yourself
    monday tuesday wednesday thursday friday saturday sunday january february march april june july august september
    october november december jan feb aug sept oct nov dec percent pct cent`,
  fr: `afin ailleurs ainsi ajoute ajouté alors an année années ans après assez aucun aucune aujourd'hui auprès aussi
    autant autour autre autres avant beaucoup bien car celle celles celui cependant certaines certains ceux chaque chez
    chose choses comme comment contre ça déclare déclaré depuis dernier dernière dès deux déjà devrait dire dit doit
    doivent donc dont elles encore entre environ explique également fait faut fois font jamais jour jours jusqu'à là
    lors lorsque moins mois ni non notamment parce parfois parmi pendant peu peut peuvent plupart plus plusieurs plutôt
    pourquoi pourrait premier première près puis quand quatre quelque quelques quoi rien selon seulement si sous souvent
    tant tel telle tels toujours tous tout toute toutes très trois trop va vers vraiment
    lundi mardi mercredi jeudi vendredi samedi dimanche`,
  es: `ahora algo algunas algunos allí ante antes aquel aquí así aunque año años bien cada casi cómo cuales cuatro dentro
    después día días dice dijo dos ellas ellos entonces entre era eran es esa esas esos esta estaba estado estamos están
    estar estas este esto estos está fue fueron gran ha haber había habían hace hacer hacia han hay he hemos hoy les
    luego mientras misma mismo mucho muchos nada nosotros nuestra nuestro otra otras otros parte primer primera puede
    pueden sea según ser será si sido siempre sino solo son sólo tan tanto tener tenía tiene tienen toda todas todo
    todos tras tres unas unos va vez yo además`,
  pt: `ainda anos ano após até cada com da das diz disse do dos dois ela ele eles em entre era essa esse esta este está
    estão foi foram há isso já mais mas muito na nas no nos não num numa ou para pela pelo pelos pode por que se segundo
    sem ser será seu seus sobre sua suas são só também tem ter têm uma vai é à ao aos`,
  it: "anni anno ancora già così detto dopo due essere fare fra ogni oggi ora poi prima può senza solo stata stati stato",
  de: "montag dienstag mittwoch donnerstag freitag samstag sonntag laut prozent etwa zudem bzw sagen seien worden",
  ru: "также который которая которые которых года году годы лет является после более может заявил этом этого своей",
  ja: "による 報道 発表 同日 今回 現在 午前 午後 utc jst",
  zh: "我们 他们 一个 这个 没有 可以 因为 所以 但是 已经 进行 表示 以及 记者 今天 目前 自己 这些 其中 如果 就是 还是 以 被 将 从 上 下 后 而 要 能 让",
};

const byLanguage = new Map<string, ReadonlySet<string>>();

/** Lower-case words that say nothing of a story's subject. Empty for a language without a list. */
export function stopWords(language: string): ReadonlySet<string> {
  let words = byLanguage.get(language);
  if (!words) {
    words = new Set([...packagedList(language), ...(ADDITIONS[language]?.split(/\s+/) ?? [])]);
    byLanguage.set(language, words);
  }
  return words;
}

/** The package names its lists by three-letter codes, which `Intl.Locale` shortens. */
function packagedList(language: string): string[] {
  const wanted = language === "no" ? "nb" : language;
  return Object.entries(lists).flatMap(([code, list]) =>
    /^[a-z]{3}$/.test(code) && new Intl.Locale(code).language === wanted && Array.isArray(list) ? list : [],
  );
}

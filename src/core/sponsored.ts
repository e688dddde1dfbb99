/** What publishers call an advert that looks like a story. "Advertising" is not here, since it is a subject too. */
const LABEL = `(?:sponsored|advertorials?|advertisement)(?: (?:content|posts?|articles?|story|stories|features?))?
  |(?:paid|promoted|branded|partner|sponsor|advertiser|advertising|commercial) (?:content|posts?|articles?|features?|partnership)
  |anzeige|gesponsert(?:er beitrag)?|publireportage|publi.reportage|publirédactionnel|(?:contenu |article )?sponsorisé
  |publirreportaje|publieditorial|(?:contenido |conteúdo )?patrocinado|(?:contenuto )?sponsorizzato|gesponsord|advertentie
  |annonsørinnhold|sponsrat(?: innehåll)?|(?:artykuł |materiał )sponsorowany|на правах рекламы|партнерский материал|記事広告`.replace(
  /\n */g,
  "",
);
/** Labels that are a subject as well, and count only in brackets. */
const BRACKETED =
  "ad|advert|promoted|werbung|publicité|publicidad|publicidade|pubblicità|reklama|реклама|iklan|广告|廣告|広告";

// These are matched against lower case, since a pattern that ignores case is slow to compile.
const IS_LABEL = new RegExp(`^(?:${LABEL})$`);
const LABELLED_HEADLINE = new RegExp(
  [
    `^(?:${LABEL}|(?:sponsored|paid for|paid post) by [^:|]{1,40})\\s*(?:[:|•]|[-–—] )`,
    `[|–—-] (?:${LABEL})$`,
    `[[(【](?:${LABEL}|${BRACKETED}|sponsored by [^\\])]{1,40})[\\])】]`,
    "#(?:ad|sponsored)\\b",
  ].join("|"),
);
const SPONSORED_PATH = /\/(sponsored(-content|-posts?)?|advertorials?|paid-?posts?|partner-content)\//i;

/** The category that an import gives to a story that its record or page marks as an advert. */
export const SPONSORED = "Sponsored";

export function isSponsoredLabel(text: string): boolean {
  return IS_LABEL.test(
    text
      .trim()
      .toLowerCase()
      .replace(/[\s_-]+/g, " "),
  );
}

/** By the publisher's own label, so "Sponsored walk raises £900" is news. */
export function isSponsored({
  title,
  url,
  categories,
}: {
  title: string;
  url: string | null;
  categories: string[];
}): boolean {
  return (
    LABELLED_HEADLINE.test(title.toLowerCase()) || categories.some(isSponsoredLabel) || SPONSORED_PATH.test(url ?? "")
  );
}

const TRACKING_PARAMETER =
  /^(utm_.*|mc_[ce]id|_hs(enc|mi)|at_(medium|campaign|custom\d)|ns_.*|(fb|g|d|ms|y|tw|tt)clid|[gw]braid|igshid|mkt_tok|_ga|_gl|ocid|cmpid|smid|ito|ref|ref_src|wt_mc|xtor)$/i;
const AMP_CACHE = /^https?:\/\/([\w-]+\.cdn\.ampproject\.org\/[cv]|(www\.)?google\.[a-z.]+\/amp)\/(s\/)?/;
const AMP_OR_MOBILE_PARAMETER = /^(_?amp(=.*)?|(outputType|output|format)=amp|m=[01])$/i;
const PART_OF_ANY_ARTICLE = /^(comments|respond|disqus_thread|more|top|main|content)$/i;

/** The address as an absolute http(s) URL with no login, or null if it is anything else. */
export function webUrl(address: string, base?: string): string | null {
  const url = URL.parse(address.trim(), base);
  const isWeb = url?.protocol === "http:" || url?.protocol === "https:";
  return isWeb ? Object.assign(url, { username: "", password: "" }).href : null;
}

/** The page that an AMP or mobile address is a form of. Any other address stays as it is. */
export function desktopUrl(href: string): string {
  const url = new URL(URL.parse(href.replace(AMP_CACHE, "https://")) ?? href);
  url.host = url.host.replace(/^(amp|m|mobile)\.(?=.+\..)/, "");
  url.pathname = url.pathname.replace(/^\/amp(?=\/.)|(?<=.)\/amp(?=\/?$)|\.amp(?=(\.html?)?$)/, "");
  const query = url.search.slice(1).split("&");
  url.search = query.filter((parameter) => !AMP_OR_MOBILE_PARAMETER.test(parameter)).join("&");
  return url.href;
}

/**
 * What the spellings of one page's address share: no scheme, "www.", AMP or mobile form, tracking parameter, fragment
 * or trailing slash.
 */
export function urlKey(address: string): string | null {
  const href = webUrl(address);
  if (href === null) return null;
  const { host, pathname, searchParams, hash } = new URL(desktopUrl(href));
  const query = new URLSearchParams([...searchParams].filter(([name]) => !TRACKING_PARAMETER.test(name)));
  query.sort();
  const path = pathname.replace(/%[0-9a-f]{2}/gi, (code) => code.toUpperCase()).replace(/\/(index\.html?)?$/, "");
  // A single-page site keeps its paths in the fragment.
  const route = /^#[/!]./.test(hash) ? hash.replace(/\/$/, "") : "";
  return `${host.replace(/^www\./, "")}${path}${query.size > 0 ? `?${query}` : ""}${route}`;
}

/** The entry of its page that an address points to. "#/a" is a route, and "#xtor=RSS" and "#.U5x" only track clicks. */
export function anchorOf(address: string | null): string | null {
  const anchor = address?.match(/^[^#]*#([^./!=][^=]*)$/)?.[1];
  return anchor && !PART_OF_ANY_ARTICLE.test(anchor) ? anchor : null;
}

const TRACKING_PARAMETER =
  /^(utm_.*|mc_[ce]id|_hs(enc|mi)|at_(medium|campaign|custom\d)|ns_.*|(fb|g|d|ms|y|tw|tt)clid|[gw]braid|igshid|mkt_tok|_ga|_gl|ocid|cmpid|smid|ito|ref|ref_src|wt_mc|xtor)$/i;
const PART_OF_ANY_ARTICLE = /^(comments|respond|disqus_thread|more|top|main|content)$/i;

/** The address as an absolute http(s) URL with no login, or null if it is anything else. */
export function webUrl(address: string, base?: string): string | null {
  const url = URL.parse(address.trim(), base);
  const isWeb = url?.protocol === "http:" || url?.protocol === "https:";
  return isWeb ? Object.assign(url, { username: "", password: "" }).href : null;
}

/** What the spellings of one page's address share: no scheme, "www.", tracking parameter, fragment or trailing slash. */
export function urlKey(address: string): string | null {
  const href = webUrl(address);
  if (href === null) return null;
  const { host, pathname, searchParams, hash } = new URL(href);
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

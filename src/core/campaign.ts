/** A link with a site's campaign parameters, such as "utm_source=byway". Those that it has already stay as they are. */
export function withCampaign(link: string, campaign: string | null | undefined): string {
  const url = new URL(link);
  const added = [...new URLSearchParams(campaign?.trim())].filter(([name]) => !url.searchParams.has(name));
  if (added.length > 0) url.search += `${url.search && "&"}${new URLSearchParams(added)}`;
  return url.href;
}

import { html } from "hono/html";
import { withCampaign } from "../../core/campaign.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { type Digest, type DigestOptions, digestOf } from "./digest.ts";

export interface NewsletterOptions extends DigestOptions {
  /** Parameters to add to each link, such as "utm_source=newsletter". */
  campaign?: string;
}

/** The digest as HTML to paste into an email, or "" if it has no story. Mail programs keep only inline styles. */
export async function newsletter(workspace: Workspace, options: NewsletterOptions = {}): Promise<string> {
  const { heading, locale, items } = await digestOf(workspace, options);
  if (items.length === 0) return "";
  return String(html`<div lang="${locale}" style="max-width:600px;line-height:1.4">
  <h2 style="margin:0;padding-top:10px;border-top:3px solid">${heading}</h2>${items.map((item) => entryOf(item, options))}
</div>`);
}

function entryOf({ title, url, excerpt, language, why, locale }: Digest["items"][number], options: NewsletterOptions) {
  const words = title || excerpt;
  const headline = url ? html`<a href="${withCampaign(url, options.campaign)}">${words}</a>` : words;
  return html`
  <div lang="${language ?? ""}" dir="auto" style="padding:14px 0;border-bottom:1px solid #ccc">
    <h3 style="margin:0">${headline}</h3>
    ${title && excerpt && html`<p style="margin:6px 0 0">${excerpt}</p>`}
    ${why && html`<p lang="${locale}" style="margin:6px 0 0;font-style:italic">${why}</p>`}
  </div>`;
}

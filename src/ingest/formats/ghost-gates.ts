/** A block that Ghost shows to members only, inside a public post. */
const GATED_BLOCK = /<!--kg-gated-block:begin[^>]*nonMember:false.*?(<!--kg-gated-block:end-->|$)/gs;

export function withoutGatedBlocks(html: string): string {
  return html.replace(GATED_BLOCK, "");
}

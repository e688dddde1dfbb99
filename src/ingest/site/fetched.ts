import { networkFailure } from "../../net/failure.ts";
import type { Reply } from "../../net/fetcher.ts";
import { shown } from "../../net/link.ts";
import { damageIn, decode } from "../decode.ts";
import { LIMITS } from "../limits.ts";
import { gunzipped, isGzipError, wholeText } from "../streams.ts";
import { type Kind, sniff } from "./sniff.ts";

/** A reply whose body has been read as text. */
export interface Fetched extends Reply {
  text: string;
  /** What to tell the operator if some of it did not decode. */
  damage: string | null;
}

export async function readReply(reply: Reply, encoding?: string): Promise<Fetched> {
  try {
    const decoded = await decode(await gunzipped(reply.body), { encoding, contentType: reply.headers["content-type"] });
    const text = await wholeText(decoded.text, `The document at ${shown(reply.url)}`, LIMITS.feed);
    return { ...reply, text, damage: damageIn(decoded) };
  } catch (error) {
    throw explained(reply, error);
  } finally {
    reply.close();
  }
}

/** Tells what a reply holds, and gives it back with its body still to be read. */
export async function sniffReply(reply: Reply): Promise<[Kind, Reply]> {
  try {
    const [kind, body] = await sniff(reply.body, reply.headers["content-type"]);
    return [kind, { ...reply, body }];
  } catch (error) {
    reply.close();
    throw explained(reply, error);
  }
}

function explained({ url }: Reply, error: unknown): unknown {
  return isGzipError(error) ? networkFailure(url, error) : error;
}

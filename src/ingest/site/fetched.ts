import { networkFailure } from "../../net/failure.ts";
import type { FetchReply } from "../../net/fetcher.ts";
import { shown } from "../../net/link.ts";
import { damageIn, decode } from "../decode.ts";
import { LIMITS } from "../limits.ts";
import { gunzipped, isGzipError, wholeText } from "../streams.ts";
import { type ResponseKind, sniff } from "./sniff.ts";

/** A reply whose body has been read as text. */
export interface Fetched extends FetchReply {
  text: string;
  /** What to tell the operator if some of it did not decode. */
  damage: string | null;
}

export async function readReply(reply: FetchReply, encoding?: string): Promise<Fetched> {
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
export async function sniffReply(reply: FetchReply): Promise<[ResponseKind, FetchReply]> {
  try {
    const [kind, body] = await sniff(reply.body, reply.headers["content-type"]);
    return [kind, { ...reply, body }];
  } catch (error) {
    reply.close();
    throw explained(reply, error);
  }
}

function explained({ url }: FetchReply, error: unknown): unknown {
  return isGzipError(error) ? networkFailure(url, error) : error;
}

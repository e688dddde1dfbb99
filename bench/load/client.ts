import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export interface Traffic {
  connections: number;
  /** Null ends the connection. */
  nextPath(): string | null;
  /** Between an answer and the next request. By default there is none. */
  pauseMs?: number;
}

export interface Tally {
  requests: number;
  /** Refused with 503 and `Retry-After`. */
  shed: number;
  failed: number;
  perSecond: number;
  "p50 ms": number;
  "p95 ms": number;
  "max ms": number;
}

export async function send(url: string, traffic: Traffic): Promise<Tally> {
  const times: number[] = [];
  let [shed, failed] = [0, 0];
  const started = performance.now();
  const client = () =>
    keepAsking(Number(new URL(url).port), traffic, (ms, head) => {
      times.push(ms);
      if (/^HTTP\/1.1 503.*retry-after/is.test(head)) shed++;
      else if (!head.startsWith("HTTP/1.1 200")) failed++;
    });
  await Promise.all(Array.from({ length: traffic.connections }, client));
  const perSecond = Math.round((1000 * times.length) / (performance.now() - started));
  const sorted = Float64Array.from(times).sort();
  const at = (share: number) => Number(sorted[Math.floor(share * (sorted.length - 1))].toFixed(2));
  return { requests: times.length, shed, failed, perSecond, "p50 ms": at(0.5), "p95 ms": at(0.95), "max ms": at(1) };
}

/** A bare client: `fetch` costs more than the server does, and would hide the difference between the routes. */
async function keepAsking(port: number, { nextPath, pauseMs }: Traffic, record: (ms: number, head: string) => void) {
  const socket = connect(port, "127.0.0.1");
  let [started, head, awaited] = [0, "", Number.NaN];
  function ask(): void {
    const path = nextPath();
    [started, head, awaited] = [performance.now(), "", Number.NaN];
    if (path === null) socket.destroy();
    else socket.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
  }
  socket.setEncoding("latin1").on("connect", ask);
  socket.on("data", (chunk: string) => {
    if (Number.isNaN(awaited)) {
      head += chunk;
      const end = head.indexOf("\r\n\r\n");
      if (end < 0) return;
      awaited = Number(/content-length: (\d+)/i.exec(head)?.[1]) - (head.length - end - 4);
      head = head.slice(0, end);
    } else awaited -= chunk.length;
    if (awaited > 0) return;
    record(performance.now() - started, head);
    if (pauseMs) void sleep(pauseMs).then(ask);
    else ask();
  });
  socket.on("end", () => record(performance.now() - started, ""));
  await once(socket, "close").catch(() => record(performance.now() - started, ""));
}

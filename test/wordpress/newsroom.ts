// A WordPress with an archive, a Byway, and between them a line that a test can cut or listen to.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parseHTML } from "linkedom";
import { expect } from "vitest";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { train } from "../../src/app/train/train.ts";
import { startServer } from "../../src/http/server.ts";
import { eventually, request, TOKEN } from "../support/running.ts";
import { archive, prose } from "../support/stories.ts";
import { WordPress, ZIP } from "./wordpress.ts";

export const paragraphs = (...texts) =>
  texts.map((words) => `<!-- wp:paragraph -->\n<p>${words}</p>\n<!-- /wp:paragraph -->`).join("\n\n");

/** A value as a PHP expression. */
export const inPhp = (value) =>
  `json_decode(base64_decode('${Buffer.from(JSON.stringify(value)).toString("base64")}'), true)`;

export class Newsroom {
  wordpress = new WordPress();
  /** "up", "down", or "stalled": requests then wait in `stalled` for their turn. */
  line = "up";
  stalled = [];
  /** Each request that the plugin has made, as its method, path and body. */
  requests = [];
  #written = 0;

  async start() {
    const { wordpress } = this;
    await wordpress.start();
    this.workspace = await Workspace.open({ data: join(wordpress.folder, "byway") });
    const options = { port: 0, token: TOKEN, poll: false, retrain: false, threads: 0, logLevel: "silent" };
    this.byway = await startServer(this.workspace, options);
    this.proxy = createServer((incoming, outgoing) =>
      this.#forward(incoming, outgoing).catch(() => outgoing.destroy()),
    );
    await once(this.proxy.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.proxy.address().port}`;
    const posts = archive(8).map(({ title, text }) => ({ post_title: title, post_content: paragraphs(text) }));
    await wordpress.php(`foreach (${inPhp(posts)} as $post) {
      wp_update_post($post + ['ID' => get_default_post_to_edit('post', true)->ID, 'post_status' => 'publish', 'post_author' => 1, 'post_date' => '2024-03-05 09:00:00']);
    }`);
  }

  async stop() {
    this.proxy?.close();
    this.proxy?.closeAllConnections();
    try {
      await this.byway?.close();
      await this.workspace?.close();
    } finally {
      await this.wordpress.stop();
    }
  }

  /** Unpacks the zip, connects, and waits for the first sync. */
  async installPlugin() {
    await this.wordpress.php(
      `WP_Filesystem(); unzip_file('${ZIP}', WP_PLUGIN_DIR); activate_plugin('byway/byway.php');`,
    );
    await this.wordpress.php(`Byway\\Connection::open('${this.address}', '${TOKEN}'); Byway\\Sync::start();`);
    await eventually(async () => /learning/.test((await this.progress()).message));
    await this.train();
    await this.runCron();
  }

  async train() {
    await train(this.workspace, { topics: 4, threads: 1 });
    await this.workspace.loadNewestModel();
  }

  async progress() {
    return (await this.wordpress.admin.rest("GET", "/byway/v1/progress")).body;
  }

  /** Waits until the plugin has nothing left to do, without prompting it. */
  settled() {
    // Asking more often would take the time that the plugin needs.
    return eventually(async () => !(await this.progress()).busy || sleep(150), "the plugin to finish");
  }

  /** Runs the plugin's scheduled event once no worker is busy, as a system cron with WP-CLI does. */
  runCron() {
    return this.wordpress.php(`$wpdb->query("SELECT GET_LOCK('byway_" . md5(DB_NAME . $wpdb->prefix) . "', 90)");
      if (!wp_next_scheduled('byway_work')) throw new Exception('Nothing is scheduled.');
      do_action('byway_work');`);
  }

  /** Changes a post as the block editor does. With `force` it is deleted, and otherwise "trash" is a status. */
  async edit(post, changes) {
    const { rest } = this.wordpress.admin;
    const route = `/wp/v2/posts/${post.id}`;
    const isRemoval = changes.status === "trash" || changes.force;
    const { status, body } = await rest(
      isRemoval ? "DELETE" : "POST",
      changes.force ? `${route}&force=true` : route,
      changes.status === "trash" ? {} : changes,
    );
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  }

  /** A new post on fishing. It starts as an auto-draft, as in the editor, so its GUID is "?p=ID". */
  async write(fields = {}) {
    const { body: draft } = await this.wordpress.admin.rest("POST", "/wp/v2/posts", { title: "Auto Draft" });
    const number = ++this.#written;
    const content = paragraphs(prose("fishing", 5000 + number));
    return this.edit(draft, { title: `Dispatch ${number}`, content, status: "publish", ...fields });
  }

  async post(title) {
    const { body } = await this.wordpress.admin.rest("GET", `/wp/v2/posts&search=${encodeURIComponent(title)}`);
    return body.find((post) => post.title.rendered === title);
  }

  /** The admin's request to Byway. */
  api(method, path, body) {
    return request(this.byway.url, method, path, body);
  }

  /** The public story of a post, with its text, or undefined. */
  async story(post) {
    const listed = (await this.stories()).find(({ externalId }) => externalId === String(post.id));
    return listed && (await this.api("GET", `/stories/${listed.id}`)).body;
  }

  async stories(offset = 0) {
    const page = await (await fetch(`${this.byway.url}/api/v1/stories?limit=100&offset=${offset}`)).json();
    return page.length < 100 ? page : [...page, ...(await this.stories(offset + 100))];
  }

  /** A page as a visitor gets it, before any script runs. */
  async visit(url) {
    const response = await fetch(url);
    expect(response.status).toBe(200);
    return parseHTML(await response.text()).document;
  }

  async picks(url) {
    const links = (await this.visit(url)).querySelectorAll(".byway-pick a");
    return [...links].map((link) => ({ title: link.textContent, url: link.getAttribute("href") }));
  }

  /** A new post, and another under which it is pinned, so that it is surely a pick. */
  async pinnedPair(fields) {
    const [pick, under] = [await this.write(fields), await this.write()];
    await this.settled();
    await this.wordpress.admin.rest("POST", `/byway/v1/posts/${under.id}/pin`, { pick: pick.id });
    await this.settled();
    expect((await this.picks(under.link))[0].url).toBe(pick.link);
    return { pick, under };
  }

  /** What PHP has logged about the plugin's files or tables. WordPress 6.1 has notices of its own on PHP 8.2. */
  errors() {
    return this.wordpress.lines("debug.log").filter((line) => /plugins\/byway|wp_byway|Byway\\/.test(line));
  }

  async #forward(incoming, outgoing) {
    const { method, url, headers } = incoming;
    const body = await text(incoming);
    this.requests.push(`${method} ${url} ${body}`);
    if (this.line === "stalled") await new Promise((resolve) => this.stalled.push(resolve));
    if (this.line === "down") throw new Error("The line is down.");
    const sent = headers.authorization ? { Authorization: headers.authorization } : {};
    const response = await fetch(this.byway.url + url, { method, headers: sent, body: body || undefined });
    outgoing.writeHead(response.status).end(await response.text());
  }
}

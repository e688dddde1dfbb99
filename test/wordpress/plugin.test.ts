import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { seededRandom } from "../../src/math/random.ts";
import { openWorkspace, writeLines } from "../support/byway.ts";
import { describeUnless } from "../support/needs.ts";
import { eventually, TOKEN } from "../support/running.ts";
import { BEATS, prose } from "../support/stories.ts";
import { inPhp, Newsroom, paragraphs } from "./newsroom.ts";
import { missingForWordPress } from "./wordpress.ts";

const NEXT_CENTURY = "2120-01-01T09:00:00";

let room: Newsroom;
const php = (code) => room.wordpress.php(code);
const urlsOf = async (post) => (await room.picks(post.link)).map(({ url }) => url);
const adminPage = async (path) => (await room.wordpress.admin.request(`/wp-admin/${path}`)).text();

/** The file of Tools → Export. */
async function exported() {
  const xml = await php("require_once 'wp-admin/includes/export.php'; ob_start(); export_wp(); return ob_get_clean();");
  return writeLines("export.xml", [xml], room.wordpress.folder);
}

async function edit(post, ...changes) {
  let edited = post;
  for (const change of changes) {
    edited = await room.edit(post, change);
    await room.settled();
  }
  return edited;
}

async function withSettings(settings, run) {
  const save = (value) => php(`update_option('byway_settings', ${inPhp(value)});`).then(room.settled.bind(room));
  await save(settings);
  await run().finally(() => save({}));
}

async function expectTheSameStories(fromId = 0) {
  const posts = await php(`return array_map(
    fn ($post) => [(string) $post->ID, $post->post_title, get_permalink($post), get_post_time('Y-m-d', true, $post), trim(strip_tags($post->post_content))],
    get_posts(['numberposts' => -1, 'has_password' => false]));`);
  const stories = await Promise.all((await room.stories()).map(({ id }) => room.api("GET", `/stories/${id}`)));
  const told = stories.map(({ body }) => [
    body.externalId,
    body.title,
    body.url,
    body.published.slice(0, 10),
    body.text,
  ]);
  const compared = (rows) => rows.filter(([id]) => Number(id) >= fromId).sort();
  expect(compared(told)).toEqual(compared(posts));
  expect(compared(posts).length).toBeGreaterThan(1);
}

function suite() {
  beforeAll(async () => {
    room = new Newsroom();
    await room.start();
    // The site used Byway before: its export was imported, and then a post was deleted.
    await importStories(room.workspace, [await exported()]);
    await room.edit(await room.post("Report farming-7"), { force: true });
    await room.installPlugin();
    await room.settled();
  });

  afterEach(() => expect(room.errors()).toEqual([]));

  test("the first sync joins the stories of an earlier import, and takes down those that have gone", async () => {
    await expectTheSameStories();
    expect(await room.progress()).toMatchObject({ message: "Up to date. Byway has 33 public posts." });
    expect(await urlsOf(await room.post("Report music-1"))).toHaveLength(4);
  });

  describe("edits", () => {
    test("plain permalinks change every address", async () => {
      const use = (structure) =>
        php(`$GLOBALS['wp_rewrite']->set_permalink_structure('${structure}'); flush_rewrite_rules(false);`);
      await use("");
      await room.settled();
      const post = await room.post("Report music-1");
      expect((await room.story(post)).url).toBe(`${room.wordpress.url}/?p=${post.id}`);
      expect(await urlsOf(post)).toEqual(Array(4).fill(expect.stringMatching(/\/\?p=\d+$/)));
      await use("/%year%/%monthnum%/%postname%/");
      await room.settled();
    });

    test.each([
      ["a new slug, then the trash", { slug: "renamed" }, { status: "trash" }],
      ["a new date, then a draft", { date: "2021-06-01T09:00:00" }, { status: "draft" }],
      ["deleting without the trash", { force: true }],
    ])("%s takes the post down", async (_, ...changes) => {
      const { pick, under } = await room.pinnedPair();
      await edit(pick, ...changes);
      expect(await room.story(pick)).toBeUndefined();
      expect((await room.picks(under.link)).map(({ title }) => title)).not.toContain(pick.title.raw);
    });

    test("a draft comes back, with a new slug or at a new time", async () => {
      const { pick, under } = await room.pinnedPair();
      const { id } = await room.story(pick);
      const renamed = await edit(pick, { status: "draft" }, { slug: "mended" }, { status: "publish" });
      expect(await room.story(pick)).toMatchObject({ id, url: renamed.link });
      expect(await urlsOf(under)).toContain(renamed.link);

      await edit(pick, { status: "draft" }, { status: "future", date: NEXT_CENTURY });
      expect(await room.story(pick)).toBeUndefined();
      await php(`$now = gmdate('Y-m-d H:i:s');
        $wpdb->update($wpdb->posts, ['post_date' => $now, 'post_date_gmt' => $now], ['ID' => ${pick.id}]);
        do_action('publish_future_post', ${pick.id});`);
      await room.settled();
      expect(await room.story(pick)).toMatchObject({ id });
    });

    test("an older post's corrected headline arrives, and an older export does not undo it", async () => {
      const [post, before] = [await room.post("Report railway-3"), await exported()];
      await edit(post, { title: "Signal fault, not driver, delayed train" });
      await importStories(room.workspace, [before]);
      expect((await room.story(post)).title).toBe("Signal fault, not driver, delayed train");
    });

    test("a new post has its box at once, and is a pick with a small copy of its featured image", async () => {
      const image = await php(`$file = wp_upload_dir()['path'] . '/quay.jpg';
        imagejpeg(imagecreatetruecolor(2400, 1600), $file);
        $id = wp_insert_attachment(['post_mime_type' => 'image/jpeg'], $file);
        wp_update_attachment_metadata($id, wp_generate_attachment_metadata($id, $file));
        return $id;`);
      const { pick, under } = await room.pinnedPair({ featured_media: image });
      expect(await urlsOf(pick)).toHaveLength(4);
      expect((await room.api("GET", `/related?story=${under.link}`)).body.items[0].image).toMatch(/quay-768x512.jpg$/);
      const picture = (await room.visit(under.link)).querySelector(".byway-pick img");
      expect(picture.getAttribute("src")).toMatch(/quay-300x200.jpg$/);
      expect(picture.getAttribute("sizes")).toBe("112px");
    });

    test("every page of a split post has the box, and Byway has the text of all", async () => {
      const post = await room.write({ content: `${prose("music", 1)}<!--nextpage-->${prose("music", 2)} Finale.` });
      await room.settled();
      expect(await room.picks(`${post.link}2/`)).toEqual(await room.picks(post.link));
      expect(await urlsOf(post)).toHaveLength(4);
      expect((await room.story(post)).text).toMatch(/Finale\.$/);
    });

    test("a bulk edit, a change of type and an edit of the database all arrive", async () => {
      const posts = [await room.write(), await room.write(), await room.write(), await room.write()];
      await room.settled();
      await php(`wp_set_current_user(1);
        bulk_edit_posts(['post_type' => 'post', 'post' => [${posts[0].id}, ${posts[1].id}], '_status' => 'private']);
        wp_update_post(['ID' => ${posts[2].id}, 'post_type' => 'page']);
        $wpdb->delete($wpdb->posts, ['ID' => ${posts[3].id}]);
        delete_transient('byway_compared');`);
      await room.settled();
      for (const post of posts) expect(await room.story(post)).toBeUndefined();
    });

    test("a post that breaks another plugin, or that Byway refuses, holds up no other and is named", async () => {
      const ids = await php(`return array_map(fn ($fault) => wp_insert_post([
        'post_title' => "Fault $fault", 'post_status' => 'publish', 'meta_input' => ['fault' => $fault],
        'post_content' => $fault === 'deep' ? str_repeat('<div>', 1200) . 'Deep' : 'Words',
      ]), ['none', 'throw', 'exit', 'deep']);`);
      await room.runCron().catch(() => "The filter may end this process, or the one that the save woke.");
      await room.runCron();
      expect(await room.story({ id: ids[0] })).toBeDefined();
      const page = await adminPage("options-general.php?page=byway");
      expect(page).toContain("“Fault throw”: The slideshow is broken.");
      expect(page).toContain("“Fault exit”: Another plugin or the theme stopped");
      expect(page).toContain("“Fault deep”: The HTML is past the nesting limit");
      await php(`foreach (${inPhp(ids)} as $id) wp_delete_post($id, true);`);
      await room.settled();
    });

    test("a translation plugin's language is used", async () => {
      const id = await php(
        `return wp_insert_post(['post_title' => 'Hotel', 'post_content' => 'Hotel Atlantic', 'post_status' => 'publish', 'meta_input' => ['language' => 'pt-br']]);`,
      );
      await room.settled();
      expect((await room.story({ id })).language).toBe("pt");
    });
  });

  describe("what visitors cannot read", () => {
    const secret = `Zanzibar ${prose("farming", 77)}`;

    test("is never sent, and the export's reader agrees on the marks of members-only posts", async () => {
      const marked = [
        { post_status: "draft" },
        { post_status: "private" },
        { post_status: "future", post_date: "2120-01-01 09:00:00" },
        { post_password: "sesame" },
        { meta_input: { _jetpack_newsletter_access: "paid_subscribers" } },
        { meta_input: { rcp_subscription_level: [2] } },
        { tags_input: ["Members only"] },
        { post_content: `Free.\n\n<!-- wp:jetpack/paywall /-->\n\n${secret}` },
        { post_content: `Free. [restrict]${secret}[/restrict]` },
      ];
      const walled = [
        { meta_input: { house_paywall: 1 } },
        { meta_input: { late_paywall: 0 } },
        { meta_input: { redirects: 1 } },
        { post_content: `Free. [insiders]${secret}[/insiders]` },
      ];
      const insert = (posts) =>
        php(`wp_set_current_user(1);
          return array_map(fn ($post) => wp_insert_post($post + ['post_title' => 'Zanzibar', 'post_content' => '${secret}', 'post_status' => 'publish']), ${inPhp(posts)});`);
      await insert(marked);
      await room.settled();
      const { decisions } = await importStories(await openWorkspace(), [await exported()], { dryRun: true });
      const outcomes = decisions.filter(({ title }) => title === "Zanzibar").map(({ outcome }) => outcome);
      expect(outcomes).toEqual(marked.map(() => "hidden"));
      await insert(walled);
      await room.settled();
      expect(room.requests.join()).not.toContain("Zanzibar");
    });

    test("is left out of a post that is otherwise free, as is what plugins add", async () => {
      const free = prose("music", 78);
      const post = await room.write({ content: paragraphs(free, "[insiders]The soloist is Quennell.[/insiders]") });
      await room.settled();
      expect((await room.story(post)).text).toBe(free);
      expect(room.requests.join()).not.toMatch(/Quennell|Pigeon/);
    });

    test("is not sent from a site that needs a login, until the admin says so", async () => {
      await php("update_option('closed', true);");
      const post = await room.write({ title: "Staff only" });
      await room.runCron();
      expect((await room.progress()).message).toContain("turns away a visitor who is not logged in (/join)");
      expect(room.requests.join()).not.toContain("Staff only");
      await withSettings({ closed_site: true }, async () => expect(await room.story(post)).toBeDefined());
      await php("delete_option('closed');");
    });

    test("is not sent while its page gives no answer, unless the site cannot reach itself at all", async () => {
      const post = await room.post("Report music-5");
      const read = (failing) =>
        php(`add_filter('pre_http_request', fn ($answer, $options, $url) => str_contains($url, '${failing}') ? new WP_Error('', 'Timed out') : $answer, 10, 3);
          try { return Byway\\Record::of(${post.id})['title']; } catch (Exception $error) { return $error->getMessage(); }`);
      expect(await read("music-5")).toContain("not known to be public");
      expect(await read("127.0.0.1")).toBe("Report music-5");
    });

    test("is judged by the page as it is now, past redirects and caches, and not while the page fails", async () => {
      const [post, walled] = [await room.write(), await room.write()];
      await room.settled();
      const read = (canned) =>
        php(`update_option('canned', ${inPhp({ [new URL(post.link).pathname]: canned })});
          try { return Byway\\Record::of(${post.id})['hidden'] ?? 'public'; } catch (Exception $error) { return $error->getMessage(); }
          finally { delete_option('canned'); }`);
      await php(`update_post_meta(${walled.id}, 'redirects', 1);`);
      for (const status of [429, 503]) expect(await read({ status })).toContain(`to be public: HTTP ${status}`);
      expect(await read({ status: 301, header: `Location: ${walled.link}` })).toBe("members-only");
      expect(await read({ status: 308, header: `Location: ${post.link}` })).toContain("Too many redirects");
      expect(await read({ html: "The text from before an edit." })).toBe("public");
      await php(`update_post_meta(${post.id}, 'late_paywall', 0);`);
      expect(await read({ html: post.content.raw })).toBe("members-only");
    });

    test("is left out where only the page holds back the end of a post", async () => {
      const free = prose("music", 79);
      const post = await room.write({ content: paragraphs(free, "Ottoline conducts.") });
      await room.settled();
      await php(`update_post_meta(${post.id}, 'late_paywall', 1); wp_update_post(['ID' => ${post.id}]);`);
      await room.settled();
      expect((await room.story(post)).text).toBe(free);
    });

    test("is not read from the stale copy of an old object cache", async () => {
      const post = await room.write();
      await room.settled();
      const dropIn = join(room.wordpress.root, "wp-content/object-cache.php");
      writeFileSync(
        dropIn,
        `<?php if (defined('OLD_CACHE')) eval('?>' . str_replace("case 'flush_runtime':", '', file_get_contents(ABSPATH . 'wp-includes/cache.php')));`,
      );
      await room.wordpress.php(
        `$wpdb->query("SELECT GET_LOCK('byway_" . md5(DB_NAME . $wpdb->prefix) . "', 90)");
        get_post(${post.id});
        $wpdb->update($wpdb->posts, ['post_status' => 'private'], ['ID' => ${post.id}]);
        Byway\\Outbox::add(${post.id}, Byway\\Outbox::TAKEDOWN);
        add_filter('byway_check_page', '__return_false');
        set_transient('byway_compared', true);
        do_action('byway_work');`,
        "define('OLD_CACHE', true);",
      );
      rmSync(dropIn);
      expect(await room.story(post)).toBeUndefined();
    });

    test("is taken down when a paywall goes up, and comes back when it is lifted", async () => {
      const { pick, under } = await room.pinnedPair();
      await php(`update_post_meta(${pick.id}, '_is_paid', 1);`);
      await room.settled();
      expect(await room.story(pick)).toBeUndefined();
      await php(`update_post_meta(${pick.id}, '_is_paid', 0);`);
      await room.settled();
      expect(await urlsOf(under)).toContain(pick.link);
    });
  });

  describe("the box", () => {
    test("keeps headlines and reasons as text", async () => {
      const title = `<img src=x onerror=alert(1)> Cod & <em>chips</em> [caption]x[/caption]`;
      const { pick, under } = await room.pinnedPair({ title });
      await edit(under, { content: `${under.content.raw}\n\n<!-- wp:byway/picks /-->` });
      await php(`$wpdb->update('wp_byway_picks', ['why' => '<script>alert(2)</script>'], ['pick_id' => ${pick.id}]);`);
      const page = await room.visit(under.link);
      expect(page.querySelectorAll(".byway")).toHaveLength(1);
      expect(page.querySelector(".byway-pick a").textContent).toBe(
        "<img src=x onerror=alert(1)> Cod & chips [caption]x[/caption]",
      );
      expect(page.querySelector(".byway-why").textContent).toBe("<script>alert(2)</script>");
      await edit(pick, { force: true });
    });

    test("is placed by a shortcode, with its own heading and length, and stays out of feeds and the API", async () => {
      const post = await room.write({
        content: `${prose("railway", 9)}\n\n[byway limit="6" heading="Next stop"]\n\nThe end.`,
      });
      await room.settled();
      const page = await room.visit(post.link);
      expect(page.querySelectorAll(".byway-pick")).toHaveLength(6);
      expect(page.querySelector(".entry-content").textContent).toMatch(/Next stop.*The end\./s);
      for (const path of ["/feed/", "/", `/wp-json/wp/v2/posts/${post.id}`]) {
        expect(await (await fetch(room.wordpress.url + path)).text()).not.toContain("byway-pick");
      }
    });

    test("follows the settings", async () => {
      const post = await room.post("Report music-1");
      await withSettings({ limit: 2, show: [], campaign: "utm_source=byway" }, async () => {
        expect(await urlsOf(post)).toEqual(Array(2).fill(expect.stringMatching(/\/\?utm_source=byway$/)));
        expect((await room.visit(post.link)).querySelector(".byway-why, .byway-date")).toBeNull();
      });
    });

    test("keeps to categories, and falls back on the latest posts if that is asked for", async () => {
      const { rest } = room.wordpress.admin;
      const { body: category } = await rest("POST", "/wp/v2/categories", { name: "Brass & wind" });
      const member = await edit(await room.post("Report music-4"), { categories: [category.id] });
      const only = await room.write({ content: `${prose("music", 31)} [byway category="Brass &amp; wind"]` });
      const lone = await room.write({ title: "Quasars", content: "Quasars outshine galaxies." });
      await room.settled();
      expect(await urlsOf(only)).toEqual([member.link]);
      expect(await urlsOf(lone)).toEqual([]);
      await withSettings({ fallback: true, heading: "Surprises", exclude_category: "Brass & wind" }, async () => {
        expect((await room.visit(lone.link)).querySelector(".byway h2").textContent).toBe("Latest stories");
        expect(await urlsOf(only)).not.toContain(member.link);
      });
    });

    test("drops a story that is blocked in Byway's own Newsroom, and tells the page cache", async () => {
      const { pick, under } = await room.pinnedPair();
      const purged = room.wordpress.lines("purged.log").length;
      await room.api("POST", "/rules", { kind: "block", story: pick.link });
      await room.runCron();
      expect(await urlsOf(under)).not.toContain(pick.link);
      expect(room.wordpress.lines("purged.log").slice(purged)).toContain(String(under.id));
      await room.settled();
      // A list that was fetched just before the block is saved just after it.
      await php(
        `$wpdb->update('wp_byway_picks', ['pick_id' => ${pick.id}], ['post_id' => ${under.id}, 'place' => 0]);`,
      );
      expect(await urlsOf(under)).not.toContain(pick.link);
    });

    test("gives a pick's date once", async () => {
      const { pick, under } = await room.pinnedPair();
      const why = "Published in April 2025.";
      async function shown(show) {
        await php(`$wpdb->query("SELECT GET_LOCK('byway_" . md5(DB_NAME . $wpdb->prefix) . "', 90)");
          add_filter('pre_option_byway_settings', fn () => ${inPhp({ show })});
          $item = ${inPhp({ id: "a", externalId: String(pick.id), why, reason: { form: "plain" } })} + ['source' => Byway\\Connection::get('source')];
          add_filter('pre_http_request', fn () => ['response' => ['code' => 200], 'body' => json_encode(['items' => [$item]])]);
          Byway\\Lists::request(${under.id}, [], Byway\\Lists::SOON);
          Byway\\Lists::fetch_next(Byway\\Lists::SOON);`);
        return (await room.visit(under.link)).querySelector(".byway-pick").textContent;
      }
      expect(await shown(["why"])).toContain(why);
      expect(await shown(["why", "date"])).not.toContain(why);
    });
  });

  describe("without Byway", () => {
    test("a takedown leaves the lists at once, is shown to the admin, and arrives when Byway is back", async () => {
      const { pick, under } = await room.pinnedPair();
      const purged = room.wordpress.lines("purged.log").length;
      room.line = "down";
      await room.edit(pick, { status: "draft" });
      const added = await room.write();
      expect(await urlsOf(under)).toHaveLength(4);
      expect(await urlsOf(under)).not.toContain(pick.link);
      await room.runCron();
      expect(await adminPage("edit.php")).toContain(`1 post was taken down: “${pick.title.raw}”`);
      expect(room.wordpress.lines("purged.log").slice(purged)).toContain(String(under.id));
      expect(await room.story(pick)).toBeDefined();

      // A minute later, with the plugin's event as the only one that is due.
      await php(`$events = array_filter(_get_cron_array(), fn ($hooks) => isset($hooks['byway_work']));
        _set_cron_array([time() - 1 => wp_array_slice_assoc(reset($events), ['byway_work'])]);
        foreach (['wp_version_check', 'wp_update_plugins', 'wp_update_themes'] as $hook) wp_schedule_event(time() + 3600, 'daily', $hook);`);
      room.line = "up";
      await fetch(`${room.wordpress.url}/wp-cron.php`);
      await room.settled();
      expect(await room.story(pick)).toBeUndefined();
      expect(await urlsOf(added)).toHaveLength(4);
      expect(await adminPage("edit.php")).not.toContain("taken down");
    });

    test("a post that goes behind a paywall leaves the lists, though an earlier takedown keeps failing", async () => {
      const [{ pick, under }, other] = [await room.pinnedPair(), await room.write()];
      await room.settled();
      room.line = "down";
      await room.edit(other, { status: "draft" });
      await php(`update_post_meta(${pick.id}, 'late_paywall', 0); wp_update_post(['ID' => ${pick.id}]);`);
      await room.runCron();
      expect(await urlsOf(under)).not.toContain(pick.link);
      expect(await adminPage("edit.php")).toContain("2 posts were taken down");
      room.line = "up";
      await room.runCron();
      await room.settled();
      expect(await room.story(pick)).toBeUndefined();
      await room.edit(pick, { force: true });
    });

    test("saves and page views end while a request to Byway still waits, and make none of their own", async () => {
      const { pick, under } = await room.pinnedPair();
      await room.runCron();
      room.line = "stalled";
      await room.edit(pick, { title: "First thoughts" });
      await eventually(() => room.stalled.length === 1);
      await room.edit(pick, { title: "Second thoughts", content: prose("fishing", 4) });
      await php("$wpdb->query('UPDATE wp_byway_lists SET fetched_at = 1');");
      const first = (await room.visit(under.link)).querySelector(".byway-pick");
      expect(first.querySelector("a").textContent).toBe("Second thoughts");
      // The reason may quote what was corrected.
      expect(first.querySelector(".byway-why")).toBeNull();
      expect(room.stalled).toHaveLength(1);

      room.line = "up";
      room.stalled.pop()();
      await room.runCron();
      await room.settled();
      expect((await room.story(pick)).title).toBe("Second thoughts");
    });

    test("a hidden post is not shown even if the plugin never heard of it", async () => {
      const { pick, under } = await room.pinnedPair();
      await php(`$wpdb->update($wpdb->posts, ['post_password' => 'sesame'], ['ID' => ${pick.id}]);`);
      expect(await urlsOf(under)).not.toContain(pick.link);
    });

    test("a copy of the site at another address sends nothing", async () => {
      const post = await room.post("Report music-2");
      await room.runCron();
      const sent = room.requests.length;
      await php(`add_filter('option_home', fn () => '${room.wordpress.url}/staging');
        Byway\\Outbox::add(${post.id}, 1); do_action('byway_work');`);
      expect(room.requests.slice(sent).filter((line) => line.startsWith("POST"))).toEqual([]);
      expect((await room.progress()).message).toContain("not connected to Byway at its present address");
      await room.runCron();
    });
  });

  // It comes late, since every post that it adds makes the other tests slower.
  test("after 200 random edits, some while Byway is down, its public stories are WordPress's", async () => {
    const random = seededRandom(20);
    const anyOf = (items) => items[Math.floor(random() * items.length)];
    // Few slugs, headlines and texts, so that posts take each other's addresses and copy each other's words.
    const slug = () => anyOf(["harbour", "weekly-notes", "letters"]);
    const title = () => anyOf(["Weekly notes", "Letters", "The harbour reopens", "A correction"]);
    const content = () => paragraphs(prose(anyOf(Object.keys(BEATS)), anyOf([1, 2])));
    const posts = [];
    const before = await room.write();
    async function change(fields) {
      const at = Math.floor(random() * posts.length);
      const isAgain = fields.status === "trash" && posts[at].status === "trash";
      if (fields.force || isAgain) await room.edit(posts.splice(at, 1)[0], { force: true });
      else posts[at] = await room.edit(posts[at], fields);
    }
    const add = async () => posts.push(await room.write({ slug: slug(), title: title(), content: content() }));
    const publish = () =>
      change({ status: "publish", password: "", date: anyOf(["2024-03-05T09:00:00", "2023-11-20T18:30:00"]) });
    const edits = [
      ...[add, add, publish, publish, publish],
      () => change({ slug: slug() }),
      () => change({ title: title() }),
      () => change({ content: content() }),
      () => change({ status: anyOf(["draft", "pending", "private", "trash"]), password: "" }),
      () => change({ status: "publish", password: "sesame" }),
      () => change({ status: "future", date: NEXT_CENTURY }),
      () => change({ force: true }),
    ];
    for (let done = 1; done <= 200; done++) {
      room.line = done % 50 > 35 ? "down" : "up";
      await (posts.length < 4 ? add : anyOf(edits))();
      if (done % 50 !== 0) continue;
      await room.runCron();
      await room.settled();
      await expectTheSameStories(before.id);
    }
  }, 600_000);

  test("every admin action needs its capability and its nonce", async () => {
    const { admin } = room.wordpress;
    const [author, subscriber] = [await room.wordpress.logIn("author"), await room.wordpress.logIn("subscriber")];
    const post = await room.post("Report music-3");
    const routes = ["picks", "pin", "block"].map((name) => [
      "POST",
      `/byway/v1/posts/${post.id}/${name}`,
      { pick: post.id },
    ]);
    for (const [method, route, data] of [...routes, ["GET", "/byway/v1/progress", undefined]]) {
      expect((await admin.rest(method, route, data, {})).status).toBe(401);
      for (const user of [author, subscriber]) expect((await user.rest(method, route, data)).status).toBe(403);
    }

    const authorsNonce =
      await php(`$_COOKIE[LOGGED_IN_COOKIE] = urldecode('${author.cookies.find((one) => /logged_in/.test(one)).split("=")[1]}');
      wp_set_current_user(get_user_by('login', 'author')->ID); return wp_create_nonce('byway');`);
    const submit = (user, path, fields) =>
      user.request(`/wp-admin/${path}`, { method: "POST", body: new URLSearchParams(fields) });
    for (const button of ["connect", "test", "sync"]) {
      expect((await submit(admin, "admin-post.php?action=byway", { button })).status).toBe(403);
      const refused = await submit(author, "admin-post.php?action=byway", { button, _wpnonce: authorsNonce });
      expect(await refused.text()).toContain("You are not allowed");
    }
    expect((await submit(admin, "options.php", { option_page: "byway", action: "update" })).status).toBe(403);
    expect((await author.request("/wp-admin/options-general.php?page=byway")).status).toBe(403);
  });

  test("the admin token is not stored, and uninstalling leaves nothing", async () => {
    await room.runCron();
    const stored = () =>
      php(`return array_merge($wpdb->get_col("SHOW TABLES LIKE '%byway%'"),
        $wpdb->get_col("SELECT CONCAT(option_name, option_value) FROM $wpdb->options WHERE option_name LIKE '%byway%' OR option_value LIKE '%byway_work%'"));`);
    expect((await stored()).join()).toMatch(/byway_connection/);
    expect((await stored()).join()).not.toContain(TOKEN);
    await php("deactivate_plugins('byway/byway.php');");
    await php("uninstall_plugin('byway/byway.php');");
    expect(await stored()).toEqual([]);
  });
}

describeUnless(missingForWordPress, "the WordPress plugin", suite, () => room?.stop());

// A real WordPress on loopback, with a MariaDB of its own. docs/testing.md says what it needs.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { eventually } from "../support/running.ts";

const run = promisify(execFile);
const SOURCE = process.env.WORDPRESS_DIR ?? "/usr/share/wordpress";
const PASSWORD = "a-password-for-tests";
const own = (name) => join(import.meta.dirname, "site", name);

export const ZIP = join(import.meta.dirname, "../../dist/byway-wordpress.zip");

export const missingForWordPress = [`${SOURCE}/wp-load.php`, "/usr/bin/php", "/usr/sbin/mariadbd"]
  .filter((path) => !existsSync(path))
  .map((path) => `there is no ${path}`)
  .at(0);

export class WordPress {
  folder = mkdtempSync(join(tmpdir(), "byway-wp-"));
  root = join(this.folder, "site");
  url = "";
  #processes = [];

  /** Installs it with the users "admin", "author" and "subscriber", and without the plugin. */
  async start() {
    await Promise.all([this.#startDatabase(), this.#startWebServer()]);
    await this.php(
      `wp_install('The Courier', 'admin', 'admin@example.org', true, '', '${PASSWORD}');
      wp_delete_post(1, true);
      foreach (['author', 'subscriber'] as $role) wp_insert_user(['user_login' => $role, 'user_pass' => '${PASSWORD}', 'role' => $role]);
      update_option('permalink_structure', '/%year%/%monthnum%/%postname%/');
      delete_option('rewrite_rules');`,
      `define('WP_INSTALLING', true); define('WP_SITEURL', '${this.url}');
      (new mysqli('localhost', 'root', '', '', 0, '${this.folder}/socket'))->query('CREATE DATABASE wordpress');`,
    );
    this.admin = await this.logIn("admin");
  }

  async stop() {
    for (const { child, ended } of this.#processes) {
      // PHP's server has child processes.
      if (child.exitCode === null) process.kill(-child.pid, "SIGKILL");
      await ended;
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Runs PHP in a process of its own with nobody logged in, as WP-CLI does, and gives what it returns. */
  async php(code, before = "") {
    const script = `${before} $_SERVER['HTTP_HOST'] = '${new URL(this.url).host}'; require 'wp-load.php';
      foreach (['admin', 'upgrade'] as $file) require_once "wp-admin/includes/$file.php";
      ob_start(); $result = (function () { global $wpdb; ${code} })(); ob_end_clean(); echo json_encode($result);`;
    const running = run(
      "php",
      ["-d", "opcache.enable_cli=1", "-d", `opcache.file_cache=${this.folder}`, "-d", "opcache.file_cache_only=1"],
      { cwd: this.root, maxBuffer: 2 ** 26 },
    );
    running.child.stdin.end(`<?php ${script}`);
    return JSON.parse((await running).stdout);
  }

  /** A user's cookies, and requests made with them. `rest` is the API that the block editor uses. */
  async logIn(name) {
    const body = new URLSearchParams({ log: name, pwd: PASSWORD });
    const login = await fetch(`${this.url}/wp-login.php`, { method: "POST", body, redirect: "manual" });
    const cookies = login.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
    const request = (path, { headers, ...options } = {}) =>
      fetch(this.url + path, { ...options, redirect: "manual", headers: { ...headers, Cookie: cookies.join("; ") } });
    const nonce = await (await request("/wp-admin/admin-ajax.php?action=rest-nonce")).text();
    async function rest(method, route, data, headers = { "X-WP-Nonce": nonce }) {
      const options = {
        method,
        body: JSON.stringify(data),
        headers: { ...headers, "Content-Type": "application/json" },
      };
      const response = await request(`/?rest_route=${route}`, options);
      return { status: response.status, body: await response.json() };
    }
    return { cookies, request, rest };
  }

  /** A file's lines in the site's folder: "debug.log", or "purged.log" from the page cache. */
  lines(name) {
    const path = join(this.folder, name);
    return existsSync(path) ? readFileSync(path, "utf8").split("\n").filter(Boolean) : [];
  }

  async #startDatabase() {
    const options = ["--no-defaults", `--datadir=${this.folder}/data`, "--innodb-log-file-size=8M"];
    mkdirSync(join(this.folder, "data"));
    // With no grant tables it needs no system tables either, which take seconds to make.
    const server = this.#spawn("/usr/sbin/mariadbd", [
      ...options,
      `--user=${userInfo().username}`,
      `--socket=${this.folder}/socket`,
      "--skip-networking",
      "--skip-grant-tables",
      "--innodb-flush-log-at-trx-commit=0",
    ]);
    await server.printed(/ready for connections/);
  }

  async #startWebServer() {
    // Debian's tree has links into other packages.
    await run("cp", ["-RL", SOURCE, this.root]);
    mkdirSync(join(this.root, "wp-content/mu-plugins"), { recursive: true });
    copyFileSync(own("config.php"), join(this.root, "wp-config.php"));
    copyFileSync(own("other-plugins.php"), join(this.root, "wp-content/mu-plugins/other-plugins.php"));
    const options = ["-q", "-d", "opcache.revalidate_freq=0", "-S", "127.0.0.1:0", "-t", this.root, own("router.php")];
    const server = this.#spawn("php", options, { PHP_CLI_SERVER_WORKERS: "6" });
    [this.url] = await server.printed(/http:\/\/127\.0\.0\.1:\d+/);
  }

  #spawn(program, args, env = {}) {
    const child = spawn(program, args, {
      detached: true,
      env: { ...process.env, ...env },
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.#processes.push({ child, ended: once(child, "exit") });
    let output = "";
    child.stderr.on("data", (text) => {
      output += text;
    });
    function find(pattern) {
      if (child.exitCode !== null) throw new Error(`${program} ended:\n${output}`);
      return pattern.exec(output);
    }
    return { printed: (pattern) => eventually(() => find(pattern), `${program} to start`) };
  }
}

import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((first, second) => Number(second) - Number(first)) : [];
const BIN =
  [...versions.map((version) => join(DEBIAN, version, "bin")), ...(process.env.PATH ?? "").split(delimiter)].find(
    (folder) => existsSync(join(folder, "initdb")),
  ) ?? "";

/** PostgreSQL refuses to run as root. */
function owner() {
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
  return process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A throwaway PostgreSQL cluster in a temporary folder, on a loopback port and with a password of its own. */
export class Cluster {
  static isAvailable = BIN !== "";
  port = 0;
  durable = false;
  password = randomBytes(12).toString("hex");
  #folder = mkdtempSync(join(tmpdir(), "byway-postgres-"));
  #options = { ...owner(), cwd: this.#folder };
  #databases = 0;
  #server!: ChildProcess;
  #kill = () => this.#server.kill("SIGQUIT");

  /** `durable` waits for the disk, as a real server does. Without it only a power cut would lose data. */
  static async start({ durable = false } = {}) {
    if (!BIN) throw new Error(`There is no initdb in ${DEBIAN} or on the PATH. Install PostgreSQL.`);
    const cluster = new Cluster();
    cluster.durable = durable;
    cluster.port = await freePort();
    await cluster.#initialise();
    await cluster.resume();
    return cluster;
  }

  urlOf(database: string) {
    return `postgres://byway:${this.password}@127.0.0.1:${this.port}/${database}`;
  }

  /** The URL of a new database. `options` are those of CREATE DATABASE. */
  async createDatabase(options?: string) {
    const name = `news${++this.#databases}`;
    // Like most real ones it sorts "ada" before "Zed", where this build of PostgreSQL can.
    const canSort =
      "select from pg_collation where collprovider = 'i' and current_setting('server_version_num')::int >= 150000";
    options ??= (await this.query(canSort)).length > 0 ? "locale_provider icu icu_locale 'en'" : "";
    await this.query(`create database ${name} template template0 ${options}`);
    return this.urlOf(name);
  }

  async query(text: string, url = this.urlOf("postgres")) {
    const client = new pg.Client(url).on("error", () => {});
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  /** SIGINT is a fast shutdown, and SIGQUIT is as sudden as a crash. */
  async stop(signal: NodeJS.Signals = "SIGINT") {
    process.off("exit", this.#kill);
    if (this.#server.kill(signal)) await once(this.#server, "exit");
  }

  async resume() {
    const settings = {
      listen_addresses: "127.0.0.1",
      port: this.port,
      unix_socket_directories: "",
      fsync: this.durable,
    };
    const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
    this.#server = spawn(join(BIN, "postgres"), ["-D", "data", ...flags], { ...this.#options, stdio: "ignore" });
    process.on("exit", this.#kill);
    while (!(await this.query("select 1").catch(() => null))) {
      if (this.#server.exitCode !== null) throw new Error(`PostgreSQL did not start in ${this.#folder}.`);
      await sleep(50);
    }
  }

  async remove() {
    await this.stop("SIGQUIT");
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #initialise() {
    const { uid, gid } = this.#options;
    if (uid !== undefined) chownSync(this.#folder, uid, gid);
    writeFileSync(join(this.#folder, "password"), this.password, { mode: 0o644 });
    const flags = ["-D", "data", "-U", "byway", "--pwfile=password", "--auth=scram-sha-256", "--no-sync"];
    await promisify(execFile)(join(BIN, "initdb"), [...flags, "--encoding=UTF8", "--locale=C"], this.#options);
  }
}

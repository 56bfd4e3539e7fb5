// Three nodes of the real server, on a PostgreSQL and a NATS of their own, behind nginx.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chown, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { expect } from "@playwright/test";
import { end, run } from "./processes.js";
import { Proxy, freePort, isListening } from "./proxy.js";
import { Server } from "./server.js";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const DEBIAN_NATS = "/usr/sbin/nats-server";
const NOBODY = 65534;

export class Cluster {
  nodes = [];
  origin = "";
  #cleanups = [];

  async start() {
    const flags = ["--database", await this.#postgres(), "--nats", await this.#nats(), "--trust-proxy", "127.0.0.1"];
    while (this.nodes.length < 3) {
      const node = await Server.start(flags);
      this.nodes.push(node);
      this.#cleanups.push(() => node.stop());
    }
    const proxy = await Proxy.balance(this.nodes);
    this.#cleanups.push(() => proxy.stop());
    this.origin = proxy.origin;
  }

  async stop() {
    for (const cleanup of this.#cleanups.reverse()) await cleanup();
  }

  async #postgres() {
    const [version] = await readdir(DEBIAN_POSTGRES).catch(() => []);
    const programs = process.env.PARLOUR_TEST_POSTGRES ?? (version ? join(DEBIAN_POSTGRES, version, "bin") : "");
    const folder = await mkdtemp(join(tmpdir(), "parlour-postgres-"));
    this.#cleanups.push(() => rm(folder, { recursive: true, force: true }));
    // It refuses to run as root.
    const owner = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY, cwd: folder } : {};
    if (owner.uid) await chown(folder, NOBODY, NOBODY);
    await run(join(programs, "initdb"), ["--no-sync", "--auth=trust", "--username=parlour", "--encoding=UTF8", "--locale=C", folder], owner);
    const port = String(await freePort());
    await this.#daemon(join(programs, "postgres"), ["-D", folder, "-h", "127.0.0.1", "-p", port, "-k", ""], owner);
    const isReady = () => run(join(programs, "pg_isready"), ["-h", "127.0.0.1", "-p", port]).then(() => true, () => false);
    await expect.poll(isReady).toBe(true);
    return `postgres://parlour@127.0.0.1:${port}/postgres`;
  }

  async #nats() {
    const port = await freePort();
    const program = process.env.PARLOUR_TEST_NATS ?? (existsSync(DEBIAN_NATS) ? DEBIAN_NATS : "nats-server");
    await this.#daemon(program, ["--addr", "127.0.0.1", "--port", String(port)]);
    await expect.poll(() => isListening(port)).toBe(true);
    return `nats://127.0.0.1:${port}`;
  }

  async #daemon(program, flags, options = {}) {
    const child = spawn(program, flags, { stdio: "ignore", ...options });
    this.#cleanups.push(() => end(child, "SIGINT"));
    await once(child, "spawn");
  }
}

// Runs the real server on a free loopback port, with a data folder of its own.

import { Buffer } from "node:buffer";
import { spawn } from "node:child_process";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { end } from "./processes.js";

const PROGRAM = process.env.PARLOUR_TEST_SERVER ?? "target/debug/parlour-server";

export class Server {
  port = 0;
  origin = "";
  #folder;
  #flags;
  #child;
  #output = [];

  /** Resolves once the server is listening. */
  static async start(flags = []) {
    const server = new Server();
    server.#flags = flags;
    server.#folder = await mkdtemp(join(tmpdir(), "parlour-test-"));
    try {
      await server.#spawn();
    } catch (error) {
      await server.stop();
      throw error;
    }
    return server;
  }

  /** Ends the server as a crash would, with no chance to tidy up. */
  async kill() {
    await end(this.#child, "SIGKILL");
  }

  /** Starts again on the same port, folder and flags, killing it first if need be. */
  async restart() {
    await this.kill();
    await this.#spawn();
  }

  /** Every file of its data folder and all that it has printed, as one run of bytes. */
  async everythingKept() {
    const files = await Promise.all((await readdir(this.#folder)).map((name) => readFile(join(this.#folder, name))));
    return Buffer.concat([...files, ...this.#output]);
  }

  /** Ends the server and removes its data. */
  async stop() {
    await this.kill();
    await rm(this.#folder, { recursive: true, force: true });
  }

  async #spawn() {
    const args = ["--listen", `127.0.0.1:${this.port}`, "--data", this.#folder, ...this.#flags];
    this.#child = spawn(PROGRAM, args, { stdio: ["ignore", "pipe", "pipe"] });
    for (const pipe of [this.#child.stdout, this.#child.stderr]) pipe.on("data", (chunk) => this.#output.push(chunk));
    const line = await firstLine(this.#child);
    const address = /^listening on (http:\/\/127\.0\.0\.1:(\d+))$/.exec(line);
    if (!address) throw new Error(`The server's first line names no address: ${line}`);
    this.origin = address[1];
    this.port = Number(address[2]);
  }
}

function firstLine(child) {
  return new Promise((resolve, reject) => {
    // Both pipes are read to the end, since a full one would block the server.
    let log = "";
    child.stderr.on("data", (chunk) => (log = (log + chunk).slice(-4000)));
    createInterface({ input: child.stdout }).once("line", resolve);
    child.once("error", reject);
    child.once("close", (code) => reject(new Error(`The server exited with ${code}:\n${log}`)));
  });
}

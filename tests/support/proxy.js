// nginx on loopback with a certificate of its own, set up as docs/hosting.md says.

import { spawn } from "node:child_process";
import { X509Certificate, createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { expect } from "@playwright/test";
import { end, run } from "./processes.js";

const PROGRAM = process.env.PARLOUR_TEST_NGINX ?? "nginx";
export const PUBLIC_HOST = "play.test";

export class Proxy {
  origin = "";
  /** The flag that makes Chromium trust this one certificate. */
  trust = "";
  #folder;
  #child;

  static async start(server) {
    const proxy = new Proxy();
    const folder = (proxy.#folder = await mkdtemp(join(tmpdir(), "parlour-proxy-")));
    const subject = ["-subj", `/CN=${PUBLIC_HOST}`, "-addext", `subjectAltName=DNS:${PUBLIC_HOST}`];
    await run("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", "-keyout", "key.pem", "-out", "cert.pem", ...subject], { cwd: folder });
    const key = new X509Certificate(await readFile(join(folder, "cert.pem"))).publicKey.export({ type: "spki", format: "der" });
    proxy.trust = `--ignore-certificate-errors-spki-list=${createHash("sha256").update(key).digest("base64")}`;

    const port = await freePort();
    proxy.origin = `https://${PUBLIC_HOST}:${port}`;
    const location = (await documented("hosting")).replace(":8080", `:${server.port}`);
    await proxy.#serve(port, `server { listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; ${location} }`);
    return proxy;
  }

  /** Plain HTTP, with each connection sent to the next node, as docs/cluster.md says. */
  static async balance(nodes) {
    const proxy = new Proxy();
    proxy.#folder = await mkdtemp(join(tmpdir(), "parlour-proxy-"));
    const port = await freePort();
    proxy.origin = `http://127.0.0.1:${port}`;
    const upstream = (await documented("cluster")).replace(/10\.0\.0\.1(\d):8080/g, (_, number) => `127.0.0.1:${nodes[number - 1].port}`);
    const location = (await documented("hosting")).replace("127.0.0.1:8080", "parlour");
    await proxy.#serve(port, `${upstream} server { listen 127.0.0.1:${port}; ${location} }`);
    return proxy;
  }

  async #serve(port, site) {
    const folder = this.#folder;
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder}/${kind};`).join(" ");
    // As root it would look for a group that Debian does not have.
    const user = process.getuid() === 0 ? "user root;" : "";
    await writeFile(join(folder, "nginx.conf"), `daemon off; master_process off; ${user} pid ${folder}/pid; events {} http { access_log off; ${scratch} ${site} }`);
    this.#child = spawn(PROGRAM, ["-p", folder, "-c", join(folder, "nginx.conf"), "-e", "stderr"], { stdio: ["ignore", "ignore", "inherit"] });
    await once(this.#child, "spawn");
    await expect.poll(() => isListening(port)).toBe(true);
  }

  async stop() {
    await end(this.#child, "SIGKILL");
    await rm(this.#folder, { recursive: true, force: true });
  }
}

async function documented(page) {
  return /```nginx\n(.*?)```/s.exec(await readFile(`docs/${page}.md`, "utf8"))[1];
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

export function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(() => true, () => false).finally(() => socket.destroy());
}

// The desktop app in a real window on an X display of its own. Its test hook looks; xdotool clicks and types.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { expect } from "@playwright/test";
import { nextTap } from "./phone.js";
import { end, run } from "./processes.js";

const PROGRAM = process.env.PARLOUR_TEST_DESKTOP ?? "target/debug/parlour";
const PICTURES = "test-results/screens";

/** Runs in the page. */
export const handOf = () => [...document.querySelectorAll("[aria-label='Your hand'] button")].map((card) => card.textContent);

export class Window {
  profile;
  #display;
  #environment;
  #options;
  #app;
  #answers;

  /** Keeps a window open while `use` runs. `launcher` is the words that run it in a network namespace. */
  static async during(options, use) {
    const window = new Window();
    window.#options = { flags: [], launcher: [], ...options };
    window.profile = await mkdtemp(join(tmpdir(), "parlour-profile-"));
    window.#display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1180x780x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    const [number] = await once(createInterface({ input: window.#display.stdout }), "line");
    window.#environment = { ...process.env, DISPLAY: `:${number}`, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
    window.launch();
    await use(window);
    await window.screenshot("end").finally(() => window.#close());
  }

  launch(...more) {
    const [program, ...words] = [...this.#options.launcher, PROGRAM, "--profile", this.profile, ...this.#options.flags, ...more];
    this.#app = spawn(program, words, { env: this.#environment, stdio: ["pipe", "pipe", "ignore"] });
    this.#answers = createInterface({ input: this.#app.stdout })[Symbol.asyncIterator]();
  }

  async kill() {
    await end(this.#app, "SIGKILL");
  }

  async #close() {
    await this.kill();
    await end(this.#display, "SIGTERM");
    await rm(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }

  async evaluate(script, argument) {
    this.#app.stdin.write(`${JSON.stringify(`return await (${script})(${JSON.stringify(argument)});`)}\n`);
    const { value: line, done } = await this.#answers.next();
    if (done) throw new Error("The app has ended. Was it built with the feature test-hooks?");
    const { value, error } = JSON.parse(line);
    if (error) throw new Error(error);
    return value;
  }

  text() {
    return this.evaluate(() => document.body.innerText);
  }

  async shows(text) {
    await expect.poll(() => this.text(), { timeout: 60_000 }).toContain(text);
  }

  /** Whether a control with this name can be clicked now. */
  async has(name) {
    return Boolean(await this.#find(name));
  }

  async click(...names) {
    for (const name of names) {
      let point;
      // Twice in the same place, since a screen that has just opened may still shift.
      const isSettled = async () => {
        const last = point;
        point = await this.#find(name);
        return point !== null && point.x === last?.x && point.y === last?.y;
      };
      await expect.poll(isSettled, { message: `${name}`, timeout: 60_000, intervals: [150] }).toBe(true);
      await this.clickAt(point);
    }
  }

  async type(label, text) {
    await this.click(label);
    await this.#xdotool("key", "ctrl+a");
    await this.#xdotool("type", "--delay", "40", text);
    await expect.poll(() => this.evaluate(() => document.activeElement.value)).toBe(text);
  }

  press(key) {
    return this.#xdotool("key", key);
  }

  async step(takesTurns = true) {
    const point = await this.evaluate(nextTap, takesTurns);
    if (point) await this.clickAt(point);
  }

  async screenshot(name) {
    await mkdir(PICTURES, { recursive: true });
    await this.evaluate(comeToRest).catch(() => {});
    // The page cannot tell when a frame has reached the display. Nothing is asserted of the picture.
    await delay(700);
    await run("import", ["-window", "root", `${PICTURES}/window-${this.#options.name}-${name}.png`], { env: this.#environment });
  }

  /** The icon that a window manager would show: its width, its height, then its pixels as ARGB. */
  async icon() {
    const words = ["-name", "Parlour", "-notype", "32c", "_NET_WM_ICON"];
    const { stdout } = await run("xprop", words, { env: this.#environment }).catch(() => ({ stdout: "" }));
    return stdout.match(/\d+/g)?.map(Number) ?? [];
  }

  #find(name) {
    return this.evaluate(find, name instanceof RegExp ? { pattern: name.source } : { name });
  }

  // With no window manager the page fills the display, so its points are the display's.
  clickAt({ x, y }) {
    return this.#xdotool("mousemove", `${Math.round(x)}`, `${Math.round(y)}`, "click", "1");
  }

  #xdotool(...words) {
    return run("xdotool", words, { env: this.#environment });
  }
}

/** Runs in the page. */
async function comeToRest() {
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < 2000);
  await Promise.allSettled(ending.map(({ finished }) => finished));
  for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
  return true;
}

/** Runs in the page. */
async function find({ name, pattern }) {
  // WebKit measures a sliding sheet where it was last drawn, which on a busy machine is long ago.
  await new Promise(requestAnimationFrame);
  const fits = (text) => (pattern ? new RegExp(pattern).test(text) : text === name);
  const nameOf = (control) => control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent;
  // A control that is sliding in would be elsewhere by the time of the click.
  if (document.querySelector("dialog:not([open])") || document.getAnimations().some(({ effect, playState }) => playState === "running" && effect.target.matches(".sheet-body"))) return null;
  for (const control of document.querySelectorAll("button:enabled, input")) {
    const { left, top, width, height } = control.getBoundingClientRect();
    const point = { x: left + width / 2, y: top + height / 2 };
    if (!fits(nameOf(control))) continue;
    if (control.contains(document.elementFromPoint(point.x, point.y))) return point;
    if (control.closest("dialog")) control.scrollIntoView({ block: "center" });
  }
  return null;
}

// One person with one browser profile, who finds things by what they are called.

import { expect } from "@playwright/test";

/** The two prompts that open a turn. */
export const ON_TURN = /^(Your turn\. Play one card|You must play the Countess)\.$/m;

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, permissions: ["camera"] };

export class Phone {
  errors = [];

  static async open(browser, address, { before, textScale, waitsForApp, ...options }) {
    return Phone.in(await browser.newContext({ ...PHONE, serviceWorkers: "block", ...options }), address, { before, textScale, waitsForApp });
  }

  /** `textScale` is the browser's own setting for the size of text. */
  static async in(context, address, { before, textScale, waitsForApp = true } = {}) {
    const phone = new Phone();
    phone.page = await context.newPage();
    phone.page.on("pageerror", (error) => phone.errors.push(error.stack ?? error.message));
    if (textScale) await (await context.newCDPSession(phone.page)).send("Page.setFontSizes", { fontSizes: { standard: 16 * textScale } });
    await before?.(phone.page);
    await phone.page.goto(address, { waitUntil: "commit" });
    if (waitsForApp) await phone.page.locator("#main > *").first().waitFor({ state: "attached", timeout: 60_000 });
    if (textScale) await expect(phone.page.locator("html")).toHaveCSS("font-size", `${16 * textScale}px`);
    return phone;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  sheet(name) {
    return this.page.getByRole("dialog", { name });
  }

  text(text) {
    return this.page.getByText(text).filter({ visible: true });
  }

  get problem() {
    return this.page.getByRole("alert").filter({ hasText: /./ });
  }

  get hand() {
    return this.page.getByRole("group", { name: "Your hand" }).getByRole("button");
  }

  get codeField() {
    return this.page.getByLabel("Join with a code");
  }

  async tap(...names) {
    for (const name of names) await this.button(name).tap();
    return this;
  }

  /** Goes through the first screen. */
  async named(name) {
    await this.page.getByLabel("Your name").fill(name);
    return this.tap(/^(Let’s play|Join the table)$/);
  }

  async chooseGame(game = "Love Letter") {
    await this.tap("Create a room");
    await this.sheet("Which game?").getByRole("button", { name: game }).tap();
    return this;
  }

  /** Returns the room's code. */
  async createRoom(game = "Love Letter") {
    await this.chooseGame(game);
    return this.page.getByRole("region", { name: "Invitation" }).locator("strong").innerText();
  }

  async join(typed) {
    await this.codeField.fill(typed);
    return this.tap("Join the table");
  }

  seat(name) {
    return this.page.getByRole("list", { name: "Seats" }).getByRole("listitem").filter({ hasText: new RegExp(`^${name}\\b`) });
  }

  /** Taps a button that opens the system's picker, and picks a file there. Returns the input. */
  async pickFile(button, file) {
    const opening = this.page.waitForEvent("filechooser");
    await this.tap(button);
    const chooser = await opening;
    await chooser.setFiles(file);
    return chooser.element();
  }

  async say(text) {
    await this.tap(/^Chat/);
    await this.page.getByRole("textbox", { name: "Say something" }).fill(text);
    await this.tap("Send");
    await expect(this.page.getByRole("log").getByText(text)).toBeVisible();
    await this.tap("Close");
  }

  /** Sets a game to two hearts, its shortest. */
  async shorten() {
    await this.tap(/rules/, "Fewer");
    await expect(this.button("Fewer")).toBeDisabled();
    await this.tap("Close");
  }

  /** Taps the one thing that the screen asks for next. Returns false if it asks for nothing. */
  async step(takesTurns = true) {
    const point = await this.page.evaluate(nextTap, takesTurns);
    if (point) await this.page.touchscreen.tap(point.x, point.y);
    return Boolean(point);
  }
}

/** A player who taps the game along, but stops when their turn comes. */
export const untilTurn = (player) => ({ step: () => player.step(false) });

/** Keeps every player tapping until `done` gives true. */
export async function playUntil(players, done) {
  const round = async () => {
    if (await done()) return true;
    await Promise.all(players.map((player) => player.step()));
    return false;
  };
  await expect.poll(round, { timeout: 480_000, intervals: [60] }).toBe(true);
}

/** Holds fingers at each set of points in turn, a frame apart, and lifts them. */
export async function gesture(phone, steps, { rest = 0 } = {}) {
  const browser = (phone.devTools ??= await phone.page.context().newCDPSession(phone.page));
  for (const [index, points] of steps.entries()) {
    await browser.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }
  // The length of a press is the input itself.
  if (rest) await phone.page.waitForTimeout(rest);
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function allSee(phones, find) {
  return (await Promise.all(phones.map((phone) => find(phone).isVisible()))).every(Boolean);
}

/** Runs in the page, so that the desktop window can play the same way. */
export function nextTap(takesTurns) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const buttons = (selector) => [...top.querySelectorAll(selector)].filter((button) => !button.disabled);
  const named = (pattern) => buttons("button").filter((button) => pattern.test(button.textContent));
  const isCardChosen = top.querySelector("[aria-label='Your hand'] [aria-pressed=true]");
  const [button] = [
    // A tap to skip an effect that has just ended lands on what was under it.
    ...(top.ariaLabel === "History" ? buttons("[data-dismiss]") : []),
    ...named(/^(Next round|See who won|Skip ahead|Give her up|(Play|Guess|Keep) [A-Z]\w+)$/),
    ...buttons("[role=radio]").reverse(),
    ...buttons("[title='Tap to skip']"),
    ...(isCardChosen
      ? buttons("[aria-pressed=false]").filter((button) => !button.closest("[aria-label='Your hand']"))
      : buttons("[aria-label='Your hand'] button").filter(() => takesTurns).sort((one, other) => one.textContent.localeCompare(other.textContent))),
  ];
  if (!button) return null;
  button.scrollIntoView({ block: "nearest" });
  const { left, top: y, width, height } = button.getBoundingClientRect();
  const point = { x: left + width / 2, y: y + height / 2 };
  return button.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
}

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PNG } from "pngjs";
import { nextDungeonTap } from "./support/dungeon.js";
import { test as base, expect } from "./support/fixtures.js";
import { litStation } from "./support/hunt.js";
import { ON_TURN, playUntil, untilTurn } from "./support/phone.js";
import { Window, handOf } from "./support/window.js";
import { Wire } from "./support/wire.js";

const test = base.extend({
  desktop: ({ server }, use) => Window.during({ name: "desk", flags: ["--server", server.origin] }, use),
});

test("the desktop window takes a photo, joins a browser by code and finishes a game", async ({ open, desktop }) => {
  const ana = await (await open()).named("Ana");
  const code = await ana.createRoom();
  await ana.shorten();

  await desktop.type("Your name", "Dee");
  await desktop.click("Take a photo", "Take photo");
  await expect.poll(() => desktop.has("Use photo")).toBe(true);
  await desktop.screenshot("crop");
  await desktop.click("Use photo", "Let’s play");
  await desktop.type("Join with a code", code.toLowerCase());
  await desktop.click("Join the table", "Ready");

  const { name, photo } = JSON.parse(await readFile(join(desktop.profile, "profile.json"), "utf8"));
  expect(name).toBe("Dee");
  expect(Buffer.from(photo, "base64").length, "a flat colour would be far smaller").toBeGreaterThan(3000);
  await expect(ana.seat("Dee").locator("img[src^='data:']")).toHaveJSProperty("naturalWidth", 256);

  await desktop.type("Say something", "Hello from the desk");
  await desktop.click("Send");
  await expect(ana.text("Hello from the desk")).toBeVisible();
  await desktop.screenshot("lobby");
  await ana.tap("Start game");

  await test.step("killed on its turn, it opens on the same hand", async () => {
    await playUntil([ana, untilTurn(desktop)], async () => ON_TURN.test(await desktop.text()));
    const hand = await desktop.evaluate(handOf);
    expect(hand).toHaveLength(2);
    await desktop.kill();
    desktop.launch();
    await expect.poll(() => desktop.evaluate(handOf), { timeout: 60_000 }).toEqual(hand);
    await expect.poll(() => desktop.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0))).toBe(true);
    await desktop.screenshot("table");
  });

  await playUntil([ana, desktop], async () => (await desktop.has("Rematch")) && ana.button("Rematch").isVisible());
  const titles = [await desktop.evaluate(() => document.querySelector("dialog").ariaLabel), await ana.page.getByRole("dialog").getAttribute("aria-label")];
  expect([["You win!", "Dee wins!"], ["Ana wins!", "You win!"], ["Ana and You win!", "You and Dee win!"]]).toContainEqual(titles);

  await test.step("it checks the deal, and opens the replay", async () => {
    await desktop.shows("Fair deal");
    await desktop.click("Watch the replay", "Next move");
    await expect.poll(() => desktop.evaluate(() => document.querySelector("input[type=range]").value)).toBe("1");
    await desktop.screenshot("replay");
  });
});

test("the desktop window wears Parlour's icon", async ({ desktop }) => {
  const { width, height, data } = PNG.sync.read(await readFile("assets/web/icon-192.png"));
  const middle = (height / 2) * width + width / 2;
  const sample = (icon) => [icon[0], icon[1], icon[2 + middle] & 0xffffff];
  await expect.poll(async () => sample(await desktop.icon()), { timeout: 60_000 }).toEqual([width, height, data.readUIntBE(4 * middle, 3)]);
});

test("an invitation that starts the desktop app leads to its room, and not back to the last one", async ({ desktop, server }) => {
  await desktop.type("Your name", "Dee");
  await desktop.click("Let’s play");
  await desktop.shows("Join with a code");
  for (const name of ["Ana", "Bo", "Cy"]) {
    const host = await Wire.hello(server, { name });
    const { code } = await host.ask("create", { game: "love-letter" }, "room");
    await desktop.kill();
    desktop.launch(`parlour://127.0.0.1:${server.port}/j/${code}`);
    await desktop.shows(code);
    await expect.poll(() => host.room.seats.map((seat) => seat.name)).toEqual([name, "Dee"]);
  }
});

test("the desktop window signs up, and takes a hint against experts", async ({ desktop }) => {
  await desktop.type("Your name", "Dee");
  await desktop.click("Let’s play", "Account");
  await desktop.type("Username", "dee");
  await desktop.type("Password", "a pinch of nutmeg");
  await desktop.press("Return");
  await desktop.shows("Signed in as");
  await desktop.screenshot("account");

  await desktop.click("Back", /^Ring Duel/, "Expert bot", /^Play bots now/, "Play this deck", "Hint");
  await desktop.shows("Chance to win");
  await desktop.screenshot("hint");
});

test("the desktop window moves on the map, peeks with +, and plays a card in a duel", async ({ desktop }) => {
  await desktop.type("Your name", "Dee");
  await desktop.click("Let’s play", /^Scotland Yard/, /^Pass and play/, "Add bot", /^Normal bot/, /rules/, "Bobbin", "Close");
  await desktop.shows("Mr X: Bobbin");
  await desktop.click("Start game");
  let lit;
  await expect.poll(async () => (lit = await desktop.evaluate(litStation)), { timeout: 60_000 }).toBeTruthy();
  await desktop.clickAt(lit);
  await desktop.shows(` to ${lit.station}`);
  await desktop.screenshot("yard");
  await desktop.click(new RegExp(` to ${lit.station}$`));
  await desktop.shows("Move detective 2");
  await desktop.press("plus");
  await desktop.shows("He is at");

  await desktop.click("Menu", "Go to Home and keep my place", /^Ring Duel/, /^Play bots now/, "Play this deck");
  const playable = () => document.querySelector(".duel-hand [data-drags]:has(.stat)")?.ariaLabel;
  let card;
  const reachOwnTurn = async () => {
    const onward = /^(Don’t block|To attack|End turn)$/;
    const isAwaited = await desktop.has(onward);
    card = await desktop.evaluate(playable);
    if (isAwaited && !card) await desktop.click(onward);
    return card;
  };
  await expect.poll(reachOwnTurn, { timeout: 60_000 }).toBeTruthy();
  await desktop.click(card);
  await desktop.screenshot("duel");
  await desktop.click(/^Summon for/);
  await desktop.shows(`You played ${card.split(",")[0]}`);
});

test("the desktop window walks the dungeon by key, fights, and is where it was after being killed", async ({ desktop }) => {
  await desktop.type("Your name", "Dee");
  await desktop.click("Let’s play", /^Ghost Dungeon/, "Descend");
  await desktop.shows("Tap where to go");
  const camera = () => desktop.evaluate(() => document.querySelector("[data-world]").style.transform);
  const start = await camera();
  for (const key of ["Down", "Left"]) await desktop.press(key);
  await expect.poll(camera).not.toBe(start);
  await desktop.screenshot("dungeon");

  const reachFight = async () => {
    if (await desktop.has("End turn")) return true;
    const point = await desktop.evaluate(nextDungeonTap);
    if (point) await desktop.clickAt(point);
  };
  await expect.poll(reachFight, { timeout: 120_000, intervals: [400] }).toBe(true);
  await desktop.shows("Cards are free");
  await desktop.screenshot("dungeon-fight");
  const names = () => [...document.querySelectorAll("[aria-label='Your hand'] strong")].map((name) => name.textContent);
  const hand = await desktop.evaluate(names);
  await desktop.kill();
  desktop.launch();
  await desktop.click(/^Ghost Dungeon/);
  await expect.poll(() => desktop.evaluate(names)).toEqual(hand);
});

// Ghost Dungeon: a floor played offline, the save, and the daily dungeon.

import { Buffer } from "node:buffer";
import { readFile } from "node:fs/promises";
import { SAVES, atRest, delver, descent, floor, isCovered, latestSave, pointOf, saveText, toCamp, veteran, withCareer } from "./support/dungeon.js";
import { test, expect } from "./support/fixtures.js";
import { gesture, playUntil } from "./support/phone.js";

const hero = async (phone) => (await descent(phone)).hero;
const steps = async (phone) => (await descent(phone)).tally.steps;
const place = (phone, name) => phone.page.getByRole("group", { name: "Places" }).getByRole("button", { name }).first();
const choose = (phone, name) => phone.page.getByRole("radio", { name }).tap();

async function inCamp(open, career) {
  return toCamp(await (await open(undefined, career && withCareer(career))).named("Ana"));
}

test("a floor offline, by touch: doors, a chest, fights, errands, a reload in mid-fight, the boss and the stairs", async ({ open, server }) => {
  const phone = await (await open(undefined, { serviceWorkers: "allow", ...withCareer(veteran()) })).named("Ana");
  const { page } = phone;
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  await server.kill();
  await page.context().setOffline(true);
  await (await toCamp(phone)).tap("Descend");

  await expect(phone.text("Tap where to go, or hold and drag.")).toBeVisible();
  const start = await descent(phone);
  const next = floor(start.level).find(([x, y]) => Math.abs(x - start.at[0]) + Math.abs(y - start.at[1]) === 1 && !isCovered(start.level, [x, y]));
  await page.touchscreen.tap(...(await pointOf(phone, next)));
  await expect.poll(async () => (await descent(phone)).at).toEqual(next);
  await atRest(phone);
  const [here, back, before] = [await pointOf(phone, next), await pointOf(phone, start.at), await steps(phone)];
  await gesture(phone, [[here], [back]], { rest: 100 });
  await expect.poll(() => steps(phone)).toBeGreaterThan(before);

  await phone.tap("Deck", /^Pyre/, "Add to deck", /^Booo/, "Take out of deck");
  await choose(phone, "Equipment");
  await phone.tap(/^Hellfire Sword/, "Equip", "Close");
  expect(await hero(phone)).toMatchObject({ worn: ["hellfire-sword"], deck: { pyre: 1 } });
  expect((await hero(phone)).deck.booo).toBeUndefined();

  const player = delver(phone);
  const isMidFight = async () => (await descent(phone)).encounter?.fight.board.played.length > 0;
  await playUntil([player], isMidFight);
  const saved = await descent(phone);
  await expect(phone.hand).toHaveCount(saved.encounter.fight.board.hand.length);
  const table = () => page.getByRole("group", { name: /^(Enemies|Your hand)$/ }).getByRole("button").evaluateAll((buttons) => buttons.map((button) => button.ariaLabel ?? button.querySelector("strong").textContent));
  await expect(page.locator(".gd-flying, .lunges")).toHaveCount(0);
  const shown = await table();
  await page.reload();
  await expect.poll(table).toEqual(shown);
  expect(await descent(phone)).toEqual(saved);

  // The brass button leaves the stairs until last, so by then every room with a key to it is open.
  await playUntil([player], async () => (await phone.button("Take the stairs").isVisible()) && (await page.getByRole("dialog").count()) === 0);
  const cleared = await descent(phone);
  expect([...player.tapped]).toEqual(expect.arrayContaining(["Open the door", "Unlock the door", "Open the chest", "Face the boss"]));
  expect(cleared.level.doors.filter((door) => door.lock === "key" && door.is_open).length).toBeGreaterThan(0);
  expect(cleared.tally.chests).toBeGreaterThan(0);
  expect(cleared.level.roamers.flatMap((roamer) => roamer.enemies)).not.toContain("bone-king");

  const visit = async (name, sheet) => {
    await phone.tap("Map");
    await place(phone, name).tap();
    await expect(phone.sheet(sheet)).toBeVisible();
    return hero(phone);
  };
  const rich = await visit(/^Visit the merchant/, "Market");
  await phone.tap(/^Dexterity Potion/, /^Buy for/);
  await choose(phone, "Sell");
  await phone.tap(/Chills/, /^Sell for/, "Close");
  const traded = await visit(/^Use the anvil/, "Forge");
  expect(traded.coins).toBe(rich.coins - 25 + 8);
  expect(traded.owned["dexterity-potion"]).toBe((rich.owned["dexterity-potion"] ?? 0) + 1);
  await phone.tap(/^Life Potion From/, "Forge Life Potion", "Close");
  const { owned } = await hero(phone);
  expect([owned["life-potion"], owned.bone]).toEqual([(traded.owned["life-potion"] ?? 0) + 1, traded.owned.bone - 1]);

  await playUntil([player], () => page.getByRole("heading", { name: "The Damp Cellars" }).isVisible());
  await expect.poll(() => page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0))).toBe(true);
});

test("the keys walk, and an escape keeps what giving up loses", async ({ open }) => {
  const phone = await inCamp(open, veteran({ owned: { "homeward-thread": 1 } }));
  const { page } = phone;
  const findCoins = async () => {
    await phone.tap("Descend");
    await playUntil([delver(phone)], async () => (await descent(phone)).tally.coins > 0 && phone.button("Go on").isVisible());
    await phone.tap("Go on");
    return (await hero(phone)).coins;
  };
  const coinsInCamp = async () => (await latestSave(await phone.tap("Back to camp"))).career.hero.coins;

  await findCoins();
  const before = await steps(phone);
  await expect(async () => {
    for (const key of ["ArrowUp", "s"]) await page.keyboard.press(key);
    expect(await steps(phone)).toBeGreaterThan(before);
  }).toPass();
  await phone.tap("Menu", "Give up the descent");
  await phone.sheet("Give up?").getByRole("button", { name: "Give up the descent" }).tap();
  expect(await coinsInCamp()).toBe(100);

  const found = await findCoins();
  await phone.tap("Bag", /Homeward Thread$/, "Use Homeward Thread");
  await expect(phone.sheet("Home safe")).toBeVisible();
  expect(await coinsInCamp()).toBe(found);
});

test("a damaged save is kept aside, the last good one opens, and the player is told", async ({ open }) => {
  const phone = await inCamp(open, veteran());
  await phone.tap("Market", /^Key/, "Buy for 30", /^Lure/, "Buy for 15");
  const { key } = await latestSave(phone);
  const torn = await phone.page.evaluate((name) => (localStorage[name] = localStorage[name].slice(0, 300)), key);
  await phone.page.reload();
  await expect(phone.sheet("A save was damaged")).toContainText("the last good one is open");
  await phone.tap("Go on");
  await expect(phone.page.getByRole("img", { name: "70 coins" })).toBeVisible();
  const stored = await phone.page.evaluate(() => Object.entries(localStorage));
  expect(stored.filter(([name]) => name.includes("unreadable")).map(([, text]) => text)).toEqual([torn]);
});

test("a second window takes up the first one's game instead of writing over it", async ({ open }) => {
  const phone = await inCamp(open, veteran());
  const elsewhere = { ...JSON.parse(saveText(veteran({ coins: 7 }))), number: 1 };
  await phone.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVES[1], JSON.stringify(elsewhere)]);
  await phone.tap("Descend");
  await expect(phone.problem).toHaveText("This game has gone on in another window.");
  await expect(phone.page.getByRole("img", { name: "7 coins" })).toBeVisible();
});

test("a ghost moves to another device in mid-descent, however the file was saved on the way", async ({ open }) => {
  const old = await (await inCamp(open, veteran())).tap("Descend", "Menu", "Move your ghost");
  const [download] = await Promise.all([old.page.waitForEvent("download"), old.tap("Save as a file")]);
  const text = await readFile(await download.path(), "utf8");

  const phone = await (await inCamp(open)).tap("Menu", "Move your ghost");
  await choose(phone, "Import");
  const offer = (buffer) => phone.pickFile("Open a file", { name: "hero.json", mimeType: "application/octet-stream", buffer });
  for (const [bad, cause] of [[text.slice(0, 900), "Part of this save is missing"], ["{}", "not a Ghost Dungeon save"], [" ".repeat(600_000), "too large"], [text.replace('"format":1', '"format":9'), "format 9"]]) {
    await offer(Buffer.from(bad));
    await expect(phone.problem).toContainText(cause);
  }
  await offer(Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`, "utf16le"));
  await phone.tap("Replace");
  await expect(phone.page.getByRole("heading", { name: "The Quiet Crypt" })).toBeVisible();
  expect(await descent(phone)).toEqual(await descent(old));

  await phone.tap("Menu", "Move your ghost");
  await choose(phone, "Import");
  await phone.tap("Bring back the ghost that was replaced", "Replace");
  await expect(phone.text("Level 1 · Skill 1")).toBeVisible();
});

test("the daily dungeon is watched by its code, survives a crash, and is ranked once", async ({ open, server }) => {
  const ana = await (await inCamp(open)).tap(/^Daily dungeon/);
  await expect(ana.text("Nobody has finished this one.")).toBeVisible();
  await ana.tap("Play today’s dungeon");
  const [code] = (await ana.text(/^[A-Z]{4} · Ranked$/).innerText()).split(" ");
  const bo = await (await (await open()).named("Bo")).join(code);
  await expect(bo.text("You are watching.")).toBeVisible();

  const player = delver(ana);
  await playUntil([player], () => ana.hand.first().isVisible());
  await expect(bo.page.getByRole("group", { name: "Enemies" }).getByRole("button").first()).toBeVisible();
  await expect(bo.button("End turn")).toBeHidden();
  await server.restart();
  await playUntil([player], () => ana.sheet("Victory").isVisible());
  await ana.tap("Go on", "Menu", "Leave the game", "Give up");

  const ranking = async () => (await (await fetch(`${server.origin}/api/daily?game=ghost-dungeon`)).json()).top;
  await expect.poll(ranking).toMatchObject([{ name: "Ana", figures: { fights_won: 1 } }]);
  const [{ score }] = await ranking();
  await (await toCamp(ana)).tap(/^Daily dungeon/);
  await expect(ana.page.getByRole("list", { name: "Ranking" }).getByRole("listitem")).toHaveText([`1YouFloor 1${score}`]);
  await ana.tap("Play again, for practice");
  await expect(ana.text(/^[A-Z]{4} · Practice$/)).toBeVisible();
});

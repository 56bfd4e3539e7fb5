// Ghost Dungeon for a newcomer, for someone with only a keyboard, and across a room.

import { expectAccessible, press } from "./support/access.js";
import { SAVES, arriveBelow, delver, descent, floor, rewrite, toCamp, veteran, withCareer } from "./support/dungeon.js";
import { test, expect } from "./support/fixtures.js";
import { playUntil } from "./support/phone.js";

const focused = (phone) => phone.page.locator(":focus");
const tip = (phone) => phone.page.getByRole("note", { name: "Tip" });

/** Opens a sheet by keyboard, checks it with one of its things chosen, and expects Escape to bring the focus back. */
async function inspect(phone, name, thing) {
  await press(phone, phone.button(name));
  await expect(phone.page.getByRole("dialog")).toBeVisible();
  if (thing) await press(phone, phone.button(thing).first());
  await expectAccessible(phone);
  await phone.page.keyboard.press("Escape");
  await expect(phone.button(name)).toBeFocused();
}

/** A player for `playUntil` who presses Enter on whatever has the focus, and so stops if it is ever lost. */
function typist(phone, { passes = false } = {}) {
  const step = async () => {
    const button = await phone.page.evaluate(() => document.activeElement.matches("button") && (document.activeElement.closest(".gd-hand") ? "card" : "other"));
    if (button === "card" && !(await phone.button("End turn").and(phone.page.locator(":enabled")).isVisible())) return;
    if (await phone.button("Go on").isVisible()) await press(phone, phone.button("Go on"));
    else if (button === "card" && passes) await press(phone, phone.button("End turn"));
    else if (button) await phone.page.keyboard.press("Enter");
  };
  return { step };
}

test("a descent is played by keyboard alone to its end, and each of its sheets passes axe", async ({ open }) => {
  const ana = await toCamp(await (await open(undefined, { reducedMotion: "reduce" })).named("Ana"));
  await expect(ana.button("Descend")).toBeFocused();
  await expectAccessible(ana);
  for (const [name, thing] of [["Deck", /^Knock/], ["Bag", /Life Potion/], ["Market", /^Key/], ["Forge", /^Life Potion/], [/^Daily dungeon/], ["Menu"]]) await inspect(ana, name, thing);
  await press(ana, ana.button("Descend"));
  await expect(focused(ana)).toHaveClass(/main/);
  await expectAccessible(ana);
  for (const name of ["Rules", "Map"]) await inspect(ana, name);

  await ana.page.keyboard.press("Enter");
  await press(ana, ana.page.getByRole("group", { name: "Places" }).getByRole("button", { name: /^Open the door/ }).first());
  await expect(ana.page.locator(".narrator")).toContainText("The door opens.");
  await press(ana, ana.page.locator(".btn.main"));
  await playUntil([typist(ana)], () => ana.hand.first().isVisible());
  await expect(ana.button("End turn")).toBeEnabled();
  await expect(ana.page.locator(".narrator")).toContainText(/You draw /);
  await expectAccessible(ana);
  for (const name of [/^Your cards/, /^Your ghost, life/]) await inspect(ana, name);
  for (const piece of [ana.page.getByRole("group", { name: "Enemies" }).getByRole("button").first(), ana.hand.first()]) {
    await press(ana, piece, "i");
    await expect(ana.page.getByRole("dialog")).toBeVisible();
    await expectAccessible(ana);
    await ana.page.keyboard.press("Escape");
    await expect(piece).toBeFocused();
  }

  // The dungeon is a new one each time, so even the first fight may be lost.
  const end = ana.sheet("You fade away");
  await playUntil([typist(ana)], () => ana.sheet("Victory").or(end).isVisible());
  await expectAccessible(ana);
  await playUntil([typist(ana, { passes: true })], () => end.isVisible());
  await expect(ana.page.locator(".narrator")).toContainText("and have 0 left.");
  await expectAccessible(ana);
  await press(ana, ana.button("Back to camp"));
  await expect(ana.button("Descend")).toBeFocused();
});

test("the lesson is followed to its end, and leaves the player's own ghost as it was", async ({ open }) => {
  const ana = await toCamp(await (await open(undefined, withCareer(veteran({ descents: 0 })))).named("Ana"));
  const saves = () => ana.page.evaluate((keys) => keys.map((key) => localStorage.getItem(key)), SAVES);
  const before = await saves();
  const lesson = ana.page.getByRole("group", { name: "Lesson" });
  await ana.tap(/^Learn to play/);
  await expect(lesson).toContainText("Tap the floor to walk");
  await expectAccessible(ana);
  await playUntil([delver(ana)], () => lesson.getByText(/Veil shields/).isVisible());
  await expectAccessible(ana);
  await ana.tap(/^Veil/, "Play Veil");
  await expect(lesson).toContainText("Cards are free.");
  await ana.tap("End turn");
  await playUntil([delver(ana)], () => ana.sheet("In the chest").isVisible());
  await ana.tap("Go on", "Next");
  await expect(lesson).toContainText("Your own ghost waits in the camp.");
  await ana.tap("Leave the lesson");
  expect(await saves()).toEqual(before);
});

test("a beginner is told why a card cannot leave the deck, and what one would do to the Pale Queen, whose fall ends in a win", async ({ open }) => {
  const ana = await toCamp(await (await open(undefined, withCareer(veteran()))).named("Ana"));
  await ana.tap("Menu");
  await ana.page.getByRole("switch", { name: /^Beginner’s tips/ }).tap();
  await ana.tap("Move your ghost");
  await expectAccessible(ana);
  await ana.tap("Close", "Deck", /^Booo/);
  await expect(tip(ana)).toContainText("A deck needs at least 15 cards");
  await ana.tap("Close", "Descend");

  await arriveBelow(ana, "foundry", 1);
  await rewrite(ana, (below) => {
    const queen = below.level.roamers.find(({ enemies }) => enemies.includes("pale-queen"));
    below.level.roamers = [queen];
    below.level.fixtures = below.level.fixtures.filter(([, fixture]) => fixture === "stairs");
    below.at = floor(below.level).find(([x, y]) => Math.abs(x - queen.at[0]) + Math.abs(y - queen.at[1]) === 1);
  });
  await ana.tap("Face the boss");
  await expect.poll(async () => (await descent(ana)).encounter).toBeTruthy();
  await rewrite(ana, ({ encounter: { fight } }) => {
    Object.assign(fight.board.foes[0].fighter, { life: 8, lasting: [{ status: "mirror", amount: 1, turns: 1 }] });
    fight.board.foes.length = 1;
    fight.board.hand = ["possession", "moonbeam"].map((card) => ({ card, turns: 0 }));
    fight.board.turn = 3;
  });
  await ana.tap(/Possession/);
  await expect(tip(ana)).toHaveText("Pale Queen would take 5 from this card. Mirror: half of each hit comes back.");
  await playUntil([delver(ana)], () => ana.sheet("The dungeon is yours!").isVisible());
  await expectAccessible(ana);
});

test("a descent shows on the big screen", async ({ open, server }) => {
  const ana = await toCamp(await (await open()).named("Ana"));
  await ana.tap(/^Daily dungeon/, "Play today’s dungeon");
  const [code] = (await ana.text(/^[A-Z]{4} · Ranked$/).innerText()).split(" ");
  const tv = await open(`${server.origin}/tv/${code}`, { viewport: { width: 1280, height: 720 } });
  await expect(tv.text("You are watching.")).toBeVisible();
  await expectAccessible(tv);
  await playUntil([delver(ana)], () => ana.hand.first().isVisible());
  await expect(tv.hand.first()).toBeInViewport({ ratio: 1 });
  await expectAccessible(tv);

  await ana.tap("Menu", "Leave the game", "Give up");
  await expect(tv.page.getByLabel("Room code")).toBeVisible();
});

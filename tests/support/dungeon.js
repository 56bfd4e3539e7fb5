// Playing Ghost Dungeon by what the screen shows, and reaching into its save.

import { crc32 } from "node:zlib";
import { expect } from "@playwright/test";

export const SAVES = ["parlour/dungeon-a.json", "parlour/dungeon-b.json"];

export const toCamp = (phone) => phone.tap(/^Ghost Dungeon/);

/** The later of the two saves, with the key that it is under. */
export async function latestSave(phone) {
  const texts = await phone.page.evaluate((keys) => keys.map((key) => localStorage.getItem(key)), SAVES);
  const saves = texts.flatMap((text, index) => (text ? { ...JSON.parse(text), key: SAVES[index] } : []));
  return saves.sort((one, other) => other.number - one.number)[0];
}

export const descent = async (phone) => (await latestSave(phone)).career.descent;

export function saveText(career) {
  return JSON.stringify({ game: "ghost-dungeon", format: 1, number: 0, checksum: crc32(JSON.stringify(career)), career });
}

/** A hero of a high level, who wins the first floor however the cards are played, with things to spare. */
export function veteran({ owned = {}, ...more } = {}) {
  const deck = { booo: 1, possession: 2, "soul-sucker": 2, "tidal-wail": 2, moonbeam: 2, "deep-freeze": 2, pandemonium: 2, chandelier: 2 };
  const spare = { chills: 1, pyre: 1, "hellfire-sword": 1, key: 1, bone: 2, ectoplasm: 1 };
  const hero = { experience: 2600, deepest: 5, descents: 6, wins: 0, coins: 100, owned: { ...deck, ...spare, ...owned }, deck, worn: [], ...more };
  return { hero, camp: { market: { specials: ["slam", "mausoleum"] }, anvil: true }, descent: null };
}

/** Puts a career in the browser's storage before the app first starts. */
export function withCareer(career) {
  const store = ([keys, text]) => keys.some((key) => localStorage.getItem(key)) || localStorage.setItem(keys[0], text);
  return { before: (page) => page.addInitScript(store, [SAVES, saveText(career)]) };
}

/** Where a tile is on screen, for a tap. */
export async function pointOf(phone, [x, y]) {
  const { x: left, y: top, width: zoom } = await phone.page.locator("[data-world]").boundingBox();
  return [left + (x - y) * 32 * zoom, top + (x + y) * 16 * zoom];
}

/** Waits until the camera has stopped. */
export async function atRest(phone) {
  await expect.poll(() => phone.page.locator("[data-world]").evaluate((world) => world.getAnimations().length)).toBe(0);
}

/** Runs in the page, so that the desktop window can play the same way. */
export function nextDungeonTap() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const button = top.querySelector(".btn.main:enabled") ?? top.querySelector("[aria-label='Your hand'] button");
  if (!button || button.textContent === "Back to camp" || button.textContent === "Leave") return null;
  button.scrollIntoView({ block: "nearest" });
  const { left, top: y, width, height } = button.getBoundingClientRect();
  // A card's right side is under its neighbour.
  const point = { x: left + width / 4, y: y + height / 2 };
  return button.contains(document.elementFromPoint(point.x, point.y)) ? { ...point, label: button.textContent } : null;
}

/** A player for `playUntil`, who follows the brass button and plays cards from the left. `tapped` has what was tapped. */
export function delver(phone, tapped = new Set()) {
  const step = async () => {
    const point = await phone.page.evaluate(nextDungeonTap);
    if (!point) return;
    tapped.add(point.label);
    await phone.page.touchscreen.tap(point.x, point.y);
  };
  return { step, tapped };
}

/** Changes the descent under way, and opens it again. */
export async function rewrite(phone, change) {
  const { career } = await latestSave(phone);
  change(career.descent);
  await phone.page.evaluate(([[key, other], text]) => localStorage.setItem(key, text) ?? localStorage.removeItem(other), [SAVES, saveText(career)]);
  await phone.page.reload();
}

function openEverything({ level }) {
  level.seen.push(...level.hidden.splice(0));
  for (const door of level.doors) door.is_open = true;
}

/** The tiles that can be walked on. */
export function floor({ seen, fixtures }) {
  const tiles = seen.flatMap(({ corner, rows }) => rows.flatMap((row, y) => [...row].flatMap((tile, x) => (".,=".includes(tile) ? [[corner[0] + x, corner[1] + y]] : []))));
  return tiles.filter((tile) => !fixtures.some(([at]) => `${at}` === `${tile}`));
}

/** Whether a tap on a tile could land on a figure on it or in front of it. */
export function isCovered({ fixtures, doors, roamers }, [x, y]) {
  const figures = [...fixtures.map(([at]) => at), ...[...doors.filter((door) => !door.is_open), ...roamers].map(({ at }) => at)];
  return figures.some(([X, Y]) => Math.abs(X - Y - x + y) <= 1 && X + Y >= x + y && X + Y <= x + y + 3);
}

/** Takes real stairs from the floor named `above` to the one that `seed` makes beneath it, and opens all its doors. */
export async function arriveBelow(phone, above, seed) {
  await rewrite(phone, (below) => {
    openEverything(below);
    const [[x, y]] = below.level.fixtures.find(([, fixture]) => fixture === "stairs");
    below.level = { ...below.level, depth: above, roamers: [] };
    below.at = floor(below.level).find(([X, Y]) => Math.abs(X - x) + Math.abs(Y - y) === 1);
    below.level.fixtures = [[[x, y], "stairs"]];
    below.seed = seed.toString(16).padStart(64, "0");
  });
  await phone.tap("Take the stairs");
  await expect.poll(async () => (await descent(phone)).level.depth).not.toBe(above);
  await rewrite(phone, openEverything);
  await expect(phone.button("Map")).toBeVisible();
}

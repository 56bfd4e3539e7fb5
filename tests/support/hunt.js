// Playing Scotland Yard by touch.

import { expect } from "@playwright/test";
import { gesture } from "./phone.js";

export const map = (phone) => phone.page.getByRole("img", { name: /^The city/ });
export const ownStation = async (phone) => Number(await phone.page.locator(".pawn.own > b").innerText());
export const travelLog = (phone) => phone.page.getByRole("list", { name: "Mr X’s travel log" });
export const isOnTurn = (phone) => phone.page.locator(".pawn.own").isVisible();

export async function atRest(phone) {
  await expect(phone.page.locator(".plane")).not.toHaveClass(/moving/);
}

/** Taps a lit station on the map other than `avoid`, and returns its number. */
export async function tapStation(phone, avoid) {
  await map(phone).scrollIntoViewIfNeeded();
  let found;
  await expect.poll(async () => (found = await phone.page.evaluate(litStation, avoid)), { message: "a lit station in sight" }).toBeTruthy();
  await phone.page.touchscreen.tap(found.x, found.y);
  await expect(phone.page.locator(".stop.chosen")).toHaveText(`${found.station}`);
  return found.station;
}

export async function travel(phone, { avoid, ticket } = {}) {
  const station = await tapStation(phone, avoid);
  if (ticket) await phone.tap(new RegExp(`^${ticket},`));
  const confirm = phone.button(new RegExp(` to ${station}$`)).and(phone.page.locator(".main"));
  await confirm.tap();
  await expect(phone.page.locator(".stop.chosen")).toBeHidden();
  return station;
}

export async function pressLog(phone, milliseconds) {
  await travelLog(phone).scrollIntoViewIfNeeded();
  const { x, y } = await travelLog(phone).boundingBox();
  await gesture(phone, [[[x + 40, y + 12]]], { rest: milliseconds });
}

/** Runs in the page. */
export function litStation(avoid) {
  if (document.querySelector(".plane.moving")) return null;
  for (const stop of document.querySelectorAll(".stop.in-reach")) {
    const { left, top, width, height } = stop.getBoundingClientRect();
    const found = { x: left + width / 2, y: top + height / 2, station: Number(stop.textContent) };
    // A browser moves a touch onto a button that is near it.
    const isClear = [[-14, -14], [14, -14], [-14, 14], [14, 14]].every(([right, down]) => document.elementFromPoint(found.x + right, found.y + down)?.matches(".viewport"));
    if (isClear && found.station !== avoid) return found;
  }
  return null;
}

/** Makes the first move in the list of stations in reach. */
export async function travelByList(phone, avoid) {
  await phone.tap("Stations in reach");
  const rows = phone.sheet("Stations in reach").getByRole("button").filter({ has: phone.page.getByRole("heading") });
  const stations = (await rows.getByRole("heading").allInnerTexts()).map(Number);
  const station = stations.find((offered) => offered !== avoid) ?? stations[0];
  // On a busy machine a sheet that has yet to rise looks still, and the tap would land a row lower.
  await phone.sheet("Stations in reach").locator(".sheet-body").evaluate((body) => Promise.allSettled(body.getAnimations().map(({ finished }) => finished)));
  await rows.nth(stations.indexOf(station)).tap();
  await phone.button(new RegExp(` to ${station}$`)).and(phone.page.locator(".main")).tap();
  await expect(phone.page.locator(".stop.chosen")).toBeHidden();
  return station;
}

/** A short game against bots on the device, with this player as `mrX`: "You" or a bot's name. */
export async function againstBots(phone, mrX) {
  await phone.tap(/^Scotland Yard/, /^Pass and play/, "Add bot", /^Normal bot/, /rules/);
  for (const name of [mrX, "13 moves"]) {
    await phone.page.getByRole("radio", { name, exact: true }).tap();
    await expect(phone.page.getByRole("radio", { name, exact: true })).toBeChecked();
  }
  await phone.tap("Close", "Start game");
  await expect.poll(() => isOnTurn(phone)).toBe(true);
}

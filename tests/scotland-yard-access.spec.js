// Scotland Yard for a newcomer, for someone with only a keyboard, and across a room.

import { expectAccessible, press } from "./support/access.js";
import { test, expect } from "./support/fixtures.js";
import { againstBots, atRest, isOnTurn, travelByList } from "./support/hunt.js";

const focused = (phone) => phone.page.locator(":focus");
const tip = (phone) => phone.page.getByRole("note", { name: "Tip" });

/** Opens a sheet by keyboard, checks it, and expects Escape to bring the focus back. */
async function inspect(phone, name) {
  await press(phone, phone.button(name));
  await expect(phone.page.getByRole("dialog")).toBeVisible();
  await expectAccessible(phone);
  await phone.page.keyboard.press("Escape");
  await expect(phone.button(name)).toBeFocused();
}

test("Mr X plays a short game by keyboard alone, and each of its sheets passes axe", async ({ open }) => {
  const ana = await (await open(undefined, { reducedMotion: "reduce" })).named("Ana");
  const { keyboard } = ana.page;
  await againstBots(ana, "You");
  await expectAccessible(ana);
  for (const name of ["Rules", "History", "Everyone’s tickets", "Double, 2 left", "Accuse someone of peeking", "Choose a station"]) await inspect(ana, name);

  // He walks towards the detectives, to keep the game short.
  const rows = ana.sheet("Stations in reach").getByRole("button", { name: /detective/ });
  while (!(await ana.button("See the result").isVisible())) {
    await keyboard.press("Enter");
    await expect(rows.first()).toBeVisible();
    const distances = (await rows.allInnerTexts()).map((row) => Number(/is (\d+) moves/.exec(row)?.[1] ?? 1));
    await press(ana, rows.nth(distances.indexOf(Math.min(...distances))));
    await expect(focused(ana)).toHaveText(/ to \d+$/);
    await keyboard.press("Enter");
    await expect(focused(ana)).toHaveText(/^(Choose a station|See the result)$/, { timeout: 60_000 });
  }
  await expect(ana.page.locator(".narrator")).toContainText(/Bobbin (rode|flew) from \d+ to \d+\./);
  expect(await ana.page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expectAccessible(ana);
  await inspect(ana, "See the result");
});

test("the lesson leads to a catch", async ({ open }) => {
  const ana = await (await open()).named("Ana");
  const lesson = ana.page.getByRole("group", { name: "Lesson" });
  const follow = async (station) => {
    await expect(lesson).toContainText(new RegExp(`(station|to|Try|at) ${station}\\b`));
    await expect(ana.page.locator(".halo.pointed")).toBeVisible();
    await atRest(ana);
    const { x, y, width, height } = await ana.page.locator(".halo.pointed").boundingBox();
    await ana.page.touchscreen.tap(x + width / 2, y + height / 2);
    await ana.tap(new RegExp(`^(Ride|Fly) \\w+ to ${station}$`));
  };
  await ana.tap(/^Scotland Yard/, /^Learn to play/);
  await expect(lesson).toContainText("seen at 14");
  await expectAccessible(ana);
  await ana.tap("Next");
  for (const station of [18, 35]) await follow(station);
  await expect(ana.page.locator(".stop.possible")).toHaveText(["17", "48"]);
  await ana.tap("Next");
  for (const station of [17, 48]) await follow(station);
  await ana.tap("See the result");
  await expect(ana.sheet("You win!")).toContainText("That is the hunt.");
  await expectAccessible(ana);
});

test("a beginner is told what a move would do, and why a station cannot be chosen", async ({ open }) => {
  const ana = await (await open()).named("Ana");
  await againstBots(ana, "Bobbin");
  await expect(tip(ana)).toHaveCount(0);
  await ana.tap("Menu");
  await ana.page.getByRole("switch", { name: /^Beginner’s tips/ }).tap();
  await ana.tap("Close", "Choose a station");
  await ana.sheet("Stations in reach").getByRole("heading", { level: 3 }).first().tap();
  await expect(tip(ana)).toContainText("The ticket that you spend goes to Mr X.");

  // With one pawn moved, its station is no longer a way to choose it.
  const station = await travelByList(ana);
  await ana.tap(`Detective 1, you, moved to ${station}`);
  await expect(async () => {
    const { x, y, width, height } = await ana.page.locator(".pawn[data-pawn='1']").boundingBox();
    await ana.page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(tip(ana)).toHaveText(`Detective 1 stands at ${station}, and a station holds only one pawn.`, { timeout: 1000 });
  }).toPass();
  await expectAccessible(ana);
});

test("the big screen shows the whole city and the mist, and never Mr X", async ({ open, server }) => {
  const ana = await (await open()).named("Ana");
  const code = await ana.createRoom("Scotland Yard");
  const tv = await open(`${server.origin}/tv/${code}`, { viewport: { width: 1280, height: 720 } });
  await ana.tap("Add bot", /^Easy bot/, /rules/);
  await ana.page.getByRole("radio", { name: "You", exact: true }).tap();
  await expect(ana.page.getByRole("radio", { name: "You", exact: true })).toBeChecked();
  await ana.tap("Close", "Start game");
  await expect.poll(() => isOnTurn(ana)).toBe(true);
  const hideout = await travelByList(ana);

  await expect(tv.page.locator(".travel > .used")).toHaveCount(1);
  await expect(tv.page.locator(".stop.possible").first()).toBeVisible();
  await expect(tv.page.locator(".pawn[data-pawn='0'], .trail")).toHaveCount(0);
  await expect(tv.page.locator(".stop.possible").getByText(`${hideout}`, { exact: true })).toHaveCount(1);
  await expect(tv.page.locator(".plane")).toBeInViewport({ ratio: 0.99 });
  await expect(tv.page.getByRole("list", { name: "Everyone’s tickets" }).getByRole("listitem").last()).toBeInViewport({ ratio: 1 });
  await expectAccessible(tv);
});

// A whole night in one room, and the ways of keeping order in it.

import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/access.js";
import { duellist } from "./support/duel.js";
import { test, expect } from "./support/fixtures.js";
import { allSee, playUntil } from "./support/phone.js";
import { photo } from "./support/pictures.js";
import { check, shoot } from "./support/shoot.js";
import { Wire } from "./support/wire.js";

const QUICK = { reducedMotion: "reduce" };
const TV = { viewport: { width: 1280, height: 720 }, hasTouch: false };

const entries = (phone, list) => phone.page.getByRole("list", { name: list }).last().getByRole("listitem");
const toggle = (phone, name) => phone.page.getByRole("switch", { name });

async function lookAt(tv, name) {
  await tv.page.screenshot({ path: `test-results/screens/${name}.png`, animations: "disabled" });
  await expectAccessible(tv);
}

/** Each name on the night's score, with its wins and games in words. */
async function tally(phone) {
  const lines = await entries(phone, "Tonight’s score").all();
  const read = async (line) => [await line.locator("bdi").innerText(), await line.getByRole("img").getAttribute("aria-label")];
  return Object.fromEntries(await Promise.all(lines.map(read)));
}

async function winnersAmong(players) {
  const won = await Promise.all(Object.values(players).map((phone) => phone.sheet(/^You (and .+ )?win/).isVisible()));
  return Object.keys(players).filter((_, index) => won[index]);
}

test("four phones and a big screen play a night, and then look back on it", async ({ open, server }) => {
  const ana = await (await open(undefined, QUICK)).named("Ana");
  const code = await ana.createRoom();
  const invited = async (name) => (await open(`${server.origin}/j/${code}`, QUICK)).named(name);
  const [bo, cy] = [await invited("Bo"), await invited("Cy")];
  const tv = await open(`${server.origin}/tv`, TV);
  await tv.page.getByLabel("Room code").fill(` ${code.toLowerCase()} `);
  await check(tv, "night-screen-door");
  await tv.button("Show the table").click();
  await expect(tv.page.getByRole("region", { name: "Invitation" })).toContainText(code);
  await expect(tv.seat("Cy")).toBeVisible();
  await lookAt(tv, "night-screen-lobby");

  await ana.shorten();
  for (const friend of [bo, cy]) await friend.tap("Ready");
  await expect(ana.text("Everyone is ready")).toBeVisible();
  await ana.tap("Start game");
  await expect(tv.text("Round 1 ·")).toBeVisible();
  await expect(tv.hand).toHaveCount(0);

  const dee = await invited("Dee");
  await expect(dee.sheet("This game has started")).toBeVisible();
  await check(dee, "night-late");
  await dee.tap("Play next");
  await expect(dee.text("You are watching, and you play next.")).toBeVisible();
  await expect(dee.hand).toHaveCount(0);
  await expect(entries(tv, "Playing next")).toHaveText(["Dee"]);
  await playUntil([ana, bo, cy, dee], () => tv.page.locator(".place .pile > *").nth(1).isVisible());
  await lookAt(tv, "night-screen-love");
  await playUntil([ana, bo, cy, dee], () => allSee([ana, bo, cy, dee], (phone) => phone.button("Leave")));
  const firstWinners = await winnersAmong({ Ana: ana, Bo: bo, Cy: cy });
  expect(firstWinners).not.toEqual([]);
  await expect(bo.text("Fair deal: it matches the seal")).toBeVisible();
  await shoot(ana, "night-result");

  await ana.tap("Change game");
  await expect(ana.button(/^Ring Duel/)).toContainText("2 of you will watch, and play next.");
  await check(ana, "night-switch");
  await ana.tap(/^Ring Duel/);
  for (const phone of [ana, bo, cy, dee]) if (await phone.button("Leave").isVisible()) await phone.tap("To the lobby");
  await expect(ana.page.getByRole("region", { name: "Invitation" })).toContainText(code);
  await expect(dee.seat("You")).toBeVisible();
  await shoot(ana, "night-lobby");

  await ana.tap("Private room");
  await check(ana, "night-room");
  await ana.sheet("Room and players").getByRole("list", { name: "Players" }).getByRole("button", { name: /^Cy/ }).tap();
  await expect(ana.text(/^Your record against them/)).toBeVisible();
  await check(ana, "night-player");
  await ana.tap("Remove from the room", "Remove", "Close");
  await expect(cy.sheet("The host removed you")).toBeVisible();
  await check(cy, "night-removed");
  await cy.tap("Close");
  await cy.join(code);
  await expect(cy.problem).toContainText("removed");

  const [rivalName, rival, benched] = (await ana.seat("You").isVisible()) ? ["Ana", ana, bo] : ["Bo", bo, ana];
  await expect(benched === ana ? ana.button("Start game") : bo.text("You are watching, and you play next.")).toBeVisible();
  for (const friend of [rival, dee]) if (friend !== ana) await friend.tap("Ready");
  await expect(ana.text("Everyone is ready")).toBeVisible();
  await ana.tap("Start game");
  const duellists = [duellist(rival), duellist(dee)];
  await playUntil(duellists, () => tv.page.locator(".unit").nth(1).isVisible());
  await lookAt(tv, "night-screen-duel");
  await playUntil(duellists, () => allSee([rival, dee], (phone) => phone.button("Leave")));
  const [duelWinner] = await winnersAmong({ [rivalName]: rival, Dee: dee });

  const score = (name) => {
    const wins = Number(firstWinners.includes(name)) + Number(duelWinner === name);
    const games = name === rivalName ? "2 games" : "1 game";
    return `${wins} ${wins === 1 ? "win" : "wins"} in ${games}`;
  };
  await expect.poll(() => tally(tv)).toMatchObject({ Ana: score("Ana"), Bo: score("Bo"), Dee: score("Dee") });
  expect(await tally(dee)).toEqual(await tally(tv));
  await lookAt(tv, "night-screen-result");

  await dee.tap("Watch the replay");
  const slider = dee.page.getByRole("slider", { name: "Move" });
  await expect(slider).toHaveAttribute("aria-valuetext", /^Move 0 of \d+$/);
  await slider.press("End");
  await expect(dee.sheet(duelWinner === "Dee" ? "You win!" : `${rivalName} wins`)).toBeVisible();
  await dee.tap("Close", "Leave", "Statistics");
  const figure = (label) => dee.page.getByRole("region", { name: "Ring Duel" }).locator(`dt:text-is("${label}") + dd`);
  await expect(figure("Games")).toHaveText("1");
  await expect(figure("Wins")).toHaveText(duelWinner === "Dee" ? "1" : "0");
  await dee.tap("Back", "Ranking");
  await expect(entries(dee, "Ranking")).toHaveCount(3);
  await expect(entries(dee, "Ranking").first()).toContainText(new RegExp(firstWinners.join("|")));
  await dee.tap("Ring Duel");
  await expect(dee.text(`You are number ${duelWinner === "Dee" ? 1 : 2} of 2.`)).toBeVisible();
});

test("a stranger's photo waits to be asked for, a muted player is not heard, and a locked room lets nobody in", async ({ open, server }) => {
  const ana = await (await open()).named("Ana");
  const code = await ana.createRoom();
  await ana.tap("Private room");
  await toggle(ana, /^List as a public room/).tap();
  await ana.tap("Close");
  const bo = await Wire.hello(server, { name: "Bo" });
  await fetch(`${server.origin}/api/avatar`, { method: "PUT", headers: { authorization: `Bearer ${bo.welcome.token}` }, body: await readFile(photo("plain.jpg")) });
  await expect(ana.button("Public room")).toBeVisible();
  await bo.ask("join", { code }, "room");
  await expect(ana.seat("Bo").locator("img")).toHaveAttribute("src", /faces/);
  bo.send("react", { reaction: "applause" });
  await expect(ana.text("Well played!")).toBeVisible();

  await ana.tap("About Bo");
  await toggle(ana, /^Show their photo/).tap();
  await toggle(ana, /^Mute/).tap();
  await ana.tap("Close");
  await expect(ana.seat("Bo").locator("img")).toHaveAttribute("src", /^data:image\/jpeg/);
  await bo.ask("chat", { text: "Anyone there?" }, "chat");
  await ana.tap(/^Chat/);
  await expect(ana.button("Bo is muted")).toBeVisible();
  await expect(ana.text("Anyone there?")).toHaveCount(0);
  await check(ana, "night-chat");
  await ana.tap("Thanks!");
  await bo.until(({ frames }) => frames.some(({ data }) => data.reaction === "thanks"));

  await ana.tap("Public room");
  await toggle(ana, /^Lock the room/).tap();
  await bo.until(({ room }) => room.locked);
  const cy = await Wire.hello(server, { name: "Cy" });
  await expect(cy.ask("join", { code }, "room")).rejects.toThrow("room_locked");
});

test("a player who looks away is called back by the title, a notification and a nudge", async ({ open, server }) => {
  const lookAway = () => {
    window.notified = [];
    window.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(title) {
        window.notified.push(title);
      }
      close() {}
    };
    document.hasFocus = () => !window.isAway;
  };
  const ana = await (await open(undefined, { before: (page) => page.addInitScript(lookAway) })).named("Ana");
  await ana.tap("Your profile");
  await toggle(ana, /^Notify me on my turn/).tap();
  await expect(toggle(ana, /^Notify me on my turn/)).toBeChecked();
  await ana.tap("Back");
  const bo = await Wire.hello(server, { name: "Bo" });
  await ana.join((await bo.ask("create", { game: "ring-duel" }, "room")).code);
  await expect(ana.seat("Bo")).toBeVisible();
  await ana.page.evaluate(() => (window.isAway = true));
  await bo.ask("start", { anyway: true }, "update");
  await expect(ana.page).toHaveTitle(/^● Your turn/);
  bo.send("nudge");
  await expect.poll(() => ana.page.evaluate(() => window.notified)).toEqual(["Your turn", "Bo is waiting for you."]);

  await ana.page.evaluate(() => dispatchEvent(new Event("focus"), (window.isAway = false)));
  await expect(ana.page).toHaveTitle("Parlour");
});

// A slow network: the first seconds, and a move that is still on its way.

import { test, expect } from "./support/fixtures.js";
import { scriptedDuel } from "./support/scripted-duel.js";
import { ScriptedTable } from "./support/scripted-table.js";
import { Wire } from "./support/wire.js";

/** Opens a page whose app does not arrive until `arrive` is called. */
async function slowly(open, address, options) {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const before = (page) => page.route("**/*.wasm", (route) => arrival.then(() => route.continue()));
  return { phone: await open(address, { ...options, before, waitsForApp: false }), arrive };
}

test("a name given before the app has arrived takes the seat", async ({ open, server }) => {
  const bo = await Wire.hello(server, { name: "Bo" });
  const { code } = await bo.ask("create", { game: "love-letter" }, "room");
  const { phone, arrive } = await slowly(open, `${server.origin}/j/${code}`, { locale: "de-CH" });
  await phone.page.getByLabel("Dein Name").fill(" Ana ");
  await phone.tap("Los geht’s");
  const { name, player } = await bo.until(({ room }) => room.seats[1]);
  expect(name).toBe("Ana");
  await expect(phone.page.getByText("Du hast deinen Platz.")).toBeVisible();
  await phone.page.screenshot({ path: "test-results/screens/doorstep.png", animations: "disabled" });
  arrive();
  await phone.tap("Bereit");
  await bo.until(({ room }) => room.seats[1].ready);
  expect(bo.room.seats.map((seat) => seat.player).slice(1)).toEqual([player]);
});

for (const [name, reason] of [["Ana", /No room/], [" ", /name/]]) {
  test(`the app explains why "${name}" was not seated before it arrived`, async ({ open, server }) => {
    const { phone, arrive } = await slowly(open, `${server.origin}/j/KTRW`);
    await phone.page.getByLabel("Your name").fill(name);
    const socket = phone.page.waitForEvent("websocket").then((opened) => opened.waitForEvent("close"));
    await phone.tap("Let’s play");
    await socket;
    await expect(phone.page.getByText("You have your seat.")).toBeHidden();
    arrive();
    await expect(phone.page.getByRole("alert").filter({ hasText: reason })).toBeVisible();
  });
}

test("typing goes on unbroken as the app arrives", async ({ open }) => {
  const { phone, arrive } = await slowly(open);
  await phone.page.getByLabel("Your name").fill("Ana Be");
  arrive();
  await expect(phone.button("Take a photo")).toBeVisible();
  await phone.page.keyboard.type("lén\n");
  await expect(phone.button("Your profile")).toContainText("Ana Belén");
});

test("a big screen is asked for no name while it loads", async ({ open, server }) => {
  const { phone, arrive } = await slowly(open, `${server.origin}/tv`);
  await expect(phone.page.getByRole("img", { name: "Parlour" })).toBeVisible();
  await expect(phone.page.locator(".doorstep")).toHaveCount(0);
  arrive();
});

for (const [game, room, card] of [
  ["Love Letter", new ScriptedTable({ hand: ["king", "countess"], legal: [{ card: "countess" }] }), /^Countess/],
  ["Ring Duel", scriptedDuel({ hand: [["sam", 2]], legal: [{ type: "play", card: 0 }, { type: "done" }] }), /^Sam/],
]) {
  test(`a card in ${game} rises from the hand before the server answers`, async ({ open }) => {
    const ana = await (await open(undefined, { before: room.attach })).named("Ana");
    await ana.tap(card);
    await ana.page.locator(".btn.main").tap();
    await expect.poll(() => room.moves).toHaveLength(1);
    await expect(ana.button(card)).toHaveAttribute("aria-busy", "true");
    await expect(ana.button(card)).toHaveCSS("translate", /^0px -2\dpx$/);
  });
}

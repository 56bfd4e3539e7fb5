// A slow network: the first seconds, and a move that is still on its way.

import { expectAccessible, expectUnclipped } from "./support/access.js";
import { test, expect } from "./support/fixtures.js";
import { scriptedDuel } from "./support/scripted-duel.js";
import { ScriptedTable } from "./support/scripted-table.js";
import { Wire } from "./support/wire.js";

/** Opens a page whose app does not arrive until `arrive` is called. */
async function slowly(open, address, options) {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const before = (page) => page.route("**/*.wasm", (route) => arrival.then(() => route.continue()));
  const phone = await open(address, { ...options, before, waitsForApp: false });
  const arrived = async () => {
    arrive();
    await phone.page.locator("#main > *").first().waitFor({ state: "attached", timeout: 60_000 });
  };
  return { phone, arrive: arrived, name: phone.page.locator("#early-name"), code: phone.page.locator("#early-code") };
}

async function openRoom(server, game = "love-letter") {
  const bo = await Wire.hello(server, { name: "Bo" });
  return { bo, room: (await bo.ask("create", { game }, "room")).code };
}

const names = (host) => host.room.seats.map((seat) => seat.name);

test("a name given before the app has arrived takes the seat", async ({ open, server }) => {
  const { bo, room } = await openRoom(server);
  const { phone, arrive, code } = await slowly(open, `${server.origin}/j/${room}`, { locale: "de-CH" });
  await phone.page.getByLabel("Dein Name").fill(" Ana ");
  await expect(code).toHaveCount(0);
  await phone.tap("Los geht’s");
  const { name, player } = await bo.until(({ room }) => room.seats[1]);
  expect(name).toBe("Ana");
  await expect(phone.page.getByText("Du hast deinen Platz.")).toBeVisible();
  await phone.page.screenshot({ path: "test-results/screens/doorstep.png", animations: "disabled" });
  await arrive();
  await phone.tap("Bereit");
  await bo.until(({ room }) => room.seats[1].ready);
  expect(bo.room.seats.map((seat) => seat.player).slice(1)).toEqual([player]);
});

for (const [name, reason] of [["Ana", /No room/], [" ", /name/]]) {
  test(`the page, and then the app, explain why "${name}" was not seated`, async ({ open, server }) => {
    const { phone, arrive } = await slowly(open, `${server.origin}/j/KTRWB`);
    await phone.named(name);
    await expect(phone.problem).toHaveText(reason);
    await expect(phone.page.getByText("You have your seat.")).toBeHidden();
    await arrive();
    await expect(phone.problem).toHaveText(reason);
  });
}

const LOOKALIKES = { B: "В", C: "С", H: "Н", K: "К", M: "М", N: "Ν", P: "Р", T: "Т", X: "Х", Z: "Ζ" };
const fullWidth = (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0);

for (const [way, typed] of [
  ["in small letters with spaces", (room) => ` ${[...room.toLowerCase()].join(" ")}.`],
  ["in look-alike letters", (room) => [...room].map((letter) => LOOKALIKES[letter] ?? fullWidth(letter)).join("")],
  ["as a pasted invitation", (room, origin) => `Join my game! ${origin}/j/${room}?from=chat`],
]) {
  test(`a code typed ${way} takes the seat before the app has arrived`, async ({ open, server }) => {
    const { bo, room } = await openRoom(server);
    const { phone, arrive } = await slowly(open);
    await phone.page.getByLabel("Your name").fill("Ana");
    await phone.page.getByLabel("Room code, if you have one").fill(typed(room, server.origin));
    await phone.tap("Join the table");
    await expect(phone.page.getByText("You have your seat.")).toBeVisible();
    await expect(phone.page).toHaveURL(`${server.origin}/j/${room}`);
    await arrive();
    await phone.tap("Ready");
    await bo.until(({ room }) => room.seats[1]?.ready);
    expect(names(bo)).toEqual(["Bo", "Ana"]);
  });
}

test("each mistake is named and can be mended, by keyboard alone", async ({ open, server }) => {
  const { bo, room } = await openRoom(server);
  const { phone, name, code } = await slowly(open);
  const { keyboard } = phone.page;
  const retype = async (field, text, reason) => {
    await expect(phone.problem).toHaveText(reason);
    await expect(field).toBeFocused();
    await expect(field).toHaveAttribute("aria-invalid", "true");
    await keyboard.press("ControlOrMeta+a");
    await keyboard.type(text);
    await expect(phone.problem).toHaveCount(0);
    await keyboard.press("Enter");
  };
  await name.waitFor();
  for (let tabs = 0; tabs < 2; tabs++) await keyboard.press("Tab");
  await keyboard.type("karw\n");
  await retype(name, "Ana", /name/);
  await retype(code, "ktrwbb", "No room code has the character A.");
  await retype(code, room, "No room has that code. Check it with your host.");
  await bo.until(({ room }) => room.seats[1]);
  expect(names(bo)).toEqual(["Bo", "Ana"]);
});

for (const [locale, label, reason] of [
  ["en", "Room code", "That is too short"],
  ["de", "Raumcode", "Das ist kein Raumcode."],
  ["es", "Código de sala", "Eso no es un código de sala."],
  ["pt", "Código da sala", "Isso não é um código de sala."],
]) {
  test(`the page's form is whole and accessible at 320 px in ${locale} @layouts`, async ({ open, layout }, { project }) => {
    const { phone, name } = await slowly(open, undefined, { locale, viewport: layout.viewport ?? { width: 320, height: 568 } });
    await name.fill("Ana");
    await phone.page.getByLabel(label).fill("ktr");
    await phone.page.getByRole("button").tap();
    await expect(phone.problem).toContainText(reason);
    const sentences = await phone.page.locator("template").evaluate(({ content }) => [...content.children].map((line) => line.textContent));
    for (const sentence of sentences) expect(sentence).toMatch(/^[^{]+\.$/);
    await expectUnclipped(phone);
    await expectAccessible(phone);
    await phone.page.screenshot({ path: `test-results/screens/doorstep-${locale}-${project.name}.png`, animations: "disabled" });
  });
}

test("a code is typed on unbroken as the app arrives", async ({ open, server }) => {
  const { bo, room } = await openRoom(server);
  const { phone, arrive, name, code } = await slowly(open);
  await name.fill("Ana");
  await code.fill(room.slice(0, 2));
  await arrive();
  await expect(phone.button("Take a photo")).toBeHidden();
  await phone.page.keyboard.type(`${room.slice(2)}\n`);
  await expect(phone.button("Ready")).toBeVisible();
  await bo.until(({ room }) => room.seats[1]);
  expect(names(bo)).toEqual(["Bo", "Ana"]);
});

test("a code outlasts the app's refusal of a name", async ({ open, server }) => {
  const { room } = await openRoom(server);
  const { phone, arrive, code } = await slowly(open);
  await code.fill(room);
  await arrive();
  await phone.tap("Join the table");
  await expect(phone.problem).toContainText("A name needs something visible.");
  await phone.named("Ana");
  await expect(phone.button("Ready")).toBeVisible();
});

test("a code that was refused stays in the app's field, and a full room offers its bench", async ({ open, server }) => {
  const { bo, room } = await openRoom(server, "ring-duel");
  await bo.ask("add_bot", {}, "room");
  const { phone, arrive, name, code } = await slowly(open);
  await name.fill("Ana");
  await code.fill(room);
  await phone.tap("Join the table");
  await expect(phone.problem).toHaveText("That room is full.");
  await arrive();
  await expect(phone.button("Watch")).toBeVisible();
  await expect(phone.codeField).toHaveValue(room);
});

test("an invitation to another server is left for the app to follow", async ({ open, startServer }) => {
  const other = await startServer();
  const link = `${other.origin}/j/${(await openRoom(other)).room}`;
  const { phone, arrive, name, code } = await slowly(open);
  await name.fill("Ana");
  await code.fill(link);
  await phone.tap("Join the table");
  await expect(code).toBeEditable();
  await expect(name).toBeEditable();
  await expect(phone.button("Join the table")).toHaveAttribute("aria-busy", "true");
  await arrive();
  await expect(phone.page).toHaveURL(link);
});

test("typing goes on unbroken as the app arrives", async ({ open }) => {
  const { phone, arrive } = await slowly(open);
  await phone.page.getByLabel("Your name").fill("Ana Be");
  await arrive();
  await expect(phone.button("Take a photo")).toBeVisible();
  await phone.page.keyboard.type("lén\n");
  await expect(phone.button("Your profile")).toContainText("Ana Belén");
});

test("a big screen is asked for no name while it loads", async ({ open, server }) => {
  const { phone, arrive } = await slowly(open, `${server.origin}/tv`);
  await expect(phone.page.getByRole("img", { name: "Parlour" })).toBeVisible();
  await expect(phone.page.locator(".doorstep")).toHaveCount(0);
  await arrive();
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

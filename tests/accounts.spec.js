// Accounts, statistics, the ranking and open rooms.

import { readFile } from "node:fs/promises";
import { press } from "./support/access.js";
import { test, expect } from "./support/fixtures.js";
import { photo } from "./support/pictures.js";
import { check } from "./support/shoot.js";
import { Wire } from "./support/wire.js";

const PASSWORD = "a pinch of nutmeg";
const NEW_PASSWORD = "two pinches of nutmeg";

const field = (phone, name) => phone.page.getByLabel(name, { exact: true });
const figure = (phone, label) => phone.page.getByRole("region", { name: "Love Letter" }).locator(`dt:text-is("${label}") + dd`);
const tokenOf = (phone) => phone.page.evaluate(() => Object.values(JSON.parse(localStorage["parlour/profile.json"]).servers)[0].token);

async function fillIn(phone, username, password) {
  await field(phone, "Username").fill(username);
  await field(phone, "Password").fill(password);
  await field(phone, "Password").press("Enter");
}

async function signIn(phone, username, password) {
  await phone.tap(/Sign in/);
  await fillIn(phone, username, password);
}

/** Seats the phone's player against `host`, a bare client, and deals. */
async function deal(host, phone) {
  const { code } = await host.ask("create", { game: "love-letter" }, "room");
  await phone.join(code);
  await host.until(({ room }) => room.seats.length === 2);
  await host.ask("start", { anyway: true }, "update");
  await expect(phone.text("Round 1 ·")).toBeVisible();
}

test("a guest wins and signs up, the server is killed, and another browser finds the win once and no secret is kept", async ({ open, server }) => {
  const bo = await Wire.hello(server, { name: "Bo" });
  const ana = await (await open()).named("Ana");
  await deal(bo, ana);
  await bo.ask("leave", {}, "left");
  await ana.page.goBack();
  await ana.tap("Account");
  await fillIn(ana, "Ana Belén", "short");
  await expect(ana.problem).toHaveText("A password needs from 8 to 128 characters.");
  await check(ana, "people-sign-up");
  await fillIn(ana, "Ana Belén", PASSWORD);
  await expect(ana.text(/Signed in as .?Ana Belén/)).toBeVisible();
  const secrets = [PASSWORD, bo.welcome.token, await tokenOf(ana)];
  await ana.page.close();

  await server.restart();
  const laptop = await open();
  await signIn(laptop, "ana belén", "a pinch of salt");
  await expect(laptop.problem).toHaveText("The username or the password is wrong.");
  await check(laptop, "people-sign-in");
  await fillIn(laptop, "  ANA BELÉN ", PASSWORD);
  // Her seat in the finished room came with her.
  await expect(laptop.page).toHaveURL(`${server.origin}/j/${bo.room.code}`);
  await laptop.page.goBack();
  await laptop.tap("Statistics");
  await expect(figure(laptop, "Games")).toHaveText("1");
  await expect(figure(laptop, "Wins")).toHaveText("1");
  await expect(laptop.page.getByRole("list", { name: "Recent games" }).getByRole("listitem")).toHaveText([/Love Letter\s*Won/]);
  await check(laptop, "people-statistics");

  secrets.push("a pinch of salt", await tokenOf(laptop));
  await server.kill();
  const kept = await server.everythingKept();
  // The search does reach the database and the server's output.
  for (const found of ["Ana Belén", "$argon2id$v=19$m=19456,t=2,p=1$", "listening on"]) expect(kept.includes(found), found).toBe(true);
  for (const secret of secrets) {
    expect(kept.includes(secret), secret).toBe(false);
    if (/^[0-9a-f]{64}$/.test(secret)) expect(kept.includes(secret, 0, "hex"), secret).toBe(false);
  }
});

test("a player changes their password, exports, signs out everywhere and deletes their account", async ({ open, server }) => {
  const post = (path, password) => fetch(`${server.origin}/api/${path}`, { method: "POST", body: JSON.stringify({ username: "Ana", password }) });
  const { player } = await (await post("accounts", PASSWORD)).json();
  const ana = await open(undefined, { viewport: { width: 320, height: 568 } });
  await signIn(ana, "Ana", PASSWORD);
  await press(ana, ana.button("Account"));
  await press(ana, ana.button("Change password"));
  await field(ana, "Current password").fill(NEW_PASSWORD);
  await field(ana, "New password").fill(NEW_PASSWORD);
  await ana.tap("Save");
  await expect(ana.problem).toHaveText("That is not your password.");
  await check(ana, "people-password");
  await field(ana, "Current password").fill(PASSWORD);
  await ana.tap("Save");
  await expect(ana.text("Your password is changed.")).toBeVisible();
  await check(ana, "people-account");

  await ana.tap("Export my data");
  await expect(ana.button("Save the file")).toBeVisible();
  await check(ana, "people-export");
  const [download] = await Promise.all([ana.page.waitForEvent("download"), ana.tap("Save the file")]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toMatchObject({ player, username: "Ana" });

  const { token } = await (await post("login", NEW_PASSWORD)).json();
  await ana.tap("Close", "Sign out everywhere");
  await check(ana, "people-sign-out");
  await ana.sheet("Sign out everywhere").getByRole("button", { name: "Sign out" }).tap();
  await expect(field(ana, "Your name")).toHaveValue("");
  await expect(Wire.hello(server, { token })).rejects.toThrow("bad_token");

  await signIn(ana, "Ana", NEW_PASSWORD);
  await ana.tap("Account", "Delete my account", "Delete for good");
  await expect(ana.problem.filter({ hasText: "That is not your password." })).toBeVisible();
  await check(ana, "people-delete");
  await field(ana, "Password").fill(NEW_PASSWORD);
  await ana.tap("Delete for good");
  await expect(field(ana, "Your name")).toHaveValue("");
  expect((await fetch(`${server.origin}/api/players/${player}`)).status).toBe(404);
});

test("a stranger finds open rooms as they come, and the ranking, with photos hidden until tapped", async ({ open, server }) => {
  const [bo, cy, di, eve] = await Promise.all(["Bo", "Cy", "Di", "Eve"].map((name) => Wire.hello(server, { name })));
  await fetch(`${server.origin}/api/avatar`, { method: "PUT", headers: { authorization: `Bearer ${bo.welcome.token}` }, body: await readFile(photo("plain.jpg")) });
  await eve.ask("create", { game: "scotland-yard" }, "room");
  const photos = [];
  const ana = await open(undefined, { before: (page) => page.on("request", (request) => request.url().includes("/avatars/") && photos.push(request)) });
  await ana.named("Ana");
  await expect(ana.button("Open rooms")).toBeVisible();
  await check(ana, "people-home");
  await press(ana, ana.button("Open rooms"));
  await expect(ana.text("No room is open just now.")).toBeVisible();

  const { code } = await bo.ask("create", { game: "love-letter", public: true }, "room");
  await cy.ask("join", { code }, "room");
  await bo.ask("start", { anyway: true }, "update");
  await di.ask("create", { game: "ring-duel", public: true }, "room");
  await expect(ana.page.getByRole("listitem")).toHaveText([/Bo.+Cy.*Started\s*Watch/, /Di.*1 of 2 seats taken\s*Join/]);
  await check(ana, "people-rooms");
  expect(photos).toHaveLength(0);
  const portrait = ana.button(/Show the photo of .?Bo/);
  await press(ana, portrait);
  await expect(portrait.locator("img")).toHaveAttribute("src", /^data:image\/jpeg/);

  await ana.tap("Watch");
  await expect(ana.text("Round 1 ·")).toBeVisible();
  await ana.page.goBack();
  await ana.tap("Join");
  await di.until(({ room }) => room.seats.length === 2);
  await expect(ana.seat("Di")).toBeVisible();
  await cy.ask("leave", {}, "left");
  await di.ask("start", { anyway: true }, "update");
  await di.ask("leave", {}, "left");

  await ana.page.goBack();
  await ana.tap("Back", "Ranking");
  const rungs = ana.page.getByRole("list", { name: "Ranking" }).getByRole("listitem");
  await expect(rungs).toHaveText([/^1\s*Bo\s*Won 1 of 1\s*1138$/, /^2\s*Cy\s*Won 0 of 1\s*927$/]);
  await expect(portrait).toHaveAttribute("aria-pressed", "false");
  await check(ana, "people-ranking");
  await ana.tap("Ghost Dungeon");
  await expect(ana.text("Nobody has finished today’s dungeon yet.")).toBeVisible();
  await press(ana, ana.button("Ring Duel"));
  await expect(ana.text("You are number 1 of 2.")).toBeVisible();
  await ana.tap(/^Di/);
  await expect(ana.text("Your record against them: 1 won, 0 lost, in one game.")).toBeVisible();
  await check(ana, "people-rival");
  await ana.tap(/Replay$/);
  await expect(ana.page).toHaveURL(`${server.origin}/replay/${di.update.match}`);
});

test("a nearby host is offered no password", async ({ open }) => {
  const asHost = (page) => page.route("**/api/server", (route) => route.fulfill({ json: { id: "ab", protocol: 1, device: "Bo" } }));
  const ana = await (await open(undefined, { before: asHost })).named("Ana");
  await ana.tap("Account");
  await expect(ana.text("it has no accounts or passwords")).toBeVisible();
  await expect(ana.button("Delete my data")).toBeVisible();
  await expect(ana.page.locator("input")).toHaveCount(0);
  await ana.tap("Delete my data", "Delete for good");
  await expect(ana.text("Your data is deleted.")).toBeVisible();
});

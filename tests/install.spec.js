// The browser app as an installed one: from a server, from a static site, and behind a proxy.

import { launchChromium, launchInstallable, test as base, expect } from "./support/fixtures.js";
import { ON_TURN, Phone, allSee, playUntil, untilTurn } from "./support/phone.js";
import { Proxy } from "./support/proxy.js";
import { Site } from "./support/site.js";
import { Wire } from "./support/wire.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    site.stop();
  },
});

async function openInstallable(address, flags) {
  const phone = await Phone.in(await launchInstallable(flags), address);
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  return phone;
}

async function installErrors({ page }) {
  const session = await page.context().newCDPSession(page);
  return (await session.send("Page.getInstallabilityErrors")).installabilityErrors.map(({ errorId }) => errorId);
}

for (const source of ["a server", "a static folder"]) {
  test(`from ${source} it is installable, and with the network off it starts, plays and resumes`, async ({ server, site }) => {
    const address = source === "a server" ? server.origin : site.address;
    const ana = await openInstallable(address);
    expect(await installErrors(ana)).toEqual([]);

    await server.kill();
    site.stop();
    await ana.page.context().setOffline(true);
    await (await ana.page.context().newCDPSession(ana.page)).send("Network.clearBrowserCache");
    await ana.page.goto(address);
    await ana.named("Ana");
    await ana.tap(/^Love Letter/, "Fewer", "Fewer", /^Play bots now/);
    await playUntil([ana], () => ana.text(/^You played/).first().isVisible());
    await playUntil([untilTurn(ana)], () => ana.text(ON_TURN).isVisible());
    const hand = await ana.hand.allTextContents();
    await ana.page.reload();
    await expect(ana.hand).toHaveText(hand);

    await ana.page.goto(address);
    await ana.tap(/^Continue Love Letter/);
    await expect(ana.hand).toHaveText(hand);
    await playUntil([ana], () => ana.button("Rematch").isVisible());
    await expect.poll(() => ana.page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0))).toBe(true);
    expect(ana.errors).toEqual([]);
    await ana.page.context().close();
  });
}

test("Chromium's check fails for a page with no manifest", async ({ site }) => {
  const phone = await Phone.in(await launchInstallable(), `${site.address}assets/${site.version}/art/halo.svg`, { waitsForApp: false });
  await phone.page.waitForLoadState();
  expect(await installErrors(phone)).toContain("no-manifest");
  await phone.page.context().close();
});

test("Home passes on the browser's offer to install, and on iOS gives the steps", async ({ open }) => {
  const ana = await (await open()).named("Ana");
  await expect(ana.button("Create a room")).toBeVisible();
  await expect(ana.button("Install")).toBeHidden();
  await ana.page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (document.title = "Asked") })));
  await ana.tap("Install");
  await expect(ana.page).toHaveTitle("Asked");
  await expect(ana.button("Install")).toBeHidden();

  const bo = await (await open(undefined, { userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" })).named("Bo");
  await bo.tap("Install");
  await expect(bo.text("Add to Home Screen")).toBeVisible();
});

test("an update waits for the game, and for a tap on Home", async ({ site }) => {
  const ana = await (await openInstallable(site.address)).named("Ana");
  const running = () => ana.page.locator("link[rel=stylesheet]").getAttribute("href");
  const before = await running();
  await ana.tap(/^Love Letter/, /^Play bots now/);
  await playUntil([untilTurn(ana)], () => ana.text(ON_TURN).isVisible());
  const hand = await ana.hand.allTextContents();

  site.version = "newer";
  await ana.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => ana.page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).waiting?.state)).toBe("installed");
  await expect(ana.button("Update")).toBeHidden();
  await ana.page.reload();
  await expect(ana.hand).toHaveText(hand);
  expect(await running()).toBe(before);

  await ana.tap("Menu", "Go to Home and keep my place", "Update");
  await expect.poll(running).toContain("newer");
  await ana.tap(/^Continue Love Letter/);
  await expect(ana.hand).toHaveText(hand);
  expect(await ana.page.evaluate(() => caches.keys())).toHaveLength(1);
  await ana.page.context().close();
});

test("a static page plays on a server that allows it, and keeps each server's token for that server", async ({ open, site, startServer }) => {
  const [first, second] = [await startServer(["--allow-origin", site.address]), await startServer(["--allow-origin", site.address])];
  const sent = new Map([[first.port, ""], [second.port, ""]]);
  const note = (url, text) => sent.set(Number(new URL(url).port), sent.get(Number(new URL(url).port)) + text);
  const before = (page) => {
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => note(socket.url(), payload)));
    page.on("request", (request) => note(request.url(), JSON.stringify(request.headers())));
  };
  const ana = await open(site.address, { before });
  await ana.tap("Take a photo", "Take photo", "Use photo");
  await ana.named("Ana");
  await ana.tap("Your profile", "Settings");
  await ana.page.getByLabel("Server").fill(` 127.0.0.1:${first.port}/ `);
  await ana.tap("Test and save");
  await expect(ana.text(/answered in \d+ ms/)).toBeVisible();
  await ana.tap("Back", "Back");
  const code = await ana.createRoom();
  await expect(ana.text(`127.0.0.1:${first.port}`)).toBeVisible();
  await expect(ana.seat("You").locator("img")).toHaveAttribute("src", /^data:/);

  const host = await Wire.hello(second, { name: "Bo" });
  const other = await host.ask("create", { game: "love-letter" }, "room");
  await ana.page.goBack();
  await ana.join(`Come! ${second.origin}/j/${other.code}`);
  await host.until(({ room }) => room.seats[1]?.avatar);
  await ana.page.reload();
  await expect(ana.seat("Bo")).toBeVisible();

  const { servers } = await ana.page.evaluate(() => JSON.parse(localStorage.getItem("parlour/profile.json")));
  for (const [own, foreign] of [[first, second], [second, first]]) {
    expect(sent.get(own.port)).toContain(servers[own.origin].token);
    expect(sent.get(foreign.port)).not.toContain(servers[own.origin].token);
  }
  await ana.page.goto(`${site.address}#/`);
  await ana.tap(new RegExp(`^Continue Love Letter.*${code}`));
  await expect(ana.text("1 of 4 seats taken")).toBeVisible();
});

test("a static page says why it cannot use a server, and opens a plain-HTTP host's own page", async ({ open, site, server }) => {
  const ana = await (await open(site.address)).named("Ana");
  await ana.join("KTRW");
  await expect(ana.problem).toContainText("A code alone does not say where the room is");
  await ana.tap("Your profile", "Settings");
  for (const [typed, problem] of [["two words", "not an address"], ["192.168.1.20:8080", "plain HTTP"], [server.origin, "--allow-origin"]]) {
    await ana.page.getByLabel("Server").fill(typed);
    await ana.tap("Test and save");
    await expect(ana.problem).toContainText(problem);
    await expect(ana.page.getByLabel("Server")).toHaveValue(typed);
  }
  await ana.tap("Back", "Back");

  const { code } = await (await Wire.hello(server, { name: "Bo" })).ask("create", { game: "love-letter" }, "room");
  const link = `http://laptop.test:${server.port}/j/${code}`;
  await ana.join(link);
  await expect(ana.page).toHaveURL(link);
  await expect(ana.page.getByRole("link", { name: "Open in the Parlour app" })).toHaveAttribute("href", link.replace("http", "parlour"));
  await ana.named("Ana");
  await expect(ana.seat("Bo")).toBeVisible();
});

test("behind a TLS proxy it installs, invites by the public address, and plays to the end", async ({ server }) => {
  const proxy = await Proxy.start(server);
  try {
    const ana = await openInstallable(proxy.origin, [proxy.trust]);
    expect(await installErrors(ana)).toEqual([]);
    await ana.named("Ana");
    const code = await ana.createRoom();
    await ana.shorten();
    await ana.tap("Share invite link");
    const link = await ana.page.getByLabel("Invitation link").inputValue();
    expect(link).toBe(`${proxy.origin}/j/${code}`);
    await ana.tap("Close");

    const browser = await launchChromium({ flags: [proxy.trust] });
    const bo = await (await Phone.open(browser, link, {})).named("Bo");
    await bo.tap("Ready");
    await expect(ana.text("Everyone is ready.")).toBeVisible();
    await ana.tap("Start game");
    await playUntil([ana, bo], () => allSee([ana, bo], (phone) => phone.button("Rematch")));
    await Promise.all([browser.close(), ana.page.context().close()]);
  } finally {
    await proxy.stop();
  }
});

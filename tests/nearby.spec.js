// No server and no internet: one desktop app holds the table for another, and for a browser.

import { launchChromium, test as base, expect } from "./support/fixtures.js";
import { ON_TURN, Phone, playUntil, untilTurn } from "./support/phone.js";
import { UPRIGHT, describeAvatar, photo } from "./support/pictures.js";
import { startWifi } from "./support/wifi.js";
import { Window, handOf } from "./support/window.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  wifi: async ({}, use) => {
    const wifi = await startWifi();
    await use(wifi);
    await wifi.stop();
  },
  ana: ({ wifi }, use) => Window.during({ name: "host", launcher: wifi.host.launcher }, use),
  bo: ({ wifi }, use) => Window.during({ name: "guest", launcher: wifi.guest.launcher }, use),
});

async function createRoom(window) {
  await window.type("Your name", "Ana");
  await window.click("Let’s play", "Create a room");
  await window.shows("Which game?");
  await window.click(/^Love Letter/);
}

async function hostRoom(window) {
  await createRoom(window);
  await window.shows("This device holds the table. Keep Parlour open.");
  await window.shows("192.168.7.20:8787");
  return window.evaluate(() => document.querySelector(".invite strong").textContent);
}

test("an app hosts, another finds it by code, a browser joins, and they outlast the host being killed", async ({ wifi, ana, bo }) => {
  test.slow();
  const code = await hostRoom(ana);
  await ana.click(/rules/, "Fewer", "Close");
  await ana.shows("First to 2 hearts");

  await bo.type("Your name", "Bo");
  await bo.click("Let’s play");
  await bo.type("Join with a code", code.toLowerCase());
  await bo.click("Join the table", "Ready");

  const browser = await launchChromium({ launcher: wifi.guest.launcher });
  const cy = await (await Phone.open(browser, `http://192.168.7.20:8787/j/${code}`, {})).named("Cy");
  await test.step("the browser, on plain HTTP, sets a photo that the other guest sees", async () => {
    expect(await cy.page.evaluate(() => isSecureContext)).toBe(false);
    await cy.tap("Take a photo");
    await cy.pickFile("Take photo", photo("exif-6-gps.jpg"));
    await cy.tap("Use photo", "Ready");
    const portrait = `() => { const image = document.querySelector(".seat img[src^='data:']"); return image && (${describeAvatar})(image); }`;
    await expect.poll(() => bo.evaluate(portrait)).toEqual(UPRIGHT);
  });
  await ana.shows("Everyone is ready.");
  await ana.screenshot("lobby");
  await ana.click("Start game");
  const players = [ana, bo, cy];

  await test.step("the host is killed on its turn, and reopened", async () => {
    await playUntil([untilTurn(ana), bo, cy], async () => ON_TURN.test(await ana.text()));
    const hand = await ana.evaluate(handOf);
    await ana.kill();
    await bo.shows("Waiting for Ana’s device");
    await expect(cy.text("Waiting for Ana’s device")).toBeVisible();
    await bo.screenshot("waiting");
    await cy.page.screenshot({ path: "test-results/screens/waiting-for-host.png" });
    ana.launch();
    await expect.poll(() => ana.evaluate(handOf), { timeout: 60_000 }).toEqual(hand);
    await expect(cy.text("Waiting for Ana’s device")).toBeHidden();
  });

  await playUntil(players, async () => (await ana.has("Rematch")) && (await bo.has("Rematch")) && cy.button("Rematch").isVisible());
  expect(cy.errors).toEqual([]);
  await browser.close();
});

test("a guest is told why nothing was found, joins by address, and follows the host to a new address and port", async ({ wifi, ana, bo }) => {
  test.slow();
  const code = await hostRoom(ana);
  await wifi.guest.ip("link set wlan0 down");
  await bo.type("Your name", "Bo");
  await bo.click("Let’s play");
  await bo.type("Join with a code", code);
  await bo.click("Join the table");
  await bo.shows(`No room ${code} was found`);
  await bo.shows("guest and hotel networks");
  await expect.poll(() => bo.has("Scan the host’s QR code")).toBe(true);
  await bo.screenshot("not-found");

  await wifi.guest.ip("link set wlan0 up");
  await bo.type("The address under the host’s code", "192.168.7.20:8787");
  await bo.click("Join");
  await ana.shows("2 of 4 seats taken");

  await wifi.host.takeAddress("192.168.7.21");
  await ana.shows("192.168.7.21:8787");
  await bo.click("Ready");
  await ana.shows("Everyone is ready.");

  await ana.click("Start game", "Menu", "Go to Home and keep my place", "Your profile", "Settings");
  await ana.type("Hosting port", "9001");
  await ana.click("Save");
  await ana.shows("This device hosts on port 9001.");
  await ana.screenshot("settings");
  await bo.kill();
  bo.launch();
  await bo.click("Menu");
  await bo.shows("192.168.7.21:9001");
});

test("a parlour:// link opens the app on its room, and the host can stop hosting", async ({ ana, bo }) => {
  const code = await hostRoom(ana);
  await bo.shows("Pull up a chair");
  await bo.kill();
  bo.launch(`parlour://192.168.7.20:8787/j/${code}`);
  await bo.shows(`A seat is waiting in room ${code}`);
  await bo.type("Your name", "Bo");
  await bo.click("Join the table");
  await ana.shows("2 of 4 seats taken");

  await ana.click("Leave the room");
  await bo.shows("1 of 4 seats taken");
  await ana.click("Stop", "Stop hosting");
  await bo.shows("Waiting for Ana’s device");
  expect(await ana.text()).not.toContain("Keep Parlour open");
});

test("with no network at all, the app plays bots and resumes after being killed", async ({ wifi, ana }) => {
  await wifi.host.ip("link delete wlan0");
  await createRoom(ana);
  await ana.shows("Join a Wi-Fi or turn on your hotspot");
  await ana.click("Leave the room", /^Love Letter/, /^Play bots now/);
  await playUntil([untilTurn(ana)], async () => ON_TURN.test(await ana.text()));
  const hand = await ana.evaluate(handOf);
  await ana.kill();
  ana.launch();
  await ana.click(/^Continue Love Letter/);
  await expect.poll(() => ana.evaluate(handOf)).toEqual(hand);
});

// Prints what joining costs a newcomer on a slow phone, by an invitation or a typed code, and what a second visit does.

import { launchChromium } from "../support/fixtures.js";
import { PHONE, Phone } from "../support/phone.js";
import { Server } from "../support/server.js";
import { Wire } from "../support/wire.js";
import { slowDown } from "./frames.js";

/** The "Slow 4G" of Chromium's developer tools. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };
const SLOWDOWN = 4;
const RUNS = 3;

async function visit(context, server, { isInvited = true } = {}) {
  const host = await Wire.hello(server, { name: "Bo" });
  const { code } = await host.ask("create", { game: "love-letter" }, "room");
  const bytes = new Map();
  let began = 0;
  const before = async (page) => {
    const browser = await context.newCDPSession(page);
    await browser.send("Network.enable");
    await browser.send("Network.emulateNetworkConditions", SLOW_4G);
    browser.on("Network.dataReceived", ({ requestId, encodedDataLength }) => bytes.set(requestId, (bytes.get(requestId) ?? 0) + encodedDataLength));
    browser.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => bytes.set(requestId, encodedDataLength));
    await slowDown(page, SLOWDOWN);
    began = performance.now();
  };
  const phone = await Phone.in(context, isInvited ? `${server.origin}/j/${code}` : server.origin, { before, waitsForApp: false });
  const seconds = () => ((performance.now() - began) / 1000).toFixed(1);
  const spent = () => `${seconds()} s and ${([...bytes.values()].reduce((sum, some) => sum + some, 0) / 1000).toFixed(0)} KB`;
  const seated = async () => {
    await host.until(({ room }) => room.seats.length === 2);
    const taken = `seated after ${spent()}`;
    await phone.button("Leave the room").waitFor({ timeout: 60_000 });
    return `${taken}, lobby drawn after ${spent()}`;
  };
  return { phone, code, seconds, seated };
}

async function typeName({ page }) {
  await page.waitForFunction(() => [...document.querySelectorAll(".field.name")].some((field) => field.checkVisibility()));
  await page.getByLabel("Your name").fill("Ana");
}

// Without a service worker, a second visit has only the browser's cache, as on plain HTTP.
const newPhone = (browser) => browser.newContext({ ...PHONE, serviceWorkers: "block" });

const server = await Server.start(["--no-rate-limits"]);
const browser = await launchChromium();
try {
  for (let run = 0; run < RUNS; run++) {
    const context = await newPhone(browser);
    const first = await visit(context, server);
    await typeName(first.phone);
    const typed = first.seconds();
    await first.phone.page.keyboard.press("Enter");
    console.log(`first visit: name typed after ${typed} s, ${await first.seated()}`);
    await first.phone.page.waitForLoadState("networkidle");
    await first.phone.tap("Leave the room");
    await first.phone.button("Create a room").waitFor();
    await first.phone.page.close();
    console.log(`second visit: ${await (await visit(context, server)).seated()}`);
    await context.close();

    const uninvited = await newPhone(browser);
    const home = await visit(uninvited, server, { isInvited: false });
    await typeName(home.phone);
    await home.phone.page.getByLabel("Room code").fill(home.code.toLowerCase());
    const filled = home.seconds();
    await home.phone.page.keyboard.press("Enter");
    console.log(`first visit to Home: name and code typed after ${filled} s, ${await home.seated()}`);
    await uninvited.close();
  }
} finally {
  await browser.close();
  await server.stop();
}

// Prints the main thread's work a frame while the city is panned and pinched on a slow phone.

import { setTimeout as delay } from "node:timers/promises";
import { launchChromium } from "../support/fixtures.js";
import { againstBots, atRest, map } from "../support/hunt.js";
import { Phone, gesture } from "../support/phone.js";
import { Server } from "../support/server.js";
import { KINDS_OF_WORK, profile, report, slowDown, trace } from "./frames.js";

const SLOWDOWN = 4;
// Long enough for the map to come to rest and be drawn sharply, which is measured too.
const PAUSE_MS = 1000;
const ROUNDS = 4;
const STEPS = Array.from({ length: 40 }, (_, step) => step / 39);

/** It asks the page nothing, since answering would count as work. */
async function explore(phone, { y, height }) {
  const middle = y + height / 2;
  const pinch = (from, to) => STEPS.map((part) => from + (to - from) * part).map((spread) => [[195 - spread, middle], [195 + spread, middle]]);
  const circle = STEPS.map((part) => [[195 + 110 * Math.sin(part * 2 * Math.PI), middle - 110 * Math.cos(part * 2 * Math.PI)]]);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const steps of [pinch(20, 60), circle, pinch(40, 110), circle, pinch(120, 14)]) await gesture(phone, steps);
    await delay(PAUSE_MS);
  }
}

const server = await Server.start();
const browser = await launchChromium();
try {
  const phone = await (await Phone.open(browser, server.origin, { deviceScaleFactor: 3 })).named("Ana");
  await againstBots(phone, "Bobbin");
  await phone.page.getByRole("switch", { name: "Where could he be?" }).tap();
  await phone.tap("Whole map");
  await atRest(phone);
  const box = await map(phone).boundingBox();
  await slowDown(phone.page, SLOWDOWN);

  console.log(report(await trace(phone.page, () => explore(phone, box))));
  console.log(profile(await trace(phone.page, () => explore(phone, box), KINDS_OF_WORK)));
} finally {
  await browser.close();
  await server.stop();
}

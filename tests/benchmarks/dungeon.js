// Prints the main thread's work a frame while the ghost walks through the largest level on a slow phone.

import { setTimeout as delay } from "node:timers/promises";
import { arriveBelow, descent, floor, isCovered, latestSave, toCamp, veteran, withCareer } from "../support/dungeon.js";
import { launchChromium } from "../support/fixtures.js";
import { Phone } from "../support/phone.js";
import { Server } from "../support/server.js";
import { KINDS_OF_WORK, profile, report, slowDown, trace } from "./frames.js";

const SLOWDOWN = 4;
const SEEDS = 12;
const STEP_MS = 185;
/** About as far as a phone shows. */
const STEPS_A_TAP = 5;
/** For the level's pictures to load, which is not walking. */
const SETTLE_MS = 2000;
const MOST_TAPS = 45;

function route(level, from, to) {
  const open = new Set(floor(level).map(String));
  const paths = new Map([[`${from}`, [from]]]);
  for (const path of paths.values()) {
    const [x, y] = path.at(-1);
    for (const next of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (open.has(`${next}`) && !paths.has(`${next}`)) paths.set(`${next}`, [...path, next]);
    }
  }
  return paths.get(`${to}`).slice(1);
}

/** From door to door, a tap every few steps, with no pause between. Reading the save counts as work too. */
async function tour(phone, anchor) {
  const { level: { doors }, tally } = await descent(phone);
  const stops = doors.map((door) => door.at);
  for (let taps = 0; taps < MOST_TAPS && stops.length > 0; taps += 1) {
    const { level, at, encounter } = await descent(phone);
    if (encounter) throw new Error("The walk ran into a fight.");
    const path = route(level, at, stops[0]).slice(0, STEPS_A_TAP);
    const steps = path.findLastIndex((tile) => !isCovered(level, tile)) + 1;
    if (steps === 0) {
      stops.shift();
      continue;
    }
    const [right, down] = [0, 1].map((axis) => path[steps - 1][axis] - at[axis]);
    await phone.page.touchscreen.tap(anchor.x + (right - down) * 32, anchor.y + (right + down) * 16);
    await delay(STEP_MS * Math.max(Math.abs(right), Math.abs(down), steps - 1));
  }
  console.log(`walked ${(await descent(phone)).tally.steps - tally.steps} steps`);
}

/** A career on the largest of some last floors, with every door open. */
async function largestLevel(browser, server) {
  const phone = await (await Phone.open(browser, server.origin, withCareer(veteran()))).named("Ana");
  await (await toCamp(phone)).tap("Descend");
  const careers = [];
  for (let seed = 1; seed <= SEEDS; seed += 1) {
    await arriveBelow(phone, "foundry", seed);
    careers.push((await latestSave(phone)).career);
  }
  await phone.page.context().close();
  const size = (career) => floor(career.descent.level).length;
  return careers.sort((one, other) => size(other) - size(one))[0];
}

const server = await Server.start();
const browser = await launchChromium();
try {
  const career = await largestLevel(browser, server);
  const { level, charms } = career.descent;
  console.log(`${level.seen.length} rooms, ${floor(level).length} tiles, ${level.roamers.length} enemies`);
  // Repelled, the enemies still move when the ghost is near, but start no fight.
  charms.repellent = 9999;

  const measure = async (...categories) => {
    const phone = await (await Phone.open(browser, server.origin, { deviceScaleFactor: 3, ...withCareer(career) })).named("Ana");
    await (await toCamp(phone)).button("Map").waitFor();
    await delay(SETTLE_MS);
    const anchor = await phone.page.locator("[data-anchor]").boundingBox();
    await slowDown(phone.page, SLOWDOWN);
    const events = await trace(phone.page, () => tour(phone, anchor), ...categories);
    await phone.page.context().close();
    return events;
  };
  console.log(report(await measure()));
  console.log(profile(await measure(KINDS_OF_WORK)));
} finally {
  await browser.close();
  await server.stop();
}

// Prints the main thread's work a frame while the ghost walks through the largest level on a slow phone.

import { setTimeout as delay } from "node:timers/promises";
import { SAVES, arriveBelow, floor, isCovered, latestSave, toCamp, veteran, withCareer } from "../support/dungeon.js";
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
const MOST_STEPS = 130;

function route(level, from, to) {
  const open = new Set(floor(level).map(String));
  for (const { at } of level.roamers) open.delete(`${at}`);
  const paths = new Map([[`${from}`, [from]]]);
  for (const path of paths.values()) {
    const [x, y] = path.at(-1);
    for (const next of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (open.has(`${next}`) && !paths.has(`${next}`)) paths.set(`${next}`, [...path, next]);
    }
  }
  return paths.get(`${to}`)?.slice(1) ?? [];
}

/** Runs in the page. */
function readWhereabouts(keys) {
  const [latest] = keys.flatMap((key) => JSON.parse(localStorage.getItem(key)) ?? []).sort((one, other) => other.number - one.number);
  const { at, tally, encounter, level } = latest.career.descent;
  return JSON.stringify({ at, steps: tally.steps, isFighting: Boolean(encounter), roamers: level.roamers.map(({ at }) => ({ at })) });
}

/** Where the ghost and the enemies are. Asking counts as the page's work, so it asks for little. */
async function whereabouts(browser) {
  const { result } = await browser.send("Runtime.evaluate", { expression: `(${readWhereabouts})(${JSON.stringify(SAVES)})` });
  const now = JSON.parse(result.value);
  if (now.isFighting) throw new Error("The walk ran into a fight.");
  return now;
}

/** From door to door. `steer` is given the way ahead, and returns false if it can go no nearer. */
async function tour(browser, built, steer) {
  const stops = built.doors.map((door) => door.at);
  while (stops.length > 0) {
    const { at, steps, roamers } = await whereabouts(browser);
    if (steps >= MOST_STEPS) return;
    const level = { ...built, roamers };
    const path = route(level, at, stops[0]);
    if (path.length < 2 || !(await steer({ level, at }, path))) stops.shift();
  }
}

const touch = (browser, type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
const onScreen = (anchor, [right, down]) => ({ x: anchor.x + (right - down) * 32, y: anchor.y + (right + down) * 16 });
const between = (from, to) => [to[0] - from[0], to[1] - from[1]];

/** A tap every few steps, with no pause between. */
function byTaps(browser, built, anchor) {
  return tour(browser, built, async ({ level, at }, path) => {
    const steps = path.slice(0, STEPS_A_TAP).findLastIndex((tile) => !isCovered(level, tile)) + 1;
    if (steps === 0) return false;
    const offset = between(at, path[steps - 1]);
    await touch(browser, "touchStart", onScreen(anchor, offset));
    await touch(browser, "touchEnd");
    await delay(STEP_MS * Math.max(...offset.map(Math.abs), steps - 1));
    return true;
  });
}

/** A finger that never lifts, and moves whenever the way turns. */
async function byHolding(browser, built, anchor) {
  let held = "";
  await touch(browser, "touchStart", anchor);
  await tour(browser, built, async ({ at }, [next]) => {
    const finger = onScreen(anchor, between(at, next).map((step) => 3 * step));
    if (held !== (held = JSON.stringify(finger))) await touch(browser, "touchMove", finger);
    await delay(STEP_MS / 2);
    return true;
  });
  await touch(browser, "touchEnd");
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
  career.descent.tally.steps = 0;
  // Repelled, the enemies still move when the ghost is near, but start no fight.
  charms.repellent = 9999;

  const measure = async (walk, ...categories) => {
    const phone = await (await Phone.open(browser, server.origin, { deviceScaleFactor: 3, ...withCareer(career) })).named("Ana");
    await (await toCamp(phone)).button("Map").waitFor();
    await delay(SETTLE_MS);
    const { x, y } = await phone.page.locator("[data-anchor]").boundingBox();
    const devTools = await phone.page.context().newCDPSession(phone.page);
    await slowDown(phone.page, SLOWDOWN);
    const events = await trace(phone.page, () => walk(devTools, level, { x, y }), ...categories);
    console.log(`${walk.name}: ${(await whereabouts(devTools)).steps} steps`);
    await phone.page.context().close();
    return events;
  };
  for (const walk of [byHolding, byTaps]) console.log(report(await measure(walk)));
  console.log(profile(await measure(byTaps, KINDS_OF_WORK)));
} finally {
  await browser.close();
  await server.stop();
}

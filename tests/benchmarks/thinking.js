// Prints the longest main-thread task that experts, hints and a review make in a game on the device.

import process from "node:process";
import { setTimeout as delay } from "node:timers/promises";
import { launchChromium } from "../support/fixtures.js";
import { againstExperts, followHints } from "../support/hints.js";
import { Phone } from "../support/phone.js";
import { Server } from "../support/server.js";
import { KINDS_OF_WORK, slowDown, trace } from "./frames.js";

const SLOWDOWN = Number(process.argv[2] ?? 1);
const MOST_MS = 1000 * Number(process.argv[3] ?? 240);
const GAMES = ["Love Letter", "Ring Duel", "Scotland Yard"];
/** A trace is held in memory, so a game is recorded in pieces. */
const PIECE_MS = 15_000;
const LIMIT_MS = 50;

/** All thinking is started by timers of 0 or 1 ms. A task includes whatever it then draws or saves. */
function thinkingTasks(events) {
  const named = (wanted) => events.filter(({ name }) => name === wanted);
  const prompt = new Set(named("TimerInstall").filter(({ args }) => args.data.timeout <= 1).map(({ args }) => args.data.timerId));
  const fired = named("TimerFire").filter(({ args }) => prompt.has(args.data.timerId));
  const tasks = named("RunTask").filter(({ tid, dur }) => dur && tid === fired[0]?.tid);
  return fired.flatMap(({ ts }) => tasks.find((task) => task.ts <= ts && ts <= task.ts + task.dur) ?? []);
}

/** Takes steps until one returns true or time is up. Returns the tasks, and whether it got there. */
async function record(page, step) {
  const tasks = [];
  let isDone = false;
  const piece = async () => {
    for (const end = performance.now() + PIECE_MS; !isDone && performance.now() < end; await delay(100)) isDone = await step();
  };
  for (const end = performance.now() + MOST_MS; !isDone && performance.now() < end; ) tasks.push(...thinkingTasks(await trace(page, piece, KINDS_OF_WORK)));
  return { tasks, isDone };
}

function report(name, { tasks, isDone }) {
  if (!tasks.length) throw new Error(`${name}: the trace has no thinking in it.`);
  const longest = (clock) => (Math.max(...tasks.map((task) => task[clock] ?? 0)) / 1000).toFixed(1);
  const over = tasks.filter(({ dur }) => dur > 1000 * LIMIT_MS).length;
  console.log(`${name}${isDone ? "" : " (cut short)"}: longest of ${tasks.length} tasks ${longest("dur")} ms elapsed, ${longest("tdur")} ms on the CPU; ${over} over ${LIMIT_MS} ms`);
}

const server = await Server.start();
const browser = await launchChromium();
try {
  for (const game of GAMES) {
    const phone = await (await Phone.open(browser, server.origin, { reducedMotion: "reduce" })).named("Ana");
    const { page } = phone;
    await slowDown(page, SLOWDOWN);
    // The first slice builds tables that later ones reuse, so the deal is recorded too.
    let isDealt = false;
    const played = await record(page, async () => {
      if (!isDealt) await againstExperts(phone, game);
      isDealt = true;
      await page.evaluate(followHints);
      return page.evaluate(() => [...document.querySelectorAll("button")].some(({ textContent }) => textContent === "Rematch"));
    });
    report(`${game}, experts and hints`, played);
    if (played.isDone) {
      await phone.tap(/replay/i);
      await phone.button("Coach’s review").waitFor();
      const opening = delay(500).then(() => phone.tap("Coach’s review"));
      report(`${game}, review`, await record(page, () => page.evaluate(() => Boolean(document.querySelector(".coach.review:not(:has(progress))")))));
      await opening;
    }
    await page.context().close();
  }
} finally {
  await browser.close();
  await server.stop();
}

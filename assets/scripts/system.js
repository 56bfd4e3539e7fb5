// The device around the page: what happens to the app, and what it keeps switched on.

import { android } from "./android.js";

/** @typedef {"back" | "volume_up" | "resumed" | "language_changed" | {link: string}} SystemEvent */

const MOST_WAITING = 16;

/** @type {SystemEvent[]} */
const waiting = [];
const arrivals = new EventTarget();

/** @param {SystemEvent} event */
function report(event) {
  if (event === "resumed" && waiting.at(-1) === event) return;
  // Not the first: the app may be handling that one.
  if (waiting.length === MOST_WAITING) waiting.splice(1, 1);
  waiting.push(event);
  arrivals.dispatchEvent(new Event("arrival"));
}

/**
 * An event stays first until the app has handled it, so that a lost answer loses nothing.
 * @param {boolean} handledLast
 * @returns {Promise<SystemEvent>}
 */
export async function nextSystemEvent(handledLast) {
  if (handledLast) waiting.shift();
  while (waiting.length === 0) {
    await new Promise((resolve) => arrivals.addEventListener("arrival", resolve, { once: true }));
  }
  return waiting[0];
}

/** @type {Record<string, number>} */
const holds = { awake: 0, multicast: 0, volume: 0 };

/**
 * Counted, so that it does not matter whether one screen lets go before the next takes hold.
 * @param {string} name
 * @param {number} change
 */
export function changeHolds(name, change) {
  holds[name] += change;
  if (android) android.hold(name, holds[name] > 0);
  else settleWakeLock();
}

/** @type {WakeLockSentinel | undefined} */
let wakeLock;
let settling = Promise.resolve();

// One change at a time, or two requests would leave a lock that nothing releases.
function settleWakeLock() {
  const settle = async () => {
    const isHeld = wakeLock?.released === false;
    if (holds.awake <= 0) await wakeLock?.release();
    else if (!isHeld && !document.hidden) wakeLock = await navigator.wakeLock?.request("screen");
  };
  // A browser may refuse, as on a low battery. The game goes on.
  settling = settling.then(settle).catch(() => {});
}

export function leaveApp() {
  android?.leave();
}

function resume() {
  if (!document.hidden) report("resumed");
}

function takeAndroidEvents() {
  for (const event of JSON.parse(android?.takeEvents() ?? "[]")) report(event);
}

document.addEventListener("visibilitychange", resume);
addEventListener("focus", resume);
// Where there is no volume key to be had, + stands for it. With Control it is the browser's zoom.
addEventListener("keydown", ({ key, repeat, ctrlKey, metaKey, target }) => {
  const isTyping = /** @type {Element} */ (target).tagName === "INPUT";
  if (key === "+" && holds.volume > 0 && !(repeat || ctrlKey || metaKey || isTyping)) report("volume_up");
});
addEventListener("languagechange", () => report("language_changed"));
addEventListener("online", () => report("resumed"));

if (android) {
  addEventListener("parlour-android", takeAndroidEvents);
  takeAndroidEvents();
  // The activity shrinks the page to clear the keyboard, which can leave the field out of sight.
  addEventListener("resize", () => document.querySelector("input:focus, textarea:focus")?.scrollIntoView({ block: "nearest" }));
} else {
  // Hiding a page takes its lock away, and Safari gives a first one only inside a tap.
  document.addEventListener("visibilitychange", settleWakeLock);
  addEventListener("pointerup", settleWakeLock, { capture: true });
}

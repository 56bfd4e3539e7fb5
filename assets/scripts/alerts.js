// Reaching a player who is looking at something else: the page's title, and a notification.

import { android } from "./android.js";

const TAG = "parlour-turn";
const plainTitle = document.title;

/** @type {string | null} */
let headline = null;
/** @type {Notification | undefined} */
let shown;

export function isInBackground() {
  return document.hidden || !document.hasFocus();
}

/** @param {string | null} text */
export function setHeadline(text) {
  headline = text;
  retitle();
  if (text === null) withdraw();
}

/** @returns {Promise<"granted" | "denied" | "unavailable">} */
export async function askToNotify() {
  if (android) {
    const answered = new Promise((resolve) => addEventListener("parlour-permission", resolve, { once: true }));
    android.askToNotify();
    await answered;
    return android.mayNotify() ? "granted" : "denied";
  }
  if (!isSecureContext || !("Notification" in globalThis)) return "unavailable";
  return (await Notification.requestPermission()) === "granted" ? "granted" : "denied";
}

/**
 * @param {string} title
 * @param {string} body
 */
export async function notify(title, body) {
  if (android) return android.notify(title, body);
  if (globalThis.Notification?.permission !== "granted") return;
  const options = { body, tag: TAG, renotify: true, icon: new URL("../web/apple-touch-icon.png", import.meta.url).href };
  try {
    shown = new Notification(title, options);
    shown.onclick = () => focus();
  } catch {
    // On a phone only a service worker may show one.
    await (await worker())?.showNotification(title, options);
  }
}

function retitle() {
  document.title = headline !== null && isInBackground() ? `● ${headline} · ${plainTitle}` : plainTitle;
}

async function withdraw() {
  android?.withdrawNotification();
  shown?.close();
  for (const notification of (await (await worker())?.getNotifications?.({ tag: TAG })) ?? []) notification.close();
}

function worker() {
  return navigator.serviceWorker?.getRegistration().catch(() => undefined);
}

function followFocus() {
  retitle();
  if (!isInBackground()) withdraw();
}

document.addEventListener("visibilitychange", followFocus);
addEventListener("focus", followFocus);
addEventListener("blur", followFocus);

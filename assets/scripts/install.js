// Installing the browser app, and its updates.

/** @typedef {{offer: "none" | "prompt" | "steps", has_update: boolean}} InstallState */

const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} */
let offer;
// Another window took the update, and this one still runs the old version.
let isLeftBehind = false;

/**
 * Does nothing on plain HTTP, where browsers allow no service worker.
 * @param {Promise<unknown>} started The worker fetches every game, which must not hold up the app.
 */
export async function prepareToInstall(started) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = /** @type {typeof offer} */ (event);
    announce();
  });
  addEventListener("appinstalled", withdrawOffer);
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;

  let hadWorker = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    [isLeftBehind, hadWorker] = [hadWorker, true];
    announce();
  });
  if (!hadWorker) await started;
  registration = await serviceWorker.register("sw.js").catch(() => undefined);
  const follow = () => registration?.installing?.addEventListener("statechange", announce);
  registration?.addEventListener("updatefound", follow);
  follow();
  announce();
  // An installed app may go for weeks without loading its page.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

/**
 * @param {InstallState} known
 * @returns {Promise<InstallState>}
 */
export async function nextInstallState(known) {
  for (;;) {
    const now = state();
    if (now.offer !== known.offer || now.has_update !== known.has_update) return now;
    await new Promise((resolve) => changes.addEventListener("change", resolve, { once: true }));
  }
}

export async function promptInstall() {
  const asking = offer?.prompt();
  // An offer can be used once. The browser makes another if the player says no.
  withdrawOffer();
  await asking;
}

export async function applyUpdate() {
  if (!registration?.waiting) await registration?.update().catch(() => {});
  while (registration?.installing) await new Promise((resolve) => changes.addEventListener("change", resolve, { once: true }));
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}

function withdrawOffer() {
  offer = undefined;
  announce();
}

/** @returns {InstallState} */
function state() {
  const isApple = /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  const hasSteps = isApple && isSecureContext && !matchMedia("(display-mode: standalone)").matches;
  return {
    offer: offer ? "prompt" : hasSteps ? "steps" : "none",
    has_update: isLeftBehind || Boolean(registration?.waiting && registration.active),
  };
}

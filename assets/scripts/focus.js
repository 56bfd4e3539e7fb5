// Keeps the focus on a table whose controls come and go. When the focused one goes or is disabled, the focus moves to
// the first `data-focus`, and failing that waits on the `data-focus-rest` (with `tabindex="-1"`) until there is one.

/** @type {HTMLElement | undefined} The last control to have had the focus outside any sheet. */
let opener;
/** @type {HTMLElement | null} What a lesson last pointed at. */
let pointed = null;
let usesKeys = false;
let isWatching = false;

export function keepFocus() {
  if (!isWatching) {
    isWatching = true;
    document.addEventListener("keydown", () => (usesKeys = true), { capture: true });
    document.addEventListener("pointerdown", () => (usesKeys = false), { capture: true });
    document.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement && !target.closest("dialog")) opener = target;
    });
    new MutationObserver(restore).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "data-focus"] });
  }
  restore();
}

function followLesson() {
  const before = pointed;
  pointed = ([...document.querySelectorAll("dialog")].at(-1) ?? document).querySelector(".guide .pointed");
  if (pointed !== before) pointed?.focus({ preventScroll: !usesKeys });
}

function restore() {
  followLesson();
  const rest = /** @type {HTMLElement | null} */ (document.querySelector("[data-focus-rest]"));
  const active = document.activeElement;
  const isLost = !active || active === document.body || active.matches(":disabled");
  if (!rest || !(isLost || active === rest)) return;
  const sheet = [...document.querySelectorAll("dialog")].at(-1);
  /** @type {NodeListOf<HTMLElement>} */
  const offered = (sheet ?? document).querySelectorAll("[data-focus]");
  const fallback = /** @type {HTMLElement | null} */ (sheet?.querySelector("[tabindex='-1']") ?? rest);
  // A control that is gone, disabled or under a sheet refuses the focus.
  for (const control of [opener === rest ? undefined : opener, ...offered, fallback]) {
    control?.focus({ preventScroll: !usesKeys });
    if (control && document.activeElement === control && !control.matches(":disabled")) return;
  }
}

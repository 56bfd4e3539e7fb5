// Lets a newcomer type their name while the app is still on its way.

import { PROFILE, takeSeat } from "./early-seat.js";

/** The app asks no name at these addresses. */
const NAMELESS = /\/(tv|replay|move|account|scan)\b/;

const form = /** @type {HTMLFormElement} */ (document.querySelector(".doorstep"));
const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
const main = /** @type {HTMLElement} */ (document.getElementById("main"));

function isNewcomer() {
  try {
    return localStorage.getItem(PROFILE) === null;
  } catch {
    return true;
  }
}

function translate() {
  /** @type {Record<string, Record<string, string>>} */
  const words = JSON.parse(document.getElementById("doorstep-words")?.textContent ?? "");
  const tags = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  form.lang = tags.find((tag) => Object.hasOwn(words, tag)) ?? "en";
  for (const element of form.querySelectorAll("[data-message]")) {
    element.textContent = words[form.lang][element.getAttribute("data-message") ?? ""];
  }
}

async function knock() {
  const isServed = document.querySelector("base[href='/']");
  const code = /^\/j\/([a-z]{4})\/?$/i.exec(location.pathname)?.[1];
  if (!isServed || !code || field.readOnly) return;
  field.readOnly = true;
  const isSeated = await takeSeat(code, field.value, () => !main.firstElementChild);
  form.classList.toggle("seated", isSeated);
  // Once the server knows the name, it is too late to change it here.
  field.readOnly = !isNewcomer();
}

/** Gives the app's own field the text, the caret and the tap on the button. */
function handOver() {
  const heir = /** @type {HTMLInputElement | null} */ (main.querySelector("#name"));
  if (heir) {
    heir.value = field.value;
    if (document.activeElement === field) heir.focus();
    heir.setSelectionRange(field.selectionStart, field.selectionEnd);
    if (field.value) heir.dispatchEvent(new Event("input", { bubbles: true }));
    if (button.ariaBusy) heir.form?.requestSubmit();
  }
  form.remove();
}

if (isNewcomer() && !NAMELESS.test(location.pathname + location.hash) && !main.firstElementChild) {
  translate();
  form.hidden = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    button.ariaBusy = "true";
    knock();
  });
  field.addEventListener("input", () => (button.ariaBusy = null));
  new MutationObserver((_, watcher) => {
    if (!main.firstElementChild) return;
    watcher.disconnect();
    handOver();
  }).observe(main, { childList: true });
} else {
  form.remove();
}

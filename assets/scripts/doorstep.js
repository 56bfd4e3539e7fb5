// Lets a newcomer give their name, and a room's code, while the app is still on its way.

import { PROFILE, takeSeat } from "./early-seat.js";

/** The app asks no name at these addresses. */
const NAMELESS = /\/(tv|replay|move|account|scan)\b/;

const form = /** @type {HTMLFormElement} */ (document.querySelector(".doorstep"));
const [name, code] = form.querySelectorAll("input");
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
const problem = /** @type {HTMLElement} */ (form.querySelector(".problem"));
const refusals = /** @type {HTMLTemplateElement} */ (form.querySelector("template")).content;
const main = /** @type {HTMLElement} */ (document.getElementById("main"));

const isServed = document.querySelector("base[href='/']") !== null;
const hasArrived = () => main.firstElementChild !== null;

/** Whether the button has been pressed for the text as it now stands. */
let isAsked = false;
let isKnocking = false;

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
  for (const element of [...form.querySelectorAll("[data-message]"), ...refusals.children]) {
    element.textContent = words[form.lang][element.getAttribute("data-message") ?? ""];
  }
}

/** What to ask this server for. A link that leads elsewhere is left for the app to follow. */
function wantedRoom() {
  const links = code.value.toLowerCase().match(/[^\s/]*\/j\/|\/move#/g) ?? [];
  if (!isServed || links.some((link) => link !== `${location.host}/j/`)) return undefined;
  return code.value.trim() || /^\/j\/([a-z]+)\/?$/i.exec(location.pathname)?.[1];
}

async function knock() {
  const wanted = wantedRoom();
  if (!wanted || isKnocking) return;
  name.readOnly = code.readOnly = isKnocking = true;
  const { room, refusal } = await takeSeat(wanted, name.value, () => !hasArrived());
  if (hasArrived()) return;
  code.readOnly = isKnocking = false;
  // Once the server knows the name, it is too late to change it here.
  name.readOnly = !isNewcomer();
  if (refusal) explain(refusal);
  if (!room) return;
  code.value = "";
  form.classList.add("seated");
  history.replaceState(null, "", `/j/${room}`);
}

/**
 * Any other refusal is left for the app to meet again.
 * @param {import("./early-seat.js").Refusal} refusal
 */
function explain(refusal) {
  const sentence = [...refusals.children].find((known) => known.getAttribute("data-refusal") === refusal.code);
  if (!sentence) return;
  // The server's own sentence names the exact cause, but only in English.
  problem.textContent = form.lang === "en" && refusal.code.startsWith("bad_") ? refusal.message : sentence.textContent;
  button.ariaBusy = null;
  const field = refusal.code === "bad_name" ? name : code;
  field.ariaInvalid = "true";
  field.focus();
}

/** @param {boolean} isPressed */
function startAfresh(isPressed) {
  isAsked = isPressed;
  button.ariaBusy = isPressed ? "true" : null;
  problem.textContent = name.ariaInvalid = code.ariaInvalid = null;
  const [play, join] = button.querySelectorAll("span");
  play.hidden = code.value.trim() !== "";
  join.hidden = !play.hidden;
}

/**
 * Gives the app's own field the text, the caret and the tap on the button.
 * @param {HTMLInputElement} field
 * @param {string} selector
 * @param {boolean} hasFocus
 */
function bequeath(field, selector, hasFocus) {
  const heir = /** @type {HTMLInputElement | null} */ (main.querySelector(selector));
  if (!heir) return false;
  heir.value = field.value;
  if (hasFocus) heir.focus();
  heir.setSelectionRange(field.selectionStart, field.selectionEnd);
  if (field.value) heir.dispatchEvent(new Event("input", { bubbles: true }));
  if (isAsked) heir.form?.requestSubmit();
  return true;
}

function handOver() {
  const focused = document.activeElement;
  // The app's first screen has no field for a code, so this form stays until its button is pressed.
  main.hidden = !isAsked && (code.value !== "" || focused === code);
  if (main.hidden) return;
  bequeath(name, "#name", focused === name);
  if (code.value.trim()) once(() => bequeath(code, "#code", focused === code));
  form.remove();
}

/**
 * Tries now, and at each change of the app's screen, until it succeeds.
 * @param {() => boolean} attempt
 */
function once(attempt) {
  if (attempt()) return;
  new MutationObserver((_, watcher) => attempt() && watcher.disconnect()).observe(main, { childList: true, subtree: true });
}

if (isNewcomer() && !NAMELESS.test(location.pathname + location.hash) && !hasArrived()) {
  translate();
  if (!isServed || location.pathname !== "/") form.querySelectorAll(".for-code").forEach((part) => part.remove());
  form.hidden = false;
  form.addEventListener("input", () => startAfresh(false));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    startAfresh(true);
    if (hasArrived()) handOver();
    else knock();
  });
  once(() => {
    if (hasArrived()) handOver();
    return hasArrived();
  });
} else {
  form.remove();
}

// Long presses and drags. The attributes hold JSON, which goes to Rust as it is:
// `data-piece` can be held, and with `data-drags` dragged; `data-spot` can be dropped on; over `data-rest` a drag is called off.

const HOLD_MS = 450;
/** On a focused piece, it stands for a long press. */
const HOLD_KEY = "i";
const DRAG_PIXELS = 12;

/** @type {WeakMap<HTMLElement, Watcher>} */
const watchers = new WeakMap();

/** @param {string} id */
export function nextGesture(id) {
  const root = document.getElementById(id);
  if (root && !watchers.has(root)) watchers.set(root, new Watcher(root));
  return root && watchers.get(root)?.next();
}

class Watcher {
  /** @type {object[]} */
  #waiting = [];
  #wake = () => {};
  /** @type {{element: HTMLElement, pointer: number, x: number, y: number, timer: number, ghost?: HTMLElement} | undefined} */
  #press;
  /** The click that ends a hold or a drag is no tap. */
  #swallowsClick = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("pointerdown", (event) => this.#begin(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#release(event));
    root.addEventListener("pointercancel", () => this.#end());
    root.addEventListener("contextmenu", (event) => {
      if (pieceAt(event)) event.preventDefault();
    });
    root.addEventListener("keydown", (event) => this.#key(event));
    root.addEventListener("click", (event) => this.#swallowsClick && event.stopPropagation(), { capture: true });
  }

  async next() {
    while (this.#waiting.length === 0) await new Promise((resolve) => (this.#wake = () => resolve(null)));
    return this.#waiting.shift();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const element = pieceAt(event);
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (element && isPlain && event.key.toLowerCase() === HOLD_KEY) this.#report("hold", element);
    this.#swallowsClick = false;
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    this.#end();
    this.#swallowsClick = false;
    const element = pieceAt(event);
    if (!element) return;
    const hold = () => {
      this.#end();
      this.#report("hold", element);
    };
    // A mouse's other button is its long press.
    this.#press = { element, pointer: event.pointerId, x: event.clientX, y: event.clientY, timer: setTimeout(hold, event.button === 2 ? 0 : HOLD_MS) };
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, clientX, clientY }) {
    const press = this.#press;
    if (press?.pointer !== pointerId) return;
    const [right, down] = [clientX - press.x, clientY - press.y];
    if (!press.ghost) {
      if (Math.hypot(right, down) < DRAG_PIXELS) return;
      clearTimeout(press.timer);
      if (!("drags" in press.element.dataset)) return this.#end();
      this.root.setPointerCapture(pointerId);
      press.ghost = lift(press.element);
      this.#report("lift", press.element);
    }
    press.ghost.style.translate = `${right}px ${down}px`;
  }

  /** @param {PointerEvent} event */
  #release({ clientX, clientY }) {
    const press = this.#press;
    this.#end();
    const under = document.elementFromPoint(clientX, clientY);
    if (!press?.ghost || !under || under.closest("[data-rest]") || press.element.contains(under)) return;
    const spot = /** @type {HTMLElement | null} */ (under.closest("[data-spot]"));
    this.#report("drop", press.element, JSON.parse(spot?.dataset.spot ?? "null"));
  }

  #end() {
    clearTimeout(this.#press?.timer);
    this.#press?.ghost?.remove();
    this.#press = undefined;
  }

  /**
   * @param {string} type
   * @param {HTMLElement} element
   * @param {unknown} onto
   */
  #report(type, element, onto = null) {
    this.#swallowsClick = true;
    this.#waiting.push({ type, piece: JSON.parse(element.dataset.piece ?? "null"), onto });
    this.#wake();
  }
}

/** @param {Event} event */
function pieceAt({ target }) {
  return /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-piece]"));
}

/**
 * A copy to follow the finger, outside the elements that Dioxus keeps.
 * @param {HTMLElement} element
 */
function lift(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const ghost = Object.assign(document.createElement("div"), { className: `${element.className} ghost`, ariaHidden: "true" });
  ghost.append(...[...element.childNodes].map((child) => child.cloneNode(true)));
  Object.assign(ghost.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  ghost.style.setProperty("--w", `${width}px`);
  return document.body.appendChild(ghost);
}

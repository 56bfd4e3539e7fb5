// Steering a figure that stays at an element's `[data-anchor]` while a `[data-world]` slides beneath it:
// a tap names a place in the world, and a held finger or key names a way to lean.

const HOLD_MS = 280;
const FRAME_MS = 17;
const DRAG_PIXELS = 14;
/** A finger this near the figure means "stand still". */
const DEAD_PIXELS = 18;
/** Two keys for a diagonal never go down at quite the same moment. */
const CHORD_MS = 35;
/** Leans are rounded to this many ways, so that a trembling finger says nothing new. */
const WAYS = 24;

/** @type {Record<string, [number, number]>} By place on the keyboard, so WASD is ZQSD in France. */
const KEYS = { ArrowUp: [0, -1], KeyW: [0, -1], ArrowDown: [0, 1], KeyS: [0, 1], ArrowLeft: [-1, 0], KeyA: [-1, 0], ArrowRight: [1, 0], KeyD: [1, 0] };

/** @type {Helm | undefined} */
let helm;

/** @param {string} id */
export function nextSteer(id) {
  const root = document.getElementById(id);
  if (root && helm?.root !== root) helm = new Helm(root);
  return root && helm?.next();
}

addEventListener("keydown", (event) => helm?.press(event));
addEventListener("keyup", (event) => helm?.lift(event.code));
addEventListener("blur", () => helm?.letGo());

class Helm {
  /** @type {object[]} */
  #waiting = [];
  #wake = () => {};
  /**
   * It has an `anchor` once it leans.
   * @type {{pointer: number, x: number, y: number, timer: number, anchor?: DOMRect} | undefined}
   */
  #touch;
  /** @type {Set<string>} */
  #keys = new Set();
  #chord = 0;
  /** @type {number | null} */
  #angle = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("pointerdown", (event) => this.#begin(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#release(event));
    root.addEventListener("pointercancel", () => this.letGo());
    // A tap is not a click as well, which would cost two more hit tests and a layout.
    root.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    root.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  async next() {
    while (this.#waiting.length === 0) await new Promise((resolve) => (this.#wake = () => resolve(null)));
    return this.#waiting.shift();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isElsewhere = !this.root.isConnected || document.querySelector("dialog[open]") || event.target instanceof HTMLInputElement;
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code in KEYS) event.preventDefault();
    if (event.repeat) return;
    if (event.code === "KeyE" || (event.key === "Enter" && event.target === document.body)) this.#report("act");
    if (!(event.code in KEYS)) return;
    this.#keys.add(event.code);
    clearTimeout(this.#chord);
    this.#chord = setTimeout(() => this.#leanByKeys(), CHORD_MS);
  }

  /** @param {string} code */
  lift(code) {
    if (!this.#keys.has(code)) return;
    // A tap shorter than a chord is still a step.
    if (this.#angle === null) this.#leanByKeys();
    this.#keys.delete(code);
    clearTimeout(this.#chord);
    if (this.#keys.size === 0) this.#leanByKeys();
    else this.#chord = setTimeout(() => this.#leanByKeys(), CHORD_MS);
  }

  letGo() {
    clearTimeout(this.#touch?.timer);
    this.#touch = undefined;
    this.#keys.clear();
    this.#lean(0, 0);
  }

  #leanByKeys() {
    const [x, y] = [0, 1].map((axis) => Math.sign([...this.#keys].reduce((sum, code) => sum + KEYS[code][axis], 0)));
    // Tiles are twice as wide as tall, so two keys run along a wall.
    this.#lean(2 * x, y);
  }

  /** @param {PointerEvent} event */
  #begin({ pointerId, clientX, clientY, button, pointerType }) {
    if (button !== 0) return;
    this.letGo();
    if (pointerType === "mouse") this.root.setPointerCapture(pointerId);
    const timer = setTimeout(() => this.#leanTo(clientX, clientY), HOLD_MS);
    this.#touch = { pointer: pointerId, x: clientX, y: clientY, timer };
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, clientX, clientY }) {
    const touch = this.#touch;
    if (touch?.pointer !== pointerId) return;
    if (touch.anchor || Math.hypot(clientX - touch.x, clientY - touch.y) > DRAG_PIXELS) this.#leanTo(clientX, clientY);
  }

  /** @param {PointerEvent} event */
  #release({ pointerId, clientX, clientY }) {
    if (this.#touch?.pointer !== pointerId) return;
    const isTap = !this.#touch.anchor;
    this.letGo();
    const world = this.root.querySelector("[data-world]");
    if (!isTap || !world) return;
    // Not from the world's own box: browsers disagree on that of a zoomed element.
    const [{ left, top }, style] = [this.#box("[data-anchor]"), getComputedStyle(world)];
    const [slide, zoom] = [new DOMMatrix(style.transform), Number(style.zoom) || 1];
    this.#report({ tap: { x: (clientX - left) / zoom - slide.e, y: (clientY - top) / zoom - slide.f } });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #leanTo(x, y) {
    if (!this.#touch) return;
    clearTimeout(this.#touch.timer);
    this.#touch.anchor ??= this.#box("[data-anchor]");
    const [right, down] = [x - this.#touch.anchor.left, y - this.#touch.anchor.top];
    if (Math.hypot(right, down) < DEAD_PIXELS) this.#lean(0, 0);
    else this.#lean(right, down);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  #lean(right, down) {
    const step = (2 * Math.PI) / WAYS;
    const angle = right === 0 && down === 0 ? null : Math.round(Math.atan2(down, right) / step) * step;
    if (angle !== this.#angle) this.#report({ lean: angle });
    this.#angle = angle;
  }

  /** @param {string} selector */
  #box(selector) {
    return (this.root.querySelector(selector) ?? this.root).getBoundingClientRect();
  }

  /** @param {any} steer */
  #report(steer) {
    this.#waiting.push(steer);
    // After this frame, which has had enough to do in delivering the input.
    setTimeout(() => this.#wake(), FRAME_MS);
  }
}

// Panning and pinching. It changes one transform, and Rust hears only of taps, so a gesture draws nothing anew.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{from: Point, to: Point}} Area */

const MOST_SCALE = 2.2;
const FRAMED_SCALE = 1.05;
// Room for a pawn at the edge of an area, and for the tools laid over the viewport.
const MARGIN = { x: 62, y: 88 };
const TAP_PIXELS = 9;
const DOUBLE_TAP = { ms: 320, pixels: 32 };
const FLING_MS = 160;
const HANDS_OFF_MS = 4000;
/** @type {Record<string, [number, number, number]>} Right, down and zoom. */
const KEYS = { ArrowLeft: [80, 0, 1], ArrowRight: [-80, 0, 1], ArrowUp: [0, 80, 1], ArrowDown: [0, -80, 1], PageUp: [0, 0, 1.4], PageDown: [0, 0, 1 / 1.4] };

/** @type {WeakMap<HTMLElement, Viewport>} */
const viewports = new WeakMap();

/** @param {string} id */
function find(id) {
  const element = document.getElementById(id);
  if (element && !viewports.has(element)) viewports.set(element, new Viewport(element));
  return element && viewports.get(element);
}

/** @param {string} id */
export const nextTap = (id) => find(id)?.nextTap();
/** @type {(id: string, area: Area) => void} */
export const frame = (id, area) => find(id)?.frame(area);
/** @type {(id: string, area: Area) => void} */
export const keepInSight = (id, area) => find(id)?.keepInSight(area);
/** @type {(id: string, area: Area | null) => void} */
export const glance = (id, area) => find(id)?.glance(area);

class Viewport {
  x = 0;
  y = 0;
  scale = 0;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** @type {Point | undefined} Where the finger came down, for as long as this may be a tap. */
  #pressed;
  #lastTap = { x: 0, y: 0, at: -Infinity };
  #speed = { x: 0, y: 0, at: 0 };
  #touchedAt = -Infinity;
  /** @type {Area | undefined} */
  #framed;
  /** @type {(tap: {at: Point, scale: number}) => void} */
  #onTap = () => {};
  #resting = 0;
  #motion = "";
  /** @type {(() => void) | undefined} Ends a glance. */
  #lookBack;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.plane = /** @type {HTMLElement} */ (element.firstElementChild);
    this.size = { x: this.plane.offsetWidth, y: this.plane.offsetHeight };
    this.box = measure(element);
    this.#place(0, 0, 0);
    new ResizeObserver(() => this.#resize()).observe(element);
    element.onpointerdown = (event) => this.#press(event);
    element.onpointermove = (event) => this.#drag(event);
    element.onpointerup = element.onpointercancel = (event) => this.#lift(event);
    element.onkeydown = (event) => this.#key(event);
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  nextTap() {
    return new Promise((resolve) => (this.#onTap = resolve));
  }

  /** @param {Area} area */
  frame(area) {
    if (this.#lookBack) this.#lookBack = () => this.frame(area);
    if (this.#fingers.size > 0 || this.#lookBack) return;
    const { from, to } = area;
    const fits = Math.min((this.box.width - 2 * MARGIN.x) / (to.x - from.x), Math.max(110, this.box.height - 2 * MARGIN.y) / (to.y - from.y));
    this.#centre(area, Math.min(FRAMED_SCALE, fits));
    this.#framed = area;
  }

  /** @param {Area | null} area With none, it goes back to what it showed before. */
  glance(area) {
    const { x, y, scale } = this;
    const back = this.#lookBack;
    this.#lookBack = area ? (back ?? (() => this.#place(x, y, scale, true))) : undefined;
    if (area) this.#centre(area, FRAMED_SCALE);
    else back?.();
  }

  /** @param {Area} area */
  keepInSight(area) {
    /** @param {Point} point */
    const isShown = ({ x, y }) => Math.abs(this.x + x * this.scale - this.box.width / 2) < this.box.width / 2 - 20 && Math.abs(this.y + y * this.scale - this.box.height / 2) < this.box.height / 2 - 20;
    const isLeftAlone = !this.#lookBack && this.#fingers.size === 0 && performance.now() - this.#touchedAt > HANDS_OFF_MS;
    if (isLeftAlone && !(isShown(area.from) && isShown(area.to))) this.#centre(area, Math.min(this.scale, 0.7));
  }

  /**
   * @param {Area} area
   * @param {number} wanted
   */
  #centre({ from, to }, wanted) {
    const scale = this.#limit(wanted);
    this.#framed = undefined;
    this.#place((this.box.width - (from.x + to.x) * scale) / 2, (this.box.height - (from.y + to.y) * scale) / 2, scale, true);
  }

  #resize() {
    this.box = measure(this.element);
    if (this.#framed) this.frame(this.#framed);
    else this.#place(this.x, this.y, this.scale);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button > 0) return;
    // Dioxus listens at the root, and would take the event into Rust to find that nothing wants it.
    event.stopPropagation();
    dropIdleCaret();
    this.element.setPointerCapture(event.pointerId);
    this.box = measure(this.element);
    this.#fingers.set(event.pointerId, this.#point(event));
    this.#pressed = this.#fingers.size === 1 ? this.#point(event) : undefined;
    this.#speed = { x: 0, y: 0, at: event.timeStamp };
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const { pointerId } = event;
    const last = this.#fingers.get(pointerId);
    const now = this.#point(event);
    if (!last || (this.#pressed && distance(this.#pressed, now) < TAP_PIXELS)) return;
    this.#pressed = undefined;
    this.#fingers.set(pointerId, now);
    const other = this.#fingerOtherThan(now);
    if (other) {
      this.#steer(between(last, other), between(now, other), distance(now, other) / Math.max(1, distance(last, other)));
    } else {
      const at = event.timeStamp;
      const ms = Math.max(8, at - this.#speed.at);
      this.#speed = { x: (now.x - last.x) / ms, y: (now.y - last.y) / ms, at };
      this.#steer(last, now, 1);
    }
  }

  /** @param {Point} finger */
  #fingerOtherThan(finger) {
    for (const other of this.#fingers.values()) if (other !== finger) return other;
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (!this.#fingers.delete(event.pointerId)) return;
    event.stopPropagation();
    this.#restSoon();
    const [point, speed] = [this.#point(event), this.#speed];
    if (event.type === "pointercancel" || this.#fingers.size > 0) return;
    if (!this.#pressed) {
      if (event.timeStamp - speed.at < 60) this.#steer({ x: 0, y: 0 }, { x: speed.x * FLING_MS, y: speed.y * FLING_MS }, 1, true);
    } else if (event.timeStamp - this.#lastTap.at < DOUBLE_TAP.ms && distance(point, this.#lastTap) < DOUBLE_TAP.pixels) {
      this.#lastTap.at = -Infinity;
      this.#steer(point, point, this.scale > MOST_SCALE * 0.7 ? 0 : 2, true);
    } else {
      this.#lastTap = { ...point, at: event.timeStamp };
      const { x, y, scale } = this.#shown();
      this.#onTap({ at: { x: (point.x - x) / scale, y: (point.y - y) / scale }, scale });
    }
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    // A trackpad's pinch comes as a wheel with Control held, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 6 : 1);
    this.#steer(this.#point(event), this.#point(event), Math.exp(-Math.max(-200, Math.min(200, pixels)) / 500));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    const [right, down, zoom] = KEYS[event.key];
    const middle = { x: this.box.width / 2, y: this.box.height / 2 };
    this.#steer(middle, { x: middle.x + right, y: middle.y + down }, zoom, true);
  }

  /**
   * Brings what is under `from` to `to`, larger by `zoom`.
   * @param {Point} from
   * @param {Point} to
   * @param {number} zoom
   */
  #steer(from, to, zoom, glides = false) {
    const start = glides ? this : this.#shown();
    const scale = this.#limit(start.scale * zoom);
    this.#touchedAt = performance.now();
    this.#framed = undefined;
    this.#place(to.x - ((from.x - start.x) * scale) / start.scale, to.y - ((from.y - start.y) * scale) / start.scale, scale, glides);
  }

  /** Where the plane is now, which in a glide is not where it is going. */
  #shown() {
    if (!this.#motion.includes("gliding")) return this;
    const { a: scale, e: x, f: y } = new DOMMatrix(getComputedStyle(this.plane).transform);
    return { x, y, scale };
  }

  /** @param {number} scale */
  #limit(scale) {
    return Math.max(Math.min(this.box.width / this.size.x, this.box.height / this.size.y, 1), Math.min(MOST_SCALE, scale), 0.05);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} scale
   */
  #place(x, y, scale, glides = false) {
    this.scale = this.#limit(scale);
    this.x = within(x, this.box.width, this.size.x * this.scale, MARGIN.x);
    this.y = within(y, this.box.height, this.size.y * this.scale, MARGIN.y);
    this.#move(glides ? "moving gliding" : "moving");
    this.plane.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
    if (this.#fingers.size === 0) this.#restSoon();
  }

  /** @param {string} motion */
  #move(motion) {
    if (motion === this.#motion) return;
    this.#motion = motion;
    for (const name of ["moving", "gliding"]) this.plane.classList.toggle(name, motion.includes(name));
  }

  #restSoon() {
    clearTimeout(this.#resting);
    if (this.#motion) this.#resting = setTimeout(() => this.#fingers.size === 0 && this.#rest(), this.#motion === "moving" ? 200 : 560);
  }

  /** Lets the browser draw the plane sharply at its new size, and what stands on it resize itself. On the plane, `--zoom` would restyle all of it. */
  #rest() {
    this.#move("");
    for (const part of this.plane.querySelectorAll("[data-upright]")) /** @type {HTMLElement} */ (part).style.setProperty("--zoom", `${this.scale}`);
  }

  /** @param {MouseEvent} event */
  #point({ clientX, clientY }) {
    return { x: clientX - this.box.left, y: clientY - this.box.top };
  }
}

/**
 * As plain numbers: each reading of a DOMRect is a call into the browser.
 * @param {HTMLElement} element
 */
function measure(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { left, top, width, height };
}

/** A tap on any text leaves an unseen caret there, and Chromium works out its place again at every frame. */
function dropIdleCaret() {
  const selection = getSelection();
  if (selection?.type === "Caret" && !document.activeElement?.matches("input, textarea")) selection.removeAllRanges();
}

/** @type {(offset: number, window: number, length: number, margin: number) => number} */
const within = (offset, window, length, margin) => (length <= window + 1 ? (window - length) / 2 : Math.max(window - length - margin, Math.min(margin, offset)));
/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
/** @type {(one: Point, other: Point) => Point} */
const between = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

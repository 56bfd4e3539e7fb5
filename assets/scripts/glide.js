// Moves a `[data-figure]` along a path, and its `[data-world]` the opposite way so that it stays in place on screen.
// One animation covers the whole path, so that the steps on it cost the page no frame.

/** @typedef {[number, number]} Point */

/** @type {WeakMap<Element, {points: Point[], stepMs: number, animations: Animation[]}>} */
const glides = new WeakMap();

/**
 * @param {string} id
 * @param {Point[]} path Reached one after another, from wherever the figure is now.
 * @param {number} stepMs
 */
export function glide(id, path, stepMs) {
  const [world, figure] = ["world", "figure"].map((part) => document.querySelector(`#${id} [data-${part}]`));
  if (!(world instanceof HTMLElement && figure instanceof HTMLElement)) return;
  const points = [position(world) ?? path[0], ...path];
  for (const animation of glides.get(world)?.animations ?? []) animation.cancel();
  const easing = matchMedia("(prefers-reduced-motion: reduce)").matches ? "step-start" : "linear";
  const animations = [world, figure].map((element) => {
    const sign = element === world ? -1 : 1;
    const keyframes = points.map(([x, y]) => ({ transform: `translate(${sign * x}px, ${sign * y}px)`, easing }));
    element.style.transform = keyframes[path.length].transform;
    return element.animate(keyframes, stepMs * path.length);
  });
  glides.set(world, { points, stepMs, animations });
}

/**
 * @param {Element} world
 * @returns {Point | undefined}
 */
function position(world) {
  const last = glides.get(world);
  if (!last) return undefined;
  const steps = Math.max(0, Number(last.animations[0].currentTime)) / last.stepMs;
  const [from, to] = [Math.floor(steps), Math.ceil(steps)].map((step) => last.points[Math.min(step, last.points.length - 1)]);
  const along = (/** @type {number} */ axis) => from[axis] + (to[axis] - from[axis]) * (steps % 1);
  return [along(0), along(1)];
}

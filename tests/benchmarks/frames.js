// Works out the main thread's work a frame from a Chromium trace.

const BUDGET_MS = 17;
// Without "-*", naming only categories that are off by default leaves all the others on, and recording them counts as work.
const TASKS_AND_FRAMES = ["-*", "disabled-by-default-devtools.timeline", "disabled-by-default-devtools.timeline.frame"];
/** The category that `profile` needs. Tracing each kind of work slows it, so give it a run of its own. */
export const KINDS_OF_WORK = "devtools.timeline";

export async function slowDown(page, rate) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}

/** The events of the page's process while `act` runs, oldest first. */
export async function trace(page, act, ...categories) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: [...TASKS_AND_FRAMES, ...categories] });
  await act();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((one, other) => one.ts - other.ts);
  const { pid } = lastMainFrame(events);
  return events.filter((event) => event.pid === pid);
}

/**
 * Milliseconds of main-thread tasks from the end of one of that thread's frames to the end of the next.
 * `clock` is "dur", which counts waiting for a core, or "tdur", which does not.
 */
export function workByMainFrame(events, clock) {
  const tasks = mainTasks(events);
  const ends = named(events, "BeginMainThreadFrame").flatMap(({ ts }) => tasks.find((task) => task.ts <= ts && ts <= end(task)) ?? []).map(end);
  return workBetween([...new Set(ends)], tasks, clock);
}

/** The same from one frame that the compositor draws to the next, whether or not the main thread had a part in it. */
export function workByDisplayedFrame(events, clock) {
  return workBetween(named(events, "DrawFrame").map(({ ts }) => ts), mainTasks(events), clock);
}

export function summary(work) {
  const sorted = work.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  const within = (100 * work.filter((ms) => ms <= BUDGET_MS).length) / work.length;
  return `${within.toFixed(1)}% of ${work.length} frames within ${BUDGET_MS} ms; median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)} ms`;
}

/** A summary for both kinds of frame, on both clocks. */
export function report(events) {
  const lines = (kind, work) => [`${kind}, elapsed: ${summary(work(events, "dur"))}`, `${kind}, on the CPU: ${summary(work(events, "tdur"))}`];
  return [...lines("main-thread frames", workByMainFrame), ...lines("displayed frames", workByDisplayedFrame)].join("\n");
}

/** The costliest kinds of work, in milliseconds a main-thread frame. Kinds nest, so they do not add up. */
export function profile(events) {
  const frames = named(events, "BeginMainThreadFrame").length;
  const totals = new Map();
  for (const { name, dur = 0 } of onMainThread(events)) totals.set(name, (totals.get(name) ?? 0) + dur / 1000 / frames);
  return [...totals].sort((one, other) => other[1] - one[1]).slice(0, 9).map(([name, ms]) => `${name} ${ms.toFixed(2)}`).join(", ");
}

/** A task counts whole, in the frame in which it ends, so that a long one is not shared out among several. */
function workBetween(moments, tasks, clock) {
  if (moments.length < 2) throw new Error("The trace has fewer than two frames.");
  const total = (some) => some.reduce((sum, task) => sum + (task[clock] ?? 0), 0) / 1000;
  return moments.slice(1).map((to, index) => total(tasks.filter((task) => moments[index] < end(task) && end(task) <= to)));
}

function lastMainFrame(events) {
  const frame = named(events, "BeginMainThreadFrame").at(-1);
  if (!frame) throw new Error("The trace has no main-thread frame.");
  return frame;
}

function onMainThread(events) {
  const { tid } = lastMainFrame(events);
  return events.filter((event) => event.tid === tid);
}

const mainTasks = (events) => named(onMainThread(events), "RunTask").filter(({ dur }) => dur);
const named = (events, wanted) => events.filter(({ name }) => name === wanted);
const end = ({ ts, dur }) => ts + dur;

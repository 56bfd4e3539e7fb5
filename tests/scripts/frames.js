// The benchmarks' arithmetic, on a made-up trace.

import assert from "node:assert/strict";
import { test } from "node:test";
import { summary, workByDisplayedFrame, workByMainFrame } from "../benchmarks/frames.js";

const [MAIN, COMPOSITOR] = [1, 2];
const task = (from, to, tid = MAIN) => ({ name: "RunTask", tid, ts: from * 1000, dur: (to - from) * 1000, tdur: (to - from) * 500 });
const mainFrame = (from, to) => [task(from, to), { name: "BeginMainThreadFrame", tid: MAIN, ts: from * 1000 }];
const drawn = (at) => [task(at, at + 1, COMPOSITOR), { name: "DrawFrame", tid: COMPOSITOR, ts: at * 1000 }];
const TRACE = [mainFrame(0, 4), drawn(5), task(8, 10), mainFrame(16, 20), drawn(21), task(22, 52), drawn(37), drawn(53), mainFrame(54, 56), drawn(69)].flat();

test("a main-thread frame has every task since the one before", () => {
  assert.deepEqual(workByMainFrame(TRACE, "dur"), [6, 32]);
  assert.deepEqual(workByMainFrame(TRACE, "tdur"), [3, 16]);
});

test("a long task counts whole in one displayed frame", () => {
  assert.deepEqual(workByDisplayedFrame(TRACE, "dur"), [6, 0, 30, 2]);
});

test("a trace with nothing to measure is refused", () => {
  assert.throws(() => workByMainFrame(drawn(5), "dur"), /no main-thread frame/);
  assert.throws(() => workByDisplayedFrame(mainFrame(0, 4), "dur"), /fewer than two frames/);
});

test("a frame of exactly 17 ms is within the budget", () => {
  assert.equal(summary([17.1, 2, 17, 9]), "75.0% of 4 frames within 17 ms; median 9.0, 95th percentile 17.1, worst 17.1 ms");
});

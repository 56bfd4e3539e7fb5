// Prints random playout moves a second of processor time in WebAssembly, as `cargo bench -p parlour-arena` does natively.

import { readFile } from "node:fs/promises";
import process from "node:process";
import { setFlagsFromString } from "node:v8";

const MODULE = process.argv[2] ?? "target/wasm32-unknown-unknown/wasm/examples/playouts.wasm";
/** In the order of `SUBJECTS` in `crates/arena/benches/playouts/subjects.rs`. */
const NAMES = ["bare love-letter", "love-letter", "ring-duel", "scotland-yard"];
const RUNS = 7;

// V8 never swaps a running function for its optimised form, and a run is one call.
setFlagsFromString("--no-liftoff");
const { instance } = await WebAssembly.instantiate(await readFile(MODULE));

function millionsASecond(subject) {
  const began = process.cpuUsage();
  const moves = Number(instance.exports.run_playouts(subject));
  const { user, system } = process.cpuUsage(began);
  return moves / (user + system);
}

// The games take turns, so that a slow spell of the machine falls on them all.
const runs = Array.from({ length: RUNS }, () => NAMES.map((_, subject) => millionsASecond(subject)));
const median = (subject) => runs.map((run) => run[subject]).sort((one, other) => one - other)[Math.floor(RUNS / 2)];
for (const [subject, name] of NAMES.entries()) {
  const share = (100 * median(subject)) / median(0);
  console.log(`${name.padEnd(17)} ${median(subject).toFixed(1).padStart(5)} million moves a second, ${share.toFixed(0).padStart(3)}% of the bare loop`);
}

// Prints how long people's moves take on a server, with and without a hundred experts thinking.

import { once } from "node:events";
import process from "node:process";
import { setTimeout as delay } from "node:timers/promises";
import { Worker, isMainThread, parentPort, workerData } from "node:worker_threads";
import { Server } from "../support/server.js";
import { Wire } from "../support/wire.js";

const SPELL_MS = 1000 * Number(process.argv[2] ?? 15);
/** Quiet and busy spells take turns, so that a slow spell of the machine falls on both. */
const ROUNDS = 3;
const SETTLE_MS = 2000;
const PAIRS = 20;
const MEAN_PAUSE_MS = 100;
const EXPERT_TABLES = 100;
const GAMES = [
  { game: "love-letter", players: 4 },
  { game: "scotland-yard", players: 2 },
  { game: "ring-duel", players: 2 },
];

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const hasMove = (wire) => wire.update.legal.length > 0;

/** Makes any move, and returns the milliseconds until the server has stored and confirmed it. */
async function move(wire) {
  const { turn, legal } = wire.update;
  const sent = performance.now();
  wire.frames.length = 0;
  wire.send("move", { turn, move: legal[Math.floor(Math.random() * legal.length)] });
  await wire.until(({ update, frames }) => {
    const refusal = frames.find(({ action }) => action === "error");
    if (refusal) throw new Error(JSON.stringify(refusal.data));
    return update.turn > turn || update.outcome;
  });
  return performance.now() - sent;
}

async function deal([host, guest]) {
  await Promise.all([host.catchUp(), guest.catchUp()]);
  const { code } = await host.ask("create", { game: "love-letter", options: { hearts: 7 }, abandon: true }, "room");
  await guest.ask("join", { code, abandon: true }, "room");
  await host.ask("start", { anyway: true }, "update");
  await guest.catchUp();
}

/** Two people play on for a spell. Returns how long each move took. */
async function play(pair) {
  const latencies = [];
  for (const end = performance.now() + SPELL_MS; performance.now() < end; ) {
    await delay(2 * MEAN_PAUSE_MS * Math.random());
    await Promise.race(pair.map((wire) => wire.until(() => pair.some((one) => one.update.outcome || hasMove(one)))));
    if (pair.some((wire) => wire.update.outcome)) await deal(pair);
    else latencies.push(await move(pair.find(hasMove)));
  }
  return latencies;
}

/** Bots stop at an empty table, so each has a person who answers at once. They get a thread of their own. */
async function keepExpertsBusy(server) {
  const wires = await times(EXPERT_TABLES, () => Wire.hello(server, { name: "Host" }));
  const counts = [];
  setInterval(() => counts.push(wires.filter((wire) => wire.update && !wire.update.outcome && !hasMove(wire)).length), 100);
  parentPort.on("message", () => parentPort.postMessage(counts.splice(0)));
  await times(EXPERT_TABLES, async (index) => {
    for (const wire = wires[index]; ; ) {
      await wire.ask("play_bots", { ...GAMES[index % GAMES.length], level: "expert", abandon: true }, "update");
      while (await wire.until(({ update }) => update.outcome ?? hasMove(wire)) === true) await move(wire);
    }
  });
}

function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

async function measure(server) {
  const pairs = await times(PAIRS, () => times(2, () => Wire.hello(server, { name: "Ana" })));
  await Promise.all(pairs.map(deal));
  const spell = async () => (await Promise.all(pairs.map(play))).flat();
  const [quiet, busy, thinking] = [[], [], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    await delay(SETTLE_MS);
    quiet.push(...(await spell()));
    const experts = new Worker(new URL(import.meta.url), { workerData: { port: server.port } });
    const takeCounts = async () => {
      experts.postMessage(null);
      return (await once(experts, "message"))[0];
    };
    await delay(SETTLE_MS);
    await takeCounts();
    busy.push(...(await spell()));
    thinking.push(...(await takeCounts()));
    await experts.terminate();
  }
  const line = (latencies) => `median ${percentile(latencies, 0.5).toFixed(2)} ms, p99 ${percentile(latencies, 0.99).toFixed(2)} ms, over ${latencies.length} moves`;
  console.log(`without experts: ${line(quiet)}`);
  console.log(`with experts:    ${line(busy)}; a median of ${percentile(thinking, 0.5)} tables were waiting for one`);
  console.log(`p99 is ${(percentile(busy, 0.99) / percentile(quiet, 0.99)).toFixed(2)} times what it is without them`);
}

if (isMainThread) {
  const server = await Server.start(["--no-rate-limits"]);
  try {
    await measure(server);
  } finally {
    await server.stop();
  }
} else {
  await keepExpertsBusy(workerData);
}

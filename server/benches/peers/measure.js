// usage: measure.js PEER SCENARIO. Starts one server, measures it, kills it, prints one JSON line.
import { spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const [peer, scenario] = process.argv.slice(2);
const [family, mode] = peer.split('-');
const TICK_US = 10_000; // USER_HZ is 100 on Linux
const here = import.meta.dirname;
const built = join(process.env.CARGO_TARGET_DIR ?? join(here, '../../../target'), 'release');
// Beside the build, since /tmp is often in memory, where a commit waits for no disk.
const dataDir = mkdtempSync(join(built, 'peer-bench-'));
const round = (n, digits = 0) => Number(n.toFixed(digits));
const within = (ms, promise) => Promise.race([promise, sleep(ms).then(() => { throw new Error('timed out'); })]);

const port = await new Promise((resolve) => {
  const probe = createServer().listen(0, '127.0.0.1', () => {
    const free = probe.address().port;
    probe.close(() => resolve(free));
  });
});
const adapter = (await import(`./${family}-client.js`)).default(port);

// ---- the server process

let server;
let serverLog = '';
const serverIsUp = () => server.exitCode === null && server.signalCode === null;

async function startServer() {
  const [command, ...args] = {
    floor: () => [join(built, 'examples/floor'), port, mode],
    parlour: () => [join(built, 'parlour-server'), '--listen', `127.0.0.1:${port}`, '--data', dataDir, '--no-rate-limits'],
  }[family]?.() ?? [process.execPath, '--expose-gc', join(here, `${family}-server.js`), port];
  server = spawn(command, args, { env: { ...process.env, NODE_ENV: 'production' } });
  server.stderr.on('data', (text) => { serverLog = (serverLog + text).slice(-4000); });
  await within(20_000, new Promise((resolve) => {
    server.stdout.on('data', (text) => { if (/ready|listening/.test(text)) resolve(); });
  }));
}

async function killServer() {
  if (!serverIsUp()) return;
  server.kill('SIGKILL');
  await once(server, 'exit');
}

const proc = (file) => readFileSync(`/proc/${server.pid}/${file}`, 'utf8');
const rss = () => Number(/VmRSS:\s+(\d+)/.exec(proc('status'))[1]) * 1024;
const mib = (bytes) => round(bytes / 2 ** 20, 1);
function cpu() {
  const fields = proc('stat').split(') ')[1].split(' ');
  return { user: fields[11] * TICK_US, all: (Number(fields[11]) + Number(fields[12])) * TICK_US };
}

// ---- the players

const sockets = [];
subscribe('net.client.socket', ({ socket }) => sockets.push(socket));
const total = (field) => sockets.reduce((sum, socket) => sum + (socket[field] ?? 0), 0);

let moves = 0; // counted once all four seats have the result

async function openRoom() {
  const room = { players: [], waiting: null };
  room.players = await adapter.openRoom(() => room.waiting?.());
  return room;
}

async function openRooms(count) {
  const rooms = [];
  let started = 0;
  await Promise.all(Array.from({ length: 8 }, async () => {
    while (started++ < count) rooms.push(await openRoom());
  }));
  // Let one Colyseus patch tick pass: a move made sooner after a join can leave a client's hand wrong.
  await sleep(1500);
  return rooms;
}

function step(room) {
  const { seq, turn } = room.players[0].view();
  return new Promise((resolve) => {
    room.waiting = () => {
      if (!room.players.every((player) => player.view().seq > seq)) return;
      room.waiting = null;
      moves += 1;
      resolve();
    };
    room.players[turn].send(room.players[turn].pick());
  });
}

/** Each room plays one move per `periodMs` (0: as fast as it can), bounded in time and count. */
function drive(rooms, periodMs, forMs) {
  const end = Date.now() + forMs;
  return Promise.all(rooms.map(async (room) => {
    await sleep(Math.random() * periodMs);
    for (let i = 0; i < 5000 && Date.now() < end; i++) {
      const next = Date.now() + periodMs;
      await step(room);
      if (next > Date.now()) await sleep(next - Date.now());
    }
  }));
}

async function window(work) {
  const sample = () => ({ ...cpu(), moves, at: Date.now(), down: total('bytesRead') });
  const before = sample();
  await work();
  const after = sample();
  return Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]));
}

const perMove = (w) => ({
  moves: w.moves,
  movesPerSecond: round(w.moves / (w.at / 1000)),
  cpuUsPerMove: round(w.all / w.moves),
  userUsPerMove: round(w.user / w.moves),
});

// ---- the scenarios

const scenarios = {
  async cpu() {
    const rooms = await openRooms(250);
    await drive(rooms, 0, 5000); // warm the JIT
    const paced = await window(() => drive(rooms, 500, 15_000));
    const flatOut = await window(() => drive(rooms, 0, 7000));
    return {
      paced: perMove(paced),
      flatOut: perMove(flatOut),
      bytesDownPerMovePerPlayer: round(paced.down / paced.moves / 4),
      loadavg: round(loadavg()[0], 1),
    };
  },

  async memory() {
    async function settled(ms) {
      await sleep(ms); // long enough for the lobby's keep-alive HTTP connections to close
      const raw = rss();
      if (!['floor', 'parlour'].includes(family)) { server.kill('SIGUSR2'); await sleep(1500); }
      return { raw, afterGc: rss() };
    }
    const idle = await settled(2000);
    await openRooms(250);
    const at1000 = await settled(6000);
    await openRooms(750);
    const at4000 = await settled(6000);
    const report = (key) => ({
      idleMiB: mib(idle[key]),
      at1000MiB: mib(at1000[key]),
      at4000MiB: mib(at4000[key]),
      bytesPerConnection: round((at4000[key] - idle[key]) / 4000),
      marginalBytesPerConnection: round((at4000[key] - at1000[key]) / 3000),
    });
    return { openSockets: sockets.filter((s) => !s.destroyed).length, ...report('raw'), afterGc: report('afterGc') };
  },
};

process.on('exit', () => {
  server?.kill('SIGKILL');
  rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
});
process.on('SIGTERM', () => process.exit(1));
await startServer();
const result = await within(150_000, scenarios[scenario]())
  .catch((error) => ({ error: error.message, serverLog: serverLog.slice(-500) }));
await killServer();
process.stdout.write(`${JSON.stringify(result)}\n`, () => process.exit(0));

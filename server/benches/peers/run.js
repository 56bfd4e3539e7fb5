// Measures Parlour, Colyseus and the floor in turn, and prints each figure's median and the ratios.
// usage: node run.js [ROUNDS]
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const PEERS = ['parlour', 'colyseus', 'floor-multi', 'floor-single'];
const rounds = Number(process.argv[2] ?? 3);

function measure(peer, scenario) {
  const output = execFileSync(process.execPath, [join(import.meta.dirname, 'measure.js'), peer, scenario], { encoding: 'utf8' });
  const result = JSON.parse(output.trim().split('\n').at(-1));
  console.error(peer, JSON.stringify(result));
  if (result.error) throw new Error(`${peer}: ${result.error}`);
  return result;
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const runs = Array.from({ length: rounds }, () => PEERS.map((peer) => measure(peer, 'cpu')));
const figures = PEERS.map((peer, index) => ({
  peer,
  flatOutUs: median(runs.map((run) => run[index].flatOut.cpuUsPerMove)),
  pacedUs: median(runs.map((run) => run[index].paced.cpuUsPerMove)),
  bytesPerUpdate: runs[0][index].bytesDownPerMovePerPlayer,
  bytesPerConnection: peer.endsWith('-single') ? undefined : measure(peer, 'memory').afterGc.bytesPerConnection,
}));
console.table(figures);

const [parlour, colyseus] = figures;
const floors = figures.filter(({ peer }) => peer.startsWith('floor'));
for (const [what, figure, most] of [
  ['CPU flat out, to Colyseus', parlour.flatOutUs / colyseus.flatOutUs, 0.45],
  ['CPU flat out, to the cheaper floor', parlour.flatOutUs / Math.min(...floors.map((floor) => floor.flatOutUs)), 1.5],
  ['CPU paced, to Colyseus', parlour.pacedUs / colyseus.pacedUs, 0.75],
  ['memory a connection, to Colyseus', parlour.bytesPerConnection / colyseus.bytesPerConnection, 1 / 3],
  ['KiB in an update', parlour.bytesPerUpdate / 1024, 1],
]) {
  console.log(`${what}: ${figure.toFixed(2)}, at most ${most.toFixed(2)}: ${figure <= most ? 'met' : 'MISSED'}`);
  if (!(figure <= most)) process.exitCode = 1;
}

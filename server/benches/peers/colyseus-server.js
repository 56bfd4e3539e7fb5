// usage: colyseus-server.js PORT
// Colyseus at its cheapest: a patch leaves at once after each move, and the patch timer is slowed to 1 s.
import { Room, Server } from '@colyseus/core';
import { schema, StateView, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { deal, isLegal, play, SEATS } from './rules.js';

const [port] = process.argv.slice(2);

const Seat = schema({
  hand: t.array('uint8').view(),
  peek: t.uint8().view(),
  discards: t.array('uint8'),
  out: t.boolean(),
  shielded: t.boolean(),
  score: t.uint16(),
}, 'Seat');
const Table = schema({
  seq: t.uint32(), round: t.uint16(), turn: t.uint8(), deckCount: t.uint8(), seats: t.array(Seat),
}, 'Table');

function shuffle(cards) {
  for (let i = cards.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return cards;
}

class Cards extends Room {
  maxClients = SEATS;
  secret = {};
  seated = 0;

  onCreate() {
    this.patchRate = 1000;
    const table = new Table({ seq: 0, round: 0, turn: 0, deckCount: 0 });
    for (let i = 0; i < SEATS; i++) table.seats.push(new Seat({ score: 0 }));
    deal(table, this.secret, shuffle);
    this.state = table;
    this.onMessage('play', (client, move) => {
      if (!isLegal(table, client.userData, move)) return client.send('refused', 'illegal move');
      play(table, this.secret, shuffle, move);
      this.broadcastPatch();
    });
  }

  onJoin(client) {
    client.userData = this.seated++;
    client.view = new StateView();
    client.view.add(this.state.seats[client.userData]);
  }

  onDrop(client) {
    this.allowReconnection(client, 60);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('cards', Cards);
await server.listen(Number(port), '127.0.0.1');
process.removeAllListeners('SIGUSR2'); // Colyseus would shut down on it
process.on('SIGUSR2', () => globalThis.gc());
console.log('ready');

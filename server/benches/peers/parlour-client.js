import { once } from 'node:events';
import WebSocket from 'ws';
import { SEATS } from './rules.js';

export default function adapter(port) {
  async function sit(table, seat, onChange) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, { perMessageDeflate: false });
    const say = (action, data = {}) => socket.send(JSON.stringify({ action, data }));
    let update;
    let seq = 0;
    let starting = false;
    socket.on('error', () => {});
    socket.on('message', (text) => {
      const { action, data } = JSON.parse(text);
      if (action === 'error') throw new Error(data.message);
      if (action === 'room' && seat === 0 && !starting && data.phase === 'lobby'
        && data.seats.length === SEATS && data.seats.slice(1).every((other) => other.ready)) {
        starting = true;
        say('start');
      }
      if (action === 'update' && data.outcome) {
        // The last move of a game counts as answered once the rematch is dealt.
        starting = false;
        say('rematch');
      } else if (action === 'update') {
        update = data;
        seq += 1;
        if (data.legal.length) table.turn = seat;
        onChange();
      }
      socket.emit(action, data);
    });
    await once(socket, 'open');
    say('hello', { protocol: 1, name: `Player ${seat}` });
    await once(socket, 'welcome');
    const dealt = once(socket, 'update');
    if (seat === 0) say('create', { game: 'love-letter', options: { hearts: 10 } });
    else say('join', { code: table.code });
    [{ code: table.code }] = await once(socket, 'room');
    if (seat > 0) say('ready', { ready: true });
    return {
      dealt,
      view: () => ({ seq, turn: table.turn, seats: update.view.seats }),
      pick: () => update.legal[Math.floor(Math.random() * update.legal.length)],
      send: (move) => say('move', { turn: update.turn, move }),
    };
  }

  return {
    async openRoom(onChange) {
      const table = {};
      const players = [];
      for (let i = 0; i < SEATS; i++) players.push(await sit(table, i, onChange));
      await Promise.all(players.map((player) => player.dealt));
      return players;
    },
  };
}

import { once } from 'node:events';
import WebSocket from 'ws';
import { SEATS } from './rules.js';

export default function adapter(port) {
  let rooms = 0;

  async function sit(room, seat, onChange) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/`, { perMessageDeflate: false });
    let view;
    socket.on('error', () => {});
    socket.on('message', (text) => { view = JSON.parse(text); onChange(); });
    await once(socket, 'open');
    socket.send(JSON.stringify({ room, seat }));
    await once(socket, 'message');
    return {
      view: () => view,
      pick: () => ({ type: 'play', seq: view.seq, card: 1, target: (seat + 1) % SEATS, guess: 5 }),
      send: (move) => socket.send(JSON.stringify(move)),
    };
  }

  return {
    async openRoom(onChange) {
      const room = rooms++;
      const players = [];
      for (let i = 0; i < SEATS; i++) players.push(await sit(room, i, onChange));
      return players;
    },
  };
}

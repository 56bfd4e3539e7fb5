import { Client } from '@colyseus/sdk';
import { randomMove, SEATS } from './rules.js';

export default function adapter(port) {
  const client = new Client(`http://127.0.0.1:${port}`);

  function sit(room, seat, onChange) {
    room.reconnection.enabled = false;
    room.onMessage('refused', () => {});
    const player = {
      room,
      seat,
      view: () => room.state,
      pick: () => randomMove(room.state, seat),
      send: (move) => room.send('play', move),
    };
    return new Promise((resolve) => room.onStateChange(() => { resolve(player); onChange(); }));
  }

  return {
    async openRoom(onChange) {
      const players = [await sit(await client.create('cards'), 0, onChange)];
      for (let i = 1; i < SEATS; i++) {
        players.push(await sit(await client.joinById(players[0].room.roomId), i, onChange));
      }
      return players;
    },
  };
}

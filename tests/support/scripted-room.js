// A stand-in for the server's socket, to put a chosen position or event on screen.

export class ScriptedRoom {
  /** The moves that the app has sent. */
  moves = [];
  #socket;
  #position;

  /** Ana has the phone, and sits in seat 0. */
  constructor(position) {
    this.#position = position;
  }

  attach = (page) =>
    page.routeWebSocket("**/ws", (socket) => {
      this.#socket = socket;
      socket.onMessage((frame) => this.#answer(JSON.parse(frame)));
    });

  show(...events) {
    this.#send("update", { match: "m", turn: 0, view: this.#position.view, events, legal: this.#position.legal });
  }

  /** Changes some of the view, and what is offered. */
  change(view, legal) {
    this.#position = { ...this.#position, view: { ...this.#position.view, ...view }, legal };
    this.show();
  }

  #answer({ action, data }) {
    if (action === "ping") this.#send("pong", {});
    if (action === "move") this.moves.push(data.move);
    if (action !== "hello") return;
    const seats = this.#position.names.map((name, face) => ({ player: name, name, avatar: null, face, ready: true, bot: false, online: true }));
    this.#send("welcome", { player: "Ana", token: "t", name: "Ana", avatar: null, face: 0, room: "KTRW", address: "http://example.test" });
    this.#send("room", { code: "KTRW", game: this.#position.game, options: {}, phase: "playing", host: 0, you: 0, seats, capacity: { min: 2, max: 4 }, public: false, quick: false, watchers: 0 });
    this.show();
  }

  #send(action, data) {
    this.#socket.send(JSON.stringify({ action, data }));
  }
}

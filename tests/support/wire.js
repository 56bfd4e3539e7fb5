// A player who speaks the socket protocol directly, with no app in between.

import { once } from "node:events";
import WebSocket from "ws";

export class Wire {
  /** The latest message of each of these kinds. */
  welcome;
  room;
  update;
  /** Every frame received, oldest first. */
  frames = [];
  #socket;
  #wakers = [];

  /** Opens a socket and says nothing yet. */
  static async open(server) {
    const wire = new Wire();
    wire.#socket = new WebSocket(`ws://127.0.0.1:${server.port}/ws`);
    wire.#socket.on("message", (text) => wire.#receive(JSON.parse(text)));
    wire.#socket.on("close", () => wire.#wake());
    // A killed server resets the socket; `until` reports that to whoever is waiting.
    wire.#socket.on("error", () => {});
    await once(wire.#socket, "open");
    return wire;
  }

  /** Says hello with `{ name }` or `{ token }` and waits for the welcome. */
  static async hello(server, who) {
    const wire = await Wire.open(server);
    await wire.ask("hello", { protocol: 1, ...who }, "welcome");
    return wire;
  }

  send(action, data = {}) {
    this.#socket.send(JSON.stringify({ action, data }));
  }

  /** Sends a request and returns the data of the next `answer`. Any other error throws. */
  async ask(action, data, answer) {
    const from = this.frames.length;
    this.send(action, data);
    const frame = await this.until(() =>
      this.frames.slice(from).find((frame) => [answer, "error"].includes(frame.action)),
    );
    if (frame.action !== answer) throw new Error(`${action}: ${JSON.stringify(frame.data)}`);
    return frame.data;
  }

  /** Returns the first truthy result of `check`, which runs now and after each frame. */
  async until(check) {
    for (;;) {
      const result = check(this);
      if (result) return result;
      if (this.#socket.readyState === WebSocket.CLOSED) throw new Error("The socket closed.");
      await new Promise((resolve) => this.#wakers.push(resolve));
    }
  }

  /** Waits for all that the server has sent so far. A pong would not do: it can overtake. */
  async catchUp() {
    await this.ask("waiting", { game: "love-letter" }, "waiting");
  }

  close() {
    this.#socket.close();
  }

  #receive(frame) {
    this.frames.push(frame);
    if (["welcome", "room", "update"].includes(frame.action)) this[frame.action] = frame.data;
    this.#wake();
  }

  #wake() {
    for (const wake of this.#wakers.splice(0)) wake();
  }
}

// Takes a newcomer's seat before the app has arrived. The app then returns to it, as after a reload.

export const PROFILE = "parlour/profile.json";
const FACES = 8;

/** @typedef {{ code: string, message: string }} Refusal */

/**
 * Kept for another try after a wrong code.
 * @type {string | undefined}
 */
let ownToken;

/**
 * Resolves to the room's code, to the server's refusal, or to neither if there was no answer.
 * @param {string} code As typed: the server reads it.
 * @param {string} typedName
 * @param {() => boolean} isWanted False once the app can ask for itself.
 * @returns {Promise<{ room?: string, refusal?: Refusal }>}
 */
export function takeSeat(code, typedName, isWanted) {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
  const send = (/** @type {string} */ action, /** @type {object} */ data) => socket.send(JSON.stringify({ action, data }));
  const who = ownToken ? { token: ownToken } : { name: typedName, face: Math.floor(Math.random() * FACES) };
  socket.addEventListener("open", () => (isWanted() ? send("hello", { protocol: 1, ...who }) : socket.close()));
  return new Promise((resolve) => {
    socket.addEventListener("close", () => resolve({}));
    socket.addEventListener("message", (event) => {
      const { action, data } = JSON.parse(event.data);
      if (action === "room") resolve({ room: data.code });
      if (action === "error") resolve({ refusal: data });
      if (action === "welcome" && isWanted() && (ownToken || remember(data))) send("join", { code });
      else if (action === "welcome" || action === "error") socket.close();
    });
  });
}

/**
 * Writes a first profile, in format 1. Without it, the app could not find the seat again.
 * @param {{ name: string, face: number, token: string }} welcome
 */
function remember({ name, face, token }) {
  const servers = { [location.origin]: { token, photo_serial: 0 } };
  try {
    if (localStorage.getItem(PROFILE) !== null) return false;
    localStorage.setItem(PROFILE, JSON.stringify({ format: 1, name, face, photo: null, photo_serial: 0, sound: true, haptics: true, servers }));
    ownToken = token;
    return true;
  } catch {
    return false;
  }
}

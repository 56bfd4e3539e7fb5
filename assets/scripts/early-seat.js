// Takes an invited newcomer's seat before the app has arrived. The app then returns to it, as after a reload.

export const PROFILE = "parlour/profile.json";
const FACES = 8;

/**
 * Resolves to whether the seat was taken. A refusal is left for the app to meet again and explain.
 * @param {string} code
 * @param {string} typedName
 * @param {() => boolean} isWanted False once the app can ask for itself.
 * @returns {Promise<boolean>}
 */
export function takeSeat(code, typedName, isWanted) {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
  const send = (/** @type {string} */ action, /** @type {object} */ data) => socket.send(JSON.stringify({ action, data }));
  socket.addEventListener("open", () => {
    if (isWanted()) send("hello", { protocol: 1, name: typedName, face: Math.floor(Math.random() * FACES) });
    else socket.close();
  });
  return new Promise((resolve) => {
    socket.addEventListener("close", () => resolve(false));
    socket.addEventListener("message", (event) => {
      const { action, data } = JSON.parse(event.data);
      if (action === "room") resolve(true);
      else if (action === "welcome" && isWanted() && remember(data)) send("join", { code });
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
    return true;
  } catch {
    return false;
  }
}

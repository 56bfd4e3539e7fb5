// What android/MainActivity.kt puts in the page. Anywhere else there is nothing.

/**
 * @typedef {object} Android
 * @property {() => string} takeEvents A JSON array of what has happened since the last call.
 * @property {(name: string, isHeld: boolean) => void} hold
 * @property {(text: string) => void} share
 * @property {(pattern: string) => void} vibrate A JSON array of milliseconds, on and off in turn.
 * @property {() => void} leave
 * @property {() => void} askToNotify Answered by the event `parlour-permission`.
 * @property {() => boolean} mayNotify
 * @property {(title: string, text: string) => void} notify
 * @property {() => void} withdrawNotification
 */

/** @type {Android | undefined} */
export const android = Reflect.get(globalThis, "parlourAndroid");

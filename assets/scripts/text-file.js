// Text into and out of the player's own files.

import { pickFile } from "./file-picker.js";

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/**
 * @param {number} mostBytes
 * @returns {Promise<{text: string} | "too_large" | "cancelled">}
 */
export async function pickTextFile(mostBytes) {
  // No `accept`: a file that has been through a messenger often loses its type.
  const file = await pickFile({});
  if (!file) return "cancelled";
  if (file.size > mostBytes) return "too_large";
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad's "Unicode".
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return { text: new TextDecoder(encoding).decode(bytes) };
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveTextFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
}

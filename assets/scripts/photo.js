// From a file or a frame to a small square JPEG. The canvas drops all metadata on the way.

import { pickFile } from "./file-picker.js";
import { inspect } from "./photo-file.js";

const AVATAR_SIDE = 256;
// Enough for the closest crop, and within every phone's limit on canvases.
const HELD_SHORT_SIDE = 1024;
const HELD_LONG_SIDE = 4096;
const MOST_BYTES = 64 * 1024 * 1024;
const MOST_PIXELS = 250e6;

/** @typedef {{url: string, width: number, height: number}} Picture */
/** @typedef {{picture: Picture} | {error: string} | "cancelled"} Reading */

let held = document.createElement("canvas");

/**
 * Keeps a picture for cropping.
 * @param {CanvasImageSource} source
 * @param {number} width
 * @param {number} height
 * @returns {Picture}
 */
export function hold(source, width, height) {
  const scale = Math.min(1, HELD_SHORT_SIDE / Math.min(width, height), HELD_LONG_SIDE / Math.max(width, height));
  const context = paper(Math.ceil(width * scale), Math.ceil(height * scale));
  held = context.canvas;
  context.drawImage(source, 0, 0, held.width, held.height);
  return { url: held.toDataURL("image/jpeg", 0.85), width: held.width, height: held.height };
}

/**
 * @param {number} left
 * @param {number} top
 * @param {number} side
 * @returns {string} A JPEG in base64.
 */
export function cutPhoto(left, top, side) {
  const context = paper(AVATAR_SIDE, AVATAR_SIDE);
  context.drawImage(held, left, top, side, side, 0, 0, AVATAR_SIDE, AVATAR_SIDE);
  return context.canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
}

/**
 * @param {boolean} fromCamera
 * @returns {Promise<Reading>}
 */
export async function pickPhoto(fromCamera) {
  const file = await pickFile(fromCamera ? { accept: "image/*", capture: "user" } : { accept: "image/*" });
  return file ? read(file) : "cancelled";
}

/**
 * @param {File} file
 * @returns {Promise<Reading>}
 */
async function read(file) {
  if (file.size > MOST_BYTES) return { error: "too_large" };
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { type, pixels = 0, isCutOff = false } = inspect(bytes);
  if (pixels > MOST_PIXELS) return { error: "too_large" };
  if (isCutOff) return { error: "damaged" };

  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: type ?? file.type }));
  try {
    await image.decode();
    return { picture: hold(image, image.naturalWidth, image.naturalHeight) };
  } catch {
    if (type === "image/heic") return { error: "heic" };
    return { error: type ? "damaged" : "not_an_image" };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * A canvas in the colour of the cards, which shows where a picture is transparent.
 * @param {number} width
 * @param {number} height
 */
function paper(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = getComputedStyle(document.body).getPropertyValue("--paper");
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  return context;
}
